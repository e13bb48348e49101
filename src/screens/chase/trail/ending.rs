//! The end of a chapter, and the dawn that follows the last.

use super::{all_stars, chapter_figures, lanterns};
use crate::screens::chase::board::{Actor, Mood, Scenery, pieces};
use crate::screens::chase::modes::trail;
use crate::screens::chase::prelude::*;
use crate::screens::chase::state::Chase;
use crate::ui::Shape;

/// The picture's motion takes so many seconds.
const ARRIVAL: f64 = 1.8;
/// The thief has the pearl from the end of this chapter on.
const THEFT: usize = 4;
const MORNING: [Color; 2] = [Color::hex(0x5a6cb4), Color::hex(0xffb060)];
const SUN: Color = Color::hex(0xffd98a);
/// They stand for the chapters in a shared text.
const SIGNS: [&str; Stage::CHAPTERS] = ["🏠", "🏮", "⛵", "🌸", "💎", "🔔", "🥁", "🌅"];

pub struct Ending {
    chapter: usize,
    since: f64,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Share;

impl Message for Share {}

impl Ending {
    /// Returns `None` unless the player has come so far.
    pub fn open(chase: &Chase, chapter: usize, cx: &Context) -> Option<Self> {
        let has_ended =
            chapter < Stage::CHAPTERS && trail::progress(&chase.rounds.dealer).has_ended(chapter);
        has_ended.then_some(Self { chapter, since: cx.now })
    }

    fn is_finale(&self) -> bool {
        self.chapter + 1 == Stage::CHAPTERS
    }

    /// The thief hops past the landmark, and the guard is left behind. The street runs across the window.
    fn draw(&self, page: &mut Page, area: Rect) {
        let progress = page.animate(self.since, ARRIVAL);
        let scenery = &Scenery::OF_CHAPTER[self.chapter];
        let window = page.window;
        let scene = &mut page.scene;
        let side = (area.h / 1.4).min(area.w / 1.35).min(340.0);
        let foot = area.centre() + Point::new(0.0, 0.3 * side);
        let at = |x: f32, y: f32| foot + Point::new(x, y) * side;
        let sky = Rect { h: foot.y - window.y, ..window };
        if self.is_finale() {
            let [top, bottom] = MORNING;
            scene.shapes.push(Shape::Gradient { area: sky, top, bottom });
            scene.sprite(art::GLOW, at(0.0, -0.68), (1.0 + 1.4 * eased(progress)) * side, SUN);
        } else {
            scene.sprite(art::GLOW, at(0.0, -0.4), 1.6 * side, scenery.tile);
        }
        scenery.backdrop.near.draw(scene, sky, 0.5 * side);
        let ground = Rect { y: foot.y, h: window.bottom() - foot.y, ..window };
        scene.shapes.push(Shape::Gradient { area: ground, top: GROUND, bottom: CARD });
        scene.sprite(scenery.landmark(), at(0.0, -0.5), side, Color::WHITE);
        let pitch = 0.42 * side;
        let tiles = [-1.0, 0.0, 1.0].map(|place| at(0.42 * place, 0.2));
        tiles.windows(2).for_each(|ends| pieces::bridge(scene, ends[0], ends[1], pieces::WOOD));
        tiles.iter().for_each(|&tile| scenery.draw_tile(scene, tile, pitch, scenery.tile));

        let steps = (4.0 * progress).min(2.0);
        let mut thief = Actor::thief(tiles[0].towards(tiles[2], steps / 2.0), pitch);
        thief.hop(0.3, (4.0 * progress).fract());
        thief.mood = (steps == 2.0).then_some(Mood::Triumph);
        let guard = Actor::guard(Difficulty::Hard, tiles[0], pitch);
        let guard = guard.in_mood(if self.is_finale() { Mood::Dismay } else { Mood::Fooled });
        scene.faded(eased(3.0 * progress - 1.0), |scene| guard.draw(scene));
        thief.draw(scene);
        if self.chapter >= THEFT {
            let pearl = thief.at - Point::new(0.0, 0.68 * pitch);
            scene.sprite(art::GLOW, pearl, pitch, Color::WHITE.faded(0.6));
            scene.sprite(art::PEARL, pearl, 0.42 * pitch, Color::WHITE);
        }
    }
}

impl Screen for Ending {
    type State = Chase;
    type Message = Share;

    fn view(&self, chase: &Chase, page: &mut Page) {
        let dealer = &chase.rounds.dealer;
        let trail = trail::progress(dealer);
        let next = trail::next(dealer, &trail);
        let chapter = &CHAPTERS[self.chapter];
        page.backdrop = Scenery::OF_CHAPTER[self.chapter].backdrop.without_buildings();

        // The map opens at the chapter that comes next.
        let map =
            Next::Replace(format!("{TRAIL} {}", next.map_or(self.chapter, Stage::chapter)).into());
        let onward = button(Phrase::GoOn, map).key(Key::Space);
        let (name, figures, buttons) = if self.is_finale() {
            let share = button(Phrase::Share, Share).main().key('c');
            (page.say(Story::Dawn), journey(page, &trail), row![share, onward])
        } else {
            let name = page.fill(Story::ChapterEnds, &[&(self.chapter + 1)]);
            let stars = label(chapter_figures(page, &trail, self.chapter)).color(GOLD).told();
            (name, stars.node(), row![onward.main()])
        };
        let size = if page.has_height(600.0) { Size::Headline } else { Size::Title };
        let story = col![title(name).size(size).color(GOLD).told(), text(chapter.closing), figures];
        let padding = page.padding();
        let card =
            card(col![scroll("story", story.gap(GAP)), buttons].gap(GAP).pad(padding, padding));
        let picture = canvas(|page, area| {
            self.draw(page, area);
            lanterns::release(page, self.since);
        });
        if page.is_low() || page.is_wide() {
            let both = row![picture.wide(140.0..ANY), card.wide(300.0..400.0)].gap(APART);
            page.show(both.wide(0.0..940.0).pad(0.0, GAP));
        } else {
            // In a short window, the card needs the room more than the picture does.
            let most =
                if page.has_height(700.0) { ANY } else { (page.canvas.h - 400.0).max(110.0) };
            page.show(
                col![picture.high(110.0..most), card.wide(0.0..440.0)].gap(APART).pad(0.0, APART),
            );
        }
    }

    fn update(&mut self, chase: &mut Chase, _: Share, fx: &mut Effects) -> Next {
        fx.copy(shared_text(chase, fx));
        Next::Stay
    }

    fn detail(&self, _: &Chase) -> String {
        self.chapter.to_string()
    }
}

/// Returns the player's figures: his stars, and how many rounds of each question he has solved.
fn journey<'a>(page: &mut Page, trail: &Trail) -> Node<'a> {
    let of_question = |question: Question| {
        let asked = Stage::all().filter(|stage| stage.id().question() == question);
        let solved = asked.clone().filter(|&stage| trail.stars(stage) > 0).count();
        let figure = canvas(move |page, area| pieces::of_question(&mut page.scene, area, question));
        let name = note(look(question).name).shrunk().told();
        col![figure.high(28.0), name, label(format!("{solved}/{}", asked.count())).shrunk().told()]
            .node()
    };
    // The answer to Share takes a line's place for a moment, so that nothing moves.
    let line = page.notice().unwrap_or_else(|| (journey_figures(page, trail), TEXT_DIM));
    col![
        label(all_stars(trail)).size(Size::Title).color(GOLD).told(),
        row(Question::ALL.map(of_question).into()),
        Text::of(Some(line)).about(1.0),
    ]
    .gap(GAP)
    .node()
}

fn journey_figures(cx: &Context, trail: &Trail) -> String {
    let with_stars = |least| Stage::all().filter(|&stage| trail.stars(stage) >= least).count();
    cx.fill(Story::JourneyFigures, &[&with_stars(1), &Stage::COUNT, &with_stars(3)])
}

/// It has the stars of each chapter, and a link to the first round.
fn shared_text(chase: &Chase, cx: &Context) -> String {
    let trail = trail::progress(&chase.rounds.dealer);
    let chapters = SIGNS
        .iter()
        .enumerate()
        .map(|(chapter, sign)| format!("{sign}{}", trail.stars_in(chapter)));
    let lines = [
        format!("{} · {}", cx.say(General::Title), cx.say(Story::PearlIsHome)),
        Vec::from_iter(chapters).join(" "),
        format!("{} · {}", all_stars(&trail), journey_figures(cx, &trail)),
        chase.link_to(Stage::at(0, 0).id(), cx),
    ];
    lines.join("\n")
}
