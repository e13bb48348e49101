//! The booklet's last pages. Paper has no dice, so each solution is the round's main line.

use std::io;

use hex_chase::chase::{CatchGrade, Cell, Depth, Map, Position, Puzzle, Round};
use hex_chase::ui::font::Font;
use hex_chase::ui::{Align, Context, Point, Rect};

use super::board::Board;
use super::pages::{BLACK, Pages};
use super::words::Phrase;

const PITCH: f32 = 12.8;
const GUTTER: f32 = 8.0;
/// Room for the heading and the ideas.
const TOP: f32 = 12.0;
/// A table of steps has a column for each turn, and three rows.
const TURNS_PER_TABLE: usize = 16;
const STEP: f32 = 4.7;
const ROW: f32 = 4.0;
const TABLE: f32 = 3.0 * ROW + 1.5;
const SMALL: Font = Font::regular(2.9);

/// Two side by side, each under its heading.
pub fn draw(pages: &mut Pages, cx: &Context, rounds: &[(&Round, String)]) -> io::Result<()> {
    for pair in rounds.chunks(2) {
        let height = |(round, _): &(&Round, _)| {
            let tables = usize::from(round.par()).div_ceil(TURNS_PER_TABLE);
            TOP + Board::new(round.puzzle(), PITCH).height() + TABLE * tables as f32
        };
        let strip = pages.take(pair.iter().map(height).fold(0.0, f32::max))?;
        pages.skip(3.0);
        let w = (strip.w - GUTTER) / 2.0;
        for ((round, heading), x) in pair.iter().zip([strip.x, strip.right() - w]) {
            draw_one(pages, cx, round, heading, Rect { x, w, ..strip });
        }
    }
    Ok(())
}

fn draw_one(pages: &mut Pages, cx: &Context, round: &Round, heading: &str, area: Rect) {
    let puzzle = round.answer().map_or(round.puzzle().clone(), |it| round.puzzle().changed(it));
    let board = Board::new(&puzzle, PITCH);
    let question = round.question();
    let (main_line, ideas) = main_line_and_ideas(&puzzle);
    let mut figures = [Phrase::Thief, Phrase::Guard];
    figures.rotate_left(question.plays_guard().into());
    pages.text(heading, Rect { h: 6.0, ..area }, Align::Left, Font::regular(4.2), BLACK);
    pages.line(&[area.x, area.right()].map(|x| Point::new(x, area.y + 6.0)), 0.2, BLACK);
    if !ideas.is_empty() {
        let names = Vec::from_iter(ideas.iter().map(|&idea| cx.say(idea)));
        let words = cx.fill(Phrase::Ideas, &[&names.join(&cx.say(Phrase::Comma))]);
        pages.text(&words, Rect { y: area.y + 6.5, h: ROW, ..area }, Align::Left, SMALL, BLACK);
    }
    let middle = Point::new(area.centre().x, area.y + TOP + board.height() / 2.0);
    board.draw_solved(pages, cx, middle, &main_line);
    if let Some(bridge) = round.answer() {
        board.mark_change(pages, middle, bridge);
    }

    for (turn, step) in main_line.windows(2).enumerate() {
        let (table, column) = (turn / TURNS_PER_TABLE, turn % TURNS_PER_TABLE);
        let top = area.y + TOP + board.height() + 1.5 + TABLE * table as f32;
        let row = |index: f32| Rect { y: top + index * ROW, h: ROW, ..area };
        let x = area.right() - STEP * (TURNS_PER_TABLE - column) as f32;
        let place = |index| Rect { x, w: STEP, ..row(index) };
        if column == 0 {
            pages.text(&cx.say(figures[0]), row(1.0), Align::Left, SMALL, BLACK);
            pages.text(&cx.say(figures[1]), row(2.0), Align::Left, SMALL, BLACK);
        }
        pages.text(&(turn + 1).to_string(), place(0.0), Align::Centre, SMALL, BLACK);
        let step = [step[0], step[1]];
        arrow(pages, puzzle.map(), step.map(|at| question.own_cell(at)), place(1.0).centre(), 0.5);
        arrow(
            pages,
            puzzle.map(),
            step.map(|at| question.other_cell(at)),
            place(2.0).centre(),
            0.25,
        );
    }
}

fn main_line_and_ideas(puzzle: &Puzzle) -> (Vec<Position>, Vec<Phrase>) {
    if puzzle.question().plays_guard() {
        let CatchGrade { main_line, ideas, .. } = CatchGrade::of(puzzle);
        let names = [Phrase::Herd, Phrase::Wait, Phrase::Retreat];
        (main_line, ideas.into_iter().map(|idea| names[idea as usize]).collect())
    } else {
        let Depth { main_line, ideas, .. } = Depth::of(puzzle);
        let names = [Phrase::Lure, Phrase::Tempo, Phrase::Lasso, Phrase::Fork];
        (main_line, ideas.into_iter().map(|idea| names[idea as usize]).collect())
    }
}

/// The last turn has no reply.
fn arrow(pages: &mut Pages, map: &Map, step: [Cell; 2], middle: Point, width: f32) {
    let [from, to] = step.map(|cell| map.hex(cell).centre());
    if from != to {
        let along = Point::new(to.0 - from.0, to.1 - from.1) * 1.5;
        let (tip, across) = (middle + along, Point::new(along.y, -along.x) * 0.6);
        pages.line(&[middle - along, tip], width, BLACK);
        let barbs = middle + along * 0.2;
        pages.line(&[barbs + across, tip, barbs - across], width, BLACK);
    }
}
