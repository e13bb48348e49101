//! A booklet: a page of rules, and then the rounds, large enough to play with two coins.

use super::board::{Board, FULL_PITCH};
use super::caption;
use super::pages::{BLACK, Pages, WHITE};
use super::printout::{Numbered, Part, Printout};
use super::stamp::Stamp;
use super::words::Phrase;
use crate::chase::{Difficulty, Question, Setup};
use crate::ui::font::Font;
use crate::ui::{Align, Context, Point, Rect, wrap};

const RULES: [Phrase; 7] = [
    Phrase::Coins,
    Phrase::ThiefMoves,
    Phrase::GuardMoves,
    Phrase::GuardStrays,
    Phrase::GuardChooses,
    Phrase::Ending,
    Phrase::ParIs,
];
const FURTHER_RULES: [(Question, Phrase); 3] = [
    (Question::Catch, Phrase::CatchRule),
    (Question::Build, Phrase::BuildRule),
    (Question::Cut, Phrase::CutRule),
];
pub const BODY: Font = Font::regular(4.4);
/// The heights of the strips over and under a map.
const HEADING: f32 = 14.0;
const FOOT: f32 = 17.0;

pub fn draw(pages: &mut Pages, cx: &Context, printout: &Printout) {
    draw_cover(pages, cx, printout);
    pages.turn();
    for numbered in &printout.numbered() {
        draw_round(pages, cx, numbered, printout.site);
    }
}

/// A booklet of catches alone leaves out what is true only where the player is the thief.
fn rules_of(printout: &Printout) -> Vec<Phrase> {
    let mut rules = vec![Phrase::Coins];
    if printout.has_a_thiefs_round() {
        rules = RULES.to_vec();
    }
    for (question, rule) in FURTHER_RULES {
        if printout.asks(question) {
            rules.push(rule);
        }
    }
    rules
}

fn draw_cover(pages: &mut Pages, cx: &Context, printout: &Printout) {
    pages.skip(8.0);
    pages.text_strip(&cx.say(Phrase::Title), Align::Centre, Font::bold(14.0));
    for line in wrap(printout.title, Font::regular(7.0), pages.width()) {
        pages.text_strip(&line, Align::Centre, Font::regular(7.0));
    }
    let contents = if printout.part == Part::Both { Phrase::Contents } else { Phrase::RoundsOnly };
    pages.text_strip(&cx.fill(contents, &[&printout.rounds.len()]), Align::Centre, BODY);

    let emblem = Setup {
        difficulty: Difficulty::Hard,
        cells: vec![[0, 0], [1, 0], [2, 0]],
        links: vec![[0, 1], [1, 2]],
        guard: 0,
        thief: 1,
        exit: 2,
    };
    let middle = pages.take(42.0).centre();
    if let Ok(emblem) = emblem.validate() {
        Board::new(&emblem, FULL_PITCH).draw(pages, cx, middle);
    }

    pages.text_strip(&cx.say(Phrase::Rules), Align::Left, Font::bold(6.5));
    pages.skip(2.0);
    let rules = rules_of(printout);
    // More rules than those of an escape fit the page only in smaller type.
    let font = if rules.len() > RULES.len() { BODY.scaled(0.8) } else { BODY };
    for (number, rule) in (1..).zip(rules) {
        let first_line = Rect { h: 1.5 * font.size, ..pages.take(0.0) };
        pages.text(&format!("{number}."), first_line, Align::Left, Font::bold(font.size), BLACK);
        pages.paragraph(&cx.say(rule), 8.0, font);
    }
    pages.skip(4.0);
    pages.text_strip(&cx.say(Phrase::FullSize), Align::Centre, BODY.scaled(0.8));
}

/// Small maps share a page.
fn draw_round(pages: &mut Pages, cx: &Context, numbered: &Numbered, site: &str) {
    let round = numbered.round;
    let board = Board::new(round.puzzle(), FULL_PITCH);
    let stamp = Stamp::of(site, round);
    let stamp_room = stamp.as_ref().map_or(0.0, |it| it.side() + it.border());
    let area = pages.take(HEADING + board.height() + FOOT.max(stamp_room));
    pages.skip(6.0);

    let kind = match round.question() {
        Question::Escape => caption::guard(round),
        question => caption::question(question),
    };
    let top = Rect { h: 9.0, ..area };
    let left = Rect { w: area.w - 58.0, ..top };
    pages.text(&caption::heading(numbered), left, Align::Left, Font::regular(6.0), BLACK);
    pages.text(&cx.fill(Phrase::Figures, &[&round.par(), &kind]), top, Align::Right, BODY, BLACK);
    pages.underline(top, 0.3);
    board.draw(pages, cx, Point::new(area.centre().x, area.y + HEADING + board.height() / 2.0));

    if let Some(stamp) = stamp {
        stamp.draw(pages, Point::new(area.right(), area.bottom() - stamp.side()));
    }
    let boxes = caption::moves_allowed(round);
    let step = ((area.w - 2.0 * stamp_room) / boxes as f32).min(7.0);
    for turn in 0..boxes {
        let x = area.centre().x + (turn as f32 - (boxes as f32 - 1.0) / 2.0) * step;
        pages.rectangle(Rect::square(Point::new(x, area.bottom() - 9.5), 0.72 * step), WHITE, 0.25);
    }
    let foot = Rect { y: area.bottom() - 4.0, h: 4.0, ..area };
    pages.text(&caption::origin(cx, round), foot, Align::Centre, Font::regular(3.4), BLACK);
}
