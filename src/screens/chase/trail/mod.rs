//! The trail: the map of the city, with the rounds of one chapter and the way on.

pub mod lanterns;

mod city;
mod ending;
mod old;
mod street;

use self::city::City;
pub use self::ending::Ending;
pub use self::old::OldTrail;
use self::street::Street;
use super::board::Scenery;
use super::describe;
use super::modes::trail;
use super::prelude::*;
use super::state::Chase;
use crate::screens::storage::not_saved;

/// It holds the chapter that the player has turned to, or `None` for the one that he played last.
pub struct TrailScreen(pub Option<usize>);

#[derive(Clone, Copy, PartialEq)]
pub enum Visit {
    Stage(Stage),
    Continue,
    Chapter(usize),
    Ending(usize),
}

impl Message for Visit {
    fn pace(&self) -> Pace {
        if let Self::Chapter(_) = self { Pace::Quick } else { Pace::Once }
    }
}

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
        let dealer = &chase.rounds.dealer;
        let trail = trail::progress(dealer);
        let next = trail::next(dealer, &trail);
        let chapter = self.chapter(chase, &trail);
        page.backdrop = Scenery::OF_CHAPTER[chapter].backdrop;
        // Words lie in front of the skyline here.
        page.backdrop.far.tint = page.backdrop.far.tint.faded(0.4);
        page.backdrop.near.tint = page.backdrop.near.tint.faded(0.4);
        page.tell(Phrase::Trail);
        page.tell(page.fill(Told::TrailStars, &[&trail.total(), &(3 * Stage::COUNT)]));
        page.tell(Told::ChapterKeys);
        page.key(Key::Left, Visit::Chapter(chapter.saturating_sub(1)));
        page.key(Key::Right, Visit::Chapter((chapter + 1).min(Stage::CHAPTERS - 1)));

        let total = label(all_stars(&trail)).color(GOLD).right().shrunk();
        let back = button(Common::Back, Next::Back).in_header();
        let top = row![title(Phrase::Trail).snug(), total, back].gap(GAP);
        let name = title(page.fill(Story::Chapter, &[&(chapter + 1), &CHAPTERS[chapter].name]));
        // A closed chapter keeps its story to itself.
        let opening = match trail.is_open(chapter) {
            true => page.say(CHAPTERS[chapter].opening),
            false => page.fill(Story::ChapterLocked, &[&chapter, &lacking(&trail, chapter - 1)]),
        };
        let opening = text(opening).about(if page.is_low() { 1.0 } else { 2.0 });
        let news = trail::is_news(dealer, &trail).then(|| text(Story::TrailIsNew).color(GOLD));
        let heading = col![name.color(TEXT).told(), opening];
        let lines = [chapter_figures(page, &trail, chapter), caption(page, &trail, chapter)];
        let lines = lines.map(|line| note(line).about(1.0).told());
        let figures = match news {
            Some(news) => col![news],
            None => col![..lines],
        };
        let figures = col![figures, ..not_saved(page, chase.saves.fault())];
        let ways = row![..old::way_in(dealer, page), way_on(page, next)];

        let city = City { trail: &trail, chosen: chapter, next };
        let street = Street { trail: &trail, chapter, next };
        let city = canvas(|page, area| city.show(page, area));
        let has_long_rows = page.is_low() && page.canvas.w >= 640.0;
        let least =
            if has_long_rows { street::LEAST_HEIGHT_OF_LONG_ROWS } else { street::LEAST_HEIGHT };
        let street = canvas(|page, area| street.show(page, area)).high(least..280.0);
        if page.is_low() || page.is_wide() {
            let chapter = scroll("chapter", col![heading, street, figures].gap(TIGHT));
            let side = col![top, chapter, ways].gap(TIGHT).wide(street::LEAST_WIDTH..400.0);
            let city = city.wide(city::LEAST_WIDTH - APART..ANY).high(city::LEAST_HEIGHT..ANY);
            let (gap, ends) = if page.is_low() { (0.0, TIGHT) } else { (2.0 * APART, APART) };
            page.show(row![city, side].gap(gap).wide(0.0..1100.0).pad(0.0, ends));
        } else {
            let all = col![city.high(city::LEAST_HEIGHT..460.0), heading, street, figures];
            let all = col![top, scroll("chapter", all.gap(TIGHT)), ways].gap(TIGHT);
            page.show(all.wide(0.0..520.0).pad(0.0, GAP));
        }
    }

    fn update(&mut self, chase: &mut Chase, visit: Visit, fx: &mut Effects) -> Next {
        let trail = trail::progress(&chase.rounds.dealer);
        match visit {
            Visit::Chapter(chapter) => self.0 = Some(chapter),
            Visit::Stage(stage) if !trail.is_open(stage.chapter()) => fx.sound(Cue::REFUSAL),
            Visit::Stage(stage) => {
                self.0 = None;
                return chase.rounds.open(trail::attempt(stage), fx);
            }
            Visit::Continue => {
                self.0 = None;
                return chase.rounds.go_on(trail::MODE, fx);
            }
            Visit::Ending(chapter) => {
                fx.sound(sounds::FANFARE);
                return Next::Open(ending(chapter).into());
            }
        }
        Next::Stay
    }

    fn detail(&self, _: &Chase) -> String {
        self.0.map(|chapter| chapter.to_string()).unwrap_or_default()
    }
}

fn all_stars(trail: &Trail) -> String {
    format!("★ {}/{}", trail.total(), 3 * Stage::COUNT)
}

fn chapter_figures(cx: &Context, trail: &Trail, chapter: usize) -> String {
    let rounds = Stage::PER_CHAPTER;
    cx.fill(
        Story::ChapterFigures,
        &[&trail.done_in(chapter), &rounds, &trail.stars_in(chapter), &(3 * rounds)],
    )
}

/// Returns how many more rounds of a chapter open the next.
fn lacking(trail: &Trail, chapter: usize) -> usize {
    Trail::TO_OPEN - trail.done_in(chapter)
}

/// Names the round that the player points at, or else tells what opens the next chapter.
fn caption(page: &Page, trail: &Trail, chapter: usize) -> String {
    let next_is_closed = chapter + 1 < Stage::CHAPTERS && !trail.is_open(chapter + 1);
    match page.focused().or(page.pointed()) {
        _ if !trail.is_open(chapter) => String::new(),
        Some(Visit::Stage(stage)) => describe::stage(page, stage),
        _ if next_is_closed => page.fill(Story::ToNextChapter, &[&lacking(trail, chapter)]),
        _ => String::new(),
    }
}

/// Returns the main button. Its caption names the next round or, after the last, rated play.
fn way_on<'a>(cx: &Context, next: Option<Stage>) -> Button<'a> {
    let place = next.map_or(cx.say(Phrase::RatedPlay), |stage| describe::stage(cx, stage));
    let spoken = cx.fill(Spoken::Named, &[&Story::Continue, &place]);
    button(Story::Continue, Visit::Continue).main().caption(place).spoken(spoken)
}
