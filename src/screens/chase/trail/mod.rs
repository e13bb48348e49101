//! The trail: a chapter at a time, with its stars and the way on.

mod picture;

use self::picture::{Picture, Visit};
use super::board::Scenery;
use super::describe;
use super::modes::trail;
use super::prelude::*;
use super::state::Chase;
use crate::screens::storage::not_saved;

/// It holds the chapter that the player has turned to, or `None` for the one that he played last.
pub struct TrailScreen(pub Option<usize>);

impl TrailScreen {
    fn chapter(&self, chase: &Chase, trail: &Trail) -> usize {
        let dealer = &chase.rounds.dealer;
        let own = || trail::last(dealer, trail).or_else(|| trail::next(dealer, trail));
        self.0.or_else(|| own().map(Stage::chapter)).unwrap_or(0).min(Stage::CHAPTERS - 1)
    }
}

impl Screen for TrailScreen {
    type State = Chase;
    type Message = Visit;

    fn view(&self, chase: &Chase, page: &mut Page) {
        let trail = trail::progress(&chase.rounds.dealer);
        let next = trail::next(&chase.rounds.dealer, &trail);
        let chapter = self.chapter(chase, &trail);
        let [name, about] = describe::chapter(chapter);
        let picture = Picture { trail: &trail, chapter, next };
        page.sky = Scenery::OF_CHAPTER[chapter].sky;
        page.tell(Phrase::Trail);
        page.tell(page.fill(Told::TrailStars, &[&trail.total(), &(3 * Stage::all().count())]));

        let total = format!("★ {}/{}", trail.total(), 3 * Stage::all().count());
        let back = button(Common::Back, Next::Back).in_header();
        let top =
            row![title(Phrase::Trail).snug(), label(total).color(GOLD).right().shrunk(), back]
                .gap(GAP);
        let turn = |arrow, name: Told, key: Key, by: isize| {
            let is_last = chapter.wrapping_add_signed(by) >= Stage::CHAPTERS;
            button(arrow, Visit::Turn(by))
                .spoken(page.say(name))
                .key(key)
                .idle_if(is_last)
                .wide(TOUCH)
        };
        let chapters = row![
            turn("←", Told::EarlierChapter, Key::Left, -1),
            canvas(|page, area| picture.draw_chapters(&mut page.scene, area)).high(TOUCH),
            turn("→", Told::LaterChapter, Key::Right, 1),
        ];
        let name = title(page.fill(Phrase::Chapter, &[&(chapter + 1), &name])).color(TEXT).told();
        let lines = figures(page, &trail, chapter).map(|line| note(line).told());
        let figures = col![..lines, ..not_saved(page, chase.saves.fault())];
        let onward = next.map_or(page.say(Phrase::RatedPlay), |stage| {
            page.fill(Phrase::ContinueAt, &[&describe::stage(page, stage)])
        });
        let onward = button(onward, Visit::Continue).main();
        let path =
            canvas(|page, area| picture.show_path(page, area)).high(picture::LEAST_HEIGHT..ANY);
        if page.is_low() {
            let side =
                scroll("side", col![top, chapters, onward, name, text(about), figures].gap(TIGHT));
            page.show(
                row![path.wide(picture::LEAST_WIDTH..ANY), side.wide(200.0..320.0)]
                    .gap(GAP)
                    .pad(0.0, TIGHT),
            );
        } else if page.is_wide() {
            let side =
                col![top, chapters, name, text(about).about(3.0), figures, onward].gap(APART);
            let both = row![path, scroll("side", side).wide(340.0)].gap(2.0 * APART);
            page.show(both.wide(0.0..900.0).pad(0.0, APART));
        } else {
            let heading = col![name, text(about).about(3.0)];
            let chapter = scroll("chapter", col![chapters, heading, path, figures].gap(TIGHT));
            let all = col![top, chapter, onward].gap(TIGHT);
            page.show(all.wide(0.0..480.0).pad(0.0, GAP));
        }
    }

    fn update(&mut self, chase: &mut Chase, visit: Visit, fx: &mut Effects) -> Next {
        let trail = trail::progress(&chase.rounds.dealer);
        match visit {
            Visit::Turn(by) => {
                let chapter = self.chapter(chase, &trail).saturating_add_signed(by);
                self.0 = Some(chapter.min(Stage::CHAPTERS - 1));
            }
            Visit::Stage(stage) if !trail.is_open(stage.chapter()) => {
                fx.sound(Cue::REFUSAL);
            }
            Visit::Stage(stage) => {
                self.0 = None;
                return chase.rounds.open(trail::attempt(stage), fx);
            }
            Visit::Continue => {
                self.0 = None;
                return chase.rounds.go_on(trail::MODE, fx);
            }
        }
        Next::Stay
    }

    fn detail(&self, _: &Chase) -> String {
        self.0.map(|chapter| chapter.to_string()).unwrap_or_default()
    }
}

/// A chapter's figures, and what it takes to open it or the next.
fn figures(cx: &Context, trail: &Trail, chapter: usize) -> [String; 2] {
    let done = trail.done_in(chapter);
    let stars = trail.stars_in(chapter);
    let rounds = Stage::PER_CHAPTER;
    let lacking = |chapter| Trail::TO_OPEN - trail.done_in(chapter);
    let lock = if !trail.is_open(chapter) {
        Some(cx.fill(Phrase::ChapterLocked, &[&chapter, &lacking(chapter - 1)]))
    } else {
        let next_is_closed = chapter + 1 < Stage::CHAPTERS && !trail.is_open(chapter + 1);
        next_is_closed.then(|| cx.fill(Phrase::ToNextChapter, &[&lacking(chapter)]))
    };
    [cx.fill(Phrase::ChapterFigures, &[&done, &rounds, &stars, &(3 * rounds)]), cx.say(lock)]
}
