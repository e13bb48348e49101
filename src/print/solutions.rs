//! The solutions of a booklet: each round's main line, with an arrow for every step.

use super::board::Board;
use super::booklet::BODY;
use super::caption;
use super::main_line::MainLine;
use super::pages::{BLACK, GUTTER, Pages};
use super::printout::{Numbered, Part, Printout};
use super::words::Phrase;
use crate::chase::{Cell, Map, Question};
use crate::ui::font::Font;
use crate::ui::{Align, Context, Point, Rect};

const PITCH: f32 = 12.8;
/// Room for the heading and the ideas.
const TOP: f32 = 12.0;
/// A table of steps has a column for each turn, and three rows.
const TURNS_PER_TABLE: usize = 16;
const STEP: f32 = 4.7;
const ROW: f32 = 4.0;
const TABLE: f32 = 3.0 * ROW + 1.5;
const SMALL: Font = Font::regular(2.9);

/// Draws them two side by side, each under its heading.
pub fn draw(pages: &mut Pages, cx: &Context, printout: &Printout) {
    draw_head(pages, cx, printout);
    for pair in printout.numbered().chunks(2) {
        let height = |Numbered { round, .. }: &Numbered| {
            let tables = usize::from(round.par()).div_ceil(TURNS_PER_TABLE);
            TOP + Board::new(round.puzzle(), PITCH).height() + TABLE * tables as f32
        };
        let strip = pages.take(pair.iter().map(height).fold(0.0, f32::max));
        pages.skip(3.0);
        let w = (strip.w - GUTTER) / 2.0;
        for (numbered, x) in pair.iter().zip([strip.x, strip.right() - w]) {
            draw_one(pages, cx, numbered, Rect { x, w, ..strip });
        }
    }
}

fn draw_head(pages: &mut Pages, cx: &Context, printout: &Printout) {
    pages.text_strip(&cx.say(Phrase::Solutions), Align::Left, Font::bold(8.0));
    // A file of solutions has no cover to say whose they are.
    if printout.part == Part::Answers {
        pages.text_strip(&caption::title(cx, printout.title), Align::Left, Font::regular(6.0));
    }
    let notes = [
        (Phrase::SolutionsAre, printout.has_a_thiefs_round()),
        (Phrase::IdeasAre, printout.has_a_thiefs_round()),
        (Phrase::TacticsAre, printout.asks(Question::Catch)),
        (Phrase::BridgesAre, printout.asks(Question::Build) || printout.asks(Question::Cut)),
    ];
    for (note, is_needed) in notes {
        if is_needed {
            pages.paragraph(&cx.say(note), 0.0, BODY.scaled(0.8));
        }
    }
}

fn draw_one(pages: &mut Pages, cx: &Context, numbered: &Numbered, area: Rect) {
    let round = numbered.round;
    let MainLine { puzzle, positions, ideas } = MainLine::of(round);
    let board = Board::new(&puzzle, PITCH);
    let question = round.question();
    let figures = caption::figures(question);
    let heading = Rect { h: 6.0, ..area };
    pages.text(&caption::heading(numbered), heading, Align::Left, Font::regular(4.2), BLACK);
    pages.underline(heading, 0.2);
    if !ideas.is_empty() {
        let names = Vec::from_iter(ideas.iter().map(|&idea| cx.say(idea)));
        let words = cx.fill(Phrase::Ideas, &[&names.join(&cx.say(Phrase::Comma))]);
        pages.text(&words, Rect { y: area.y + 6.5, h: ROW, ..area }, Align::Left, SMALL, BLACK);
    }
    let middle = Point::new(area.centre().x, area.y + TOP + board.height() / 2.0);
    board.draw_solved(pages, cx, middle, &positions);
    if let Some(bridge) = round.answer() {
        board.mark_change(pages, middle, bridge);
    }

    for (turn, step) in positions.windows(2).enumerate() {
        let table = turn / TURNS_PER_TABLE;
        let column = turn % TURNS_PER_TABLE;
        let top = area.y + TOP + board.height() + 1.5 + TABLE * table as f32;
        let row = |index: f32| Rect { y: top + index * ROW, h: ROW, ..area };
        let x = area.right() - STEP * (TURNS_PER_TABLE - column) as f32;
        let place = |index| Rect { x, w: STEP, ..row(index) };
        if column == 0 {
            pages.text(&cx.say(figures[0]), row(1.0), Align::Left, SMALL, BLACK);
            pages.text(&cx.say(figures[1]), row(2.0), Align::Left, SMALL, BLACK);
        }
        pages.text(&(turn + 1).to_string(), place(0.0), Align::Centre, SMALL, BLACK);
        let own = [step[0], step[1]].map(|at| question.own_cell(at));
        let other = [step[0], step[1]].map(|at| question.other_cell(at));
        arrow(pages, puzzle.map(), own, place(1.0).centre(), 0.5);
        arrow(pages, puzzle.map(), other, place(2.0).centre(), 0.25);
    }
}

/// The last turn has no reply.
fn arrow(pages: &mut Pages, map: &Map, step: [Cell; 2], middle: Point, width: f32) {
    let [from, to] = step.map(|cell| map.hex(cell).centre());
    if from != to {
        let along = Point::new(to.0 - from.0, to.1 - from.1) * 1.5;
        let tip = middle + along;
        let across = Point::new(along.y, -along.x) * 0.6;
        pages.line(&[middle - along, tip], width, BLACK);
        let barbs = middle + along * 0.2;
        pages.line(&[barbs + across, tip, barbs - across], width, BLACK);
    }
}
