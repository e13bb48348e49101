//! `tools sheet`: a page of a bucket's rounds to print, as SVG.

use std::io::Write;

use anyhow::Result;
use hex_chase::chase::Difficulty;

use crate::args::Source;
use crate::diagram::{self, svg};
use crate::note;

/// An A4 page, in tenths of a millimetre.
const PAGE: (f32, f32) = (2100.0, 2970.0);
const MARGIN: f32 = 120.0;
/// Room above the rounds for the title and the rules.
const HEADER: f32 = 240.0;
/// Room for one round and its caption, before it is scaled to fit.
const PANEL: (f32, f32) = (svg::BOARD.0, svg::BOARD.1 + 90.0);

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// easy, normal or hard
    #[arg(long, value_name = "D")]
    difficulty: Difficulty,
    /// Rounds on the page, 1 to 120, spread evenly from the gentlest to the deepest
    #[arg(long, value_name = "N", default_value_t = 12)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=120))]
    count: u16,
    /// Draw each round's solution, and spell it in keys
    #[arg(long)]
    solutions: bool,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<()> {
    let Args { difficulty, solutions, .. } = *args;
    let catalogue = args.source.load()?;
    let size = catalogue.entries(difficulty).len();
    let count = size.min(args.count.into());
    if count < args.count.into() {
        note(&format!("drawing the whole {difficulty} bucket, which has only {size}"));
    }

    let (width, height) = PAGE;
    svg::open(r#"width="210mm" height="297mm""#, PAGE, out)?;
    let title = if solutions { "solutions" } else { "rounds" };
    svg::text((width / 2.0, MARGIN + 30.0), 56, &format!("Hex Chase: {difficulty} {title}"), out)?;
    for (line, y) in legend(difficulty, solutions).iter().zip([85.0, 125.0, 165.0, 205.0]) {
        svg::text((width / 2.0, MARGIN + y), 28, line, out)?;
    }

    let (columns, scale) = grid(count, (width - 2.0 * MARGIN, height - 2.0 * MARGIN - HEADER));
    let left = (width - columns as f32 * PANEL.0 * scale) / 2.0;
    for place in 0..count {
        let round = catalogue.round(difficulty, place * (size - 1) / (count - 1).max(1));
        let x = left + (place % columns) as f32 * PANEL.0 * scale;
        let y = MARGIN + HEADER + (place / columns) as f32 * PANEL.1 * scale;
        writeln!(out, r#"<g transform="translate({x:.0} {y:.0}) scale({scale:.3})">"#)?;
        svg::board(round.puzzle(), &if solutions { round.solution() } else { Vec::new() }, out)?;
        let mut caption = format!("seed {}, par {}", round.seed(), round.par());
        if solutions {
            caption += &format!(": {}", diagram::solution_keys(&round));
        }
        svg::text((PANEL.0 / 2.0, svg::BOARD.1 + 25.0), 28, &caption, out)?;
        writeln!(out, "</g>")?;
    }
    Ok(svg::close(out)?)
}

/// What a reader with only the page needs to know.
fn legend(difficulty: Difficulty, solutions: bool) -> Vec<&'static str> {
    let mut lines = vec![
        "Lead the thief (T) to the exit (E) within par moves, one link a move. He must never share a cell with the guard (G).",
        match difficulty {
            Difficulty::Hard => {
                "After each move the guard takes any link that brings him closer to the thief."
            }
            _ => {
                "After each move the guard takes any link that leads him no further from the thief."
            }
        },
    ];
    if solutions {
        lines.extend([
            "Large numbers are the thief's moves, and small ones the guard's replies with this seed's dice.",
            "Letters are the game's keys: w up-left, e up-right, a left, d right, z down-left, x down-right.",
        ]);
    }
    lines
}

/// The number of columns that shows the panels largest in an area, and their scale.
fn grid(count: usize, (width, height): (f32, f32)) -> (usize, f32) {
    let scale = |columns: usize| {
        let rows = count.div_ceil(columns);
        (width / (columns as f32 * PANEL.0)).min(height / (rows as f32 * PANEL.1))
    };
    let columns = (1..=count).max_by(|&a, &b| scale(a).total_cmp(&scale(b))).unwrap_or(1);
    (columns, scale(columns))
}
