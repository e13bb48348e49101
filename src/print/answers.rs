//! The answers to a worksheet: each round's main line, as a drawing and in the labels of its cells.

use super::caption;
use super::centres::label;
use super::chart::{Chart, draw_legend};
use super::main_line::MainLine;
use super::pages::{BLACK, GUTTER, Pages};
use super::panel::{HEADING, draw_heading};
use super::printout::{Numbered, Printout};
use super::words::Phrase;
use crate::chase::{Cell, Position, Question, Round};
use crate::ui::font::Font;
use crate::ui::{Align, Context, Rect};

const PITCH: f32 = 6.6;
/// The widest map just fits at that pitch.
const MAP_WIDTH: f32 = 45.5;
const GAP: f32 = 1.5;
/// A table has a column for each turn, and three rows.
const TURNS_PER_TABLE: usize = 6;
const STEP: f32 = 5.4;
const ROW: f32 = 3.4;
const TABLE: f32 = 3.0 * ROW + 0.6;
const SMALL: Font = Font::regular(2.8);

pub fn draw(pages: &mut Pages, cx: &Context, printout: &Printout) {
    let title = cx.fill(Phrase::AnswersTo, &[&caption::title(cx, printout.title)]);
    pages.text_strip(&title, Align::Left, Font::regular(6.0));
    let mut notes = vec![Phrase::AnswersAre];
    if printout.asks(Question::Build) || printout.asks(Question::Cut) {
        notes.push(Phrase::BridgesAre);
    }
    pages.small_print(&caption::sentences(cx, &notes), 0.0, Font::regular(3.0));
    draw_legend(pages, cx);

    for pair in printout.numbered().chunks(2) {
        pages.skip(2.0);
        let strip = pages.take(pair.iter().map(|it| height(it.round)).fold(0.0, f32::max));
        let w = (strip.w - GUTTER) / 2.0;
        for (numbered, x) in pair.iter().zip([strip.x, strip.right() - w]) {
            draw_one(pages, cx, numbered, Rect { x, w, ..strip });
        }
    }
}

fn height(round: &Round) -> f32 {
    let tables = (usize::from(round.par()) + 1).div_ceil(TURNS_PER_TABLE);
    let words = ROW + GAP / 2.0 + TABLE * tables as f32;
    HEADING + GAP + words.max(Chart::height_at(round.puzzle(), PITCH))
}

fn draw_one(pages: &mut Pages, cx: &Context, numbered: &Numbered, area: Rect) {
    let round = numbered.round;
    let MainLine { puzzle, positions, .. } = MainLine::of(round);
    draw_heading(pages, numbered, area);
    let top = area.y + HEADING + GAP;
    let map = Rect::new(area.x, top, MAP_WIDTH, Chart::height_at(&puzzle, PITCH));
    let chart = Chart::within(&puzzle, map);
    chart.draw_solved(pages, &positions);

    let mut task = cx.say(caption::question(round.question()));
    if let Some(bridge) = round.answer() {
        chart.mark_change(pages, bridge);
        let mut ends = bridge.ends().map(|cell| label(puzzle.map(), cell));
        ends.sort_unstable();
        let verb = if round.question() == Question::Build { Phrase::Built } else { Phrase::WasCut };
        task = cx.fill(verb, &[&ends[0], &ends[1]]);
    }
    let x = map.right() + GAP;
    let line = Rect::new(x, top, area.right() - x, ROW);
    pages.text(&cx.fill(Phrase::Task, &[&task, &round.par()]), line, Align::Left, SMALL, BLACK);
    draw_tables(pages, cx, round, &positions, line.shifted(0.0, ROW + GAP / 2.0));
}

/// `first_row` is the place of the first table's numbers. Turn 0 is the start.
fn draw_tables(
    pages: &mut Pages,
    cx: &Context,
    round: &Round,
    positions: &[Position],
    first_row: Rect,
) {
    let question = round.question();
    let name = |cell: Cell| label(round.puzzle().map(), cell);
    for (turn, &at) in positions.iter().enumerate() {
        let table = first_row.shifted(0.0, TABLE * (turn / TURNS_PER_TABLE) as f32);
        let [numbers, own, other] = [0.0, ROW, 2.0 * ROW].map(|down| table.shifted(0.0, down));
        let column = turn % TURNS_PER_TABLE;
        if column == 0 {
            pages.underline(numbers, 0.1);
            for (figure, row) in caption::figures(question).into_iter().zip([own, other]) {
                pages.text(&cx.say(figure), row, Align::Left, SMALL, BLACK);
            }
        }
        let x = table.right() - STEP * (TURNS_PER_TABLE - column) as f32;
        let mut write = |text: &str, row: Rect, font: Font| {
            pages.text(text, Rect { x, w: STEP, ..row }, Align::Centre, font, BLACK);
        };
        write(&turn.to_string(), numbers, Font::regular(2.2));
        write(&name(question.own_cell(at)), own, Font::bold(SMALL.size));
        // The last move has no reply.
        if turn + 1 < positions.len() {
            write(&name(question.other_cell(at)), other, SMALL);
        }
    }
}
