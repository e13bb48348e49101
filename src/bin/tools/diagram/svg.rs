//! SVG pictures that print well: dark lines on white, and nothing told by colour alone.

use std::io::{Result, Write};

use hex_chase::chase::{Cell, Play, Puzzle};
use hex_chase::print::{Centres, visits};
use hex_chase::ui::font::Font;

use super::{hides_exit, mark};
use crate::markup::escaped;

/// The room that the widest and tallest map takes.
pub const BOARD: (f32, f32) = (600.0, 500.0);
/// From the centre of a cell to the next.
const PITCH: f32 = 80.0;
/// The sides of a cell, clockwise from its top corner.
const HEXAGON: &str = "l26 15 v30 l-26 15 -26 -15 v-30z";

/// Begins a white picture. `size` holds its `width` and `height` attributes.
pub fn open(size: &str, (width, height): (f32, f32), out: &mut impl Write) -> Result<()> {
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width} {height}""#
    )?;
    writeln!(out, r#"  font-family="sans-serif" text-anchor="middle">"#)?;
    writeln!(out, r#"<rect width="{width}" height="{height}" fill="white"/>"#)
}

pub fn close(out: &mut impl Write) -> Result<()> {
    writeln!(out, "</svg>")
}

/// A centred line. An empty one is left out.
pub fn text((x, y): (f32, f32), size: u8, line: &str, out: &mut impl Write) -> Result<()> {
    if line.is_empty() {
        return Ok(());
    }
    writeln!(out, r#"<text x="{x}" y="{y}" font-size="{size}">{}</text>"#, escaped(line))
}

/// The same, smaller where it would be too wide. The reader's font is taken to be like the game's.
pub fn text_within(
    width: f32,
    at: (f32, f32),
    size: u8,
    line: &str,
    out: &mut impl Write,
) -> Result<()> {
    text(at, size.min((width / Font::regular(1.05).width(line)) as u8), line, out)
}

/// A puzzle in the middle of [`BOARD`], with any solution's bridge, and both figures' steps numbered.
pub fn board(puzzle: &Puzzle, solution: Option<&Play>, out: &mut impl Write) -> Result<()> {
    let map = solution.map_or(puzzle, Play::puzzle).map();
    let centres = Centres::of(puzzle);
    let centre = |cell: Cell| {
        let at = centres.at(cell) * PITCH;
        ((BOARD.0 / 2.0 + at.x).round(), (BOARD.1 / 2.0 + at.y).round())
    };

    let question = puzzle.question();
    let moves = solution.map_or(&[][..], Play::moves);
    let way = [&[question.own_cell(puzzle.start())], moves].concat();
    // The move that wins has no reply.
    let turns = solution.into_iter().flat_map(Play::positions).take(moves.len()).skip(1);
    let replies = Vec::from_iter(turns.map(|at| question.other_cell(at)));
    for (a, b) in map.links() {
        let walked = way.windows(2).any(|step| step == [a, b] || step == [b, a]);
        let (colour, width) = if walked { ("#0b6157", 15) } else { ("#a8854a", 7) };
        let ((x1, y1), (x2, y2)) = (centre(a), centre(b));
        writeln!(
            out,
            r#"<path d="M{x1} {y1} {x2} {y2}" stroke="{colour}" stroke-width="{width}"/>"#
        )?;
    }
    for cell in map.cells().iter() {
        let (x, y) = centre(cell);
        let plain = if moves.contains(&cell) { "#c9f2ec" } else { "#f4f6fb" };
        let (letter, fill) = mark(puzzle, cell).unwrap_or((' ', plain));
        let top = y - 30.0;
        writeln!(
            out,
            r##"<path d="M{x} {top} {HEXAGON}" fill="{fill}" stroke="#46557f" stroke-width="2"/>"##
        )?;
        let both = if hides_exit(puzzle) && cell == puzzle.exit() { "E" } else { "" };
        let label = format!("{letter}{both} {}", visits(moves, cell));
        let (label, replies) = (label.trim(), visits(&replies, cell));
        let size = if label.len() > 3 { 17 } else { 26 };
        text((x, y + if replies.is_empty() { 9.0 } else { 2.0 }), size, label, out)?;
        text((x, y + if label.is_empty() { 6.0 } else { 20.0 }), 18, &replies, out)?;
    }
    if let Some([a, b]) = solution.and_then(Play::bridge).map(|bridge| bridge.ends()) {
        let ((x1, y1), (x2, y2)) = (centre(a), centre(b));
        let (x, y) = (x1.midpoint(x2), y1.midpoint(y2));
        writeln!(
            out,
            r#"<circle cx="{x}" cy="{y}" r="13" fill="white" stroke="black" stroke-width="3"/>"#
        )?;
        let sign =
            if map.linked(a).contains(b) { "m-8 0h16m-8-8v16" } else { "m-6-6 12 12m0-12-12 12" };
        writeln!(out, r#"<path d="M{x} {y}{sign}" stroke="black" stroke-width="4"/>"#)?;
    }
    Ok(())
}
