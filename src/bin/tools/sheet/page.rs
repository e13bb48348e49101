//! One A4 page of rounds, as SVG.

use std::io::{Result, Write};

use hex_chase::chase::{Difficulty, Play, Question};

use super::selection::{Panel, Selection};
use crate::diagram::{svg, task};

pub const MAX_ROUNDS: usize = 120;
/// An A4 page, in tenths of a millimetre.
const PAGE: (f32, f32) = (2100.0, 2970.0);
const MARGIN: f32 = 120.0;
/// Room above the rounds for the title and four lines of rules.
const HEADER: f32 = 240.0;
const LEGEND_LINE: f32 = 40.0;
/// Room under a round for the first line of its caption, and for each further one.
const CAPTION: (f32, f32) = (90.0, 36.0);

pub fn draw(page: &Selection, solutions: bool, out: &mut impl Write) -> Result<()> {
    let ((width, height), Selection { title, kind, panels, .. }) = (PAGE, page);
    svg::open(r#"width="210mm" height="297mm""#, PAGE, out)?;
    let title = match (title.is_empty(), solutions) {
        (true, true) => format!("Hex Chase: {kind} solutions"),
        (true, false) => format!("Hex Chase: {kind} rounds"),
        (false, true) => format!("{title}: solutions"),
        (false, false) => title.clone(),
    };
    svg::text_within(width - 2.0 * MARGIN, (width / 2.0, MARGIN + 30.0), 56, &title, out)?;
    let legend = legend(page, solutions);
    for (number, line) in legend.iter().enumerate() {
        svg::text((width / 2.0, MARGIN + 85.0 + LEGEND_LINE * number as f32), 28, line, out)?;
    }
    let header = HEADER + LEGEND_LINE * legend.len().saturating_sub(4) as f32;

    let further_lines = panels.iter().map(|it| it.caption.len() - 1).max().unwrap_or(0);
    let panel = (svg::BOARD.0, svg::BOARD.1 + CAPTION.0 + CAPTION.1 * further_lines as f32);
    let area = (width - 2.0 * MARGIN, height - 2.0 * MARGIN - header);
    let (columns, scale) = grid(panels.len(), panel, area);
    let left = (width - columns as f32 * panel.0 * scale) / 2.0;
    for (place, Panel { round, caption, .. }) in panels.iter().enumerate() {
        let x = left + (place % columns) as f32 * panel.0 * scale;
        let y = MARGIN + header + (place / columns) as f32 * panel.1 * scale;
        writeln!(out, r#"<g transform="translate({x:.0} {y:.0}) scale({scale:.3})">"#)?;
        let solution = solutions.then(|| Play::solved(round.clone()));
        svg::board(round.puzzle(), solution.as_ref(), out)?;
        for (number, line) in caption.iter().enumerate() {
            let baseline = svg::BOARD.1 + 25.0 + CAPTION.1 * number as f32;
            svg::text_within(panel.0, (panel.0 / 2.0, baseline), 28, line, out)?;
        }
        writeln!(out, "</g>")?;
    }
    svg::close(out)
}

/// What a reader with only the page needs to know.
fn legend(page: &Selection, solutions: bool) -> Vec<String> {
    let is_asked =
        |question: Question| page.panels.iter().any(|it| it.round.question() == question);
    let is_hard = |panel: &&Panel| panel.round.puzzle().difficulty() == Difficulty::Hard;
    let guards_way = match page.panels.iter().filter(is_hard).count() {
        0 => "leads him no further from the thief",
        all if all == page.panels.len() => "brings him closer to the thief",
        _ => "brings him closer to the thief. An easy or normal one may also keep his distance",
    };
    let mut lines = vec![
        "Lead the thief (T) to the exit (E) within par moves, one link a move. He must never share a cell with the guard (G).".to_owned(),
        format!("After each move the guard takes any link that {guards_way}."),
    ];
    let mut numbers = format!(
        "Large numbers are the thief's moves, and small ones the guard's replies with this {}'s dice.",
        page.dice
    );
    if Question::BEYOND_ESCAPE.into_iter().any(is_asked) {
        lines = Question::ALL
            .into_iter()
            .filter(|&it| is_asked(it))
            .map(|it| task(it).to_owned())
            .collect();
        lines.push("The figures take turns, one link a move. Neither may pass, and the thief may not step on the guard.".to_owned());
        if page.panels.iter().any(|it| !it.round.question().plays_guard()) {
            lines.push(format!("Where you move the thief, he goes first, and the guard takes any link that {guards_way}."));
        }
        numbers = "Large numbers are your moves, and small ones the replies. A circle marks a link that is built or cut.".to_owned();
    }
    if solutions {
        lines.extend([
            numbers,
            "Letters are the game's keys: w up-left, e up-right, a left, d right, z down-left, x down-right.".to_owned(),
        ]);
    }
    lines
}

/// The number of columns that shows the panels largest in an area, and their scale.
fn grid(count: usize, panel: (f32, f32), (width, height): (f32, f32)) -> (usize, f32) {
    let scale = |columns: usize| {
        let rows = count.div_ceil(columns);
        (width / (columns as f32 * panel.0)).min(height / (rows as f32 * panel.1))
    };
    let columns = (1..=count).max_by(|&a, &b| scale(a).total_cmp(&scale(b))).unwrap_or(1);
    (columns, scale(columns))
}
