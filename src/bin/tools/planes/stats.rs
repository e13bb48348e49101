//! `tools planes stats`: how many shots each level takes, over all layouts.

use std::io::Write;

use anyhow::Result;
use hex_chase::planes::{Chart, Gunner, Layout, Level};
use rayon::prelude::*;

use super::{Character, split};

/// The bar of the commonest count.
const FULL_BAR: usize = 50;

#[derive(clap::Args)]
pub struct Args {
    /// beginner, intermediate, advanced, expert or master [default: all five]
    #[arg(long, value_name = "L")]
    level: Option<Level>,
    #[command(flatten)]
    character: Character,
}

pub fn run(Args { level, character }: &Args, out: &mut impl Write) -> Result<()> {
    let levels = level.map_or(Level::ALL.into(), |level| vec![level]);
    let (tree, all) = (character.tree_for(&levels)?, Layout::all());
    let Character { seed, temperament, .. } = character;
    writeln!(out, "shots to destroy each of {} layouts: seed {seed}, {temperament}", all.len())?;
    for level in levels {
        let mut lengths = lengths(&character.gunner(level, tree.as_ref()), &Chart::default(), all);
        lengths.sort_unstable();
        let mean = lengths.iter().sum::<usize>() as f64 / all.len() as f64;
        writeln!(out, "\n{level}: mean {mean:.4}, worst {}", lengths[all.len() - 1])?;
        let runs = lengths.chunk_by(usize::eq);
        let commonest = runs.clone().map(<[_]>::len).fold(1, usize::max);
        for run in runs {
            let bar = "#".repeat((run.len() * FULL_BAR).div_ceil(commonest));
            writeln!(out, "  {:>3} {:>6} {bar}", run[0], run.len())?;
        }
    }
    Ok(())
}

/// The length of the match for each layout that has given this chart. Layouts that have answered
/// alike get the same next shot, so it is chosen once for them all.
fn lengths(gunner: &Gunner, chart: &Chart, layouts: &[Layout]) -> Vec<usize> {
    let Some(cell) = gunner.aim(chart) else { return vec![chart.shots().len(); layouts.len()] };
    let parts = split(layouts, cell).into_par_iter().filter(|part| !part.is_empty());
    let go_on = |part: Vec<Layout>| {
        let mut chart = chart.clone();
        chart.fire(cell, part[0]);
        lengths(gunner, &chart, &part)
    };
    parts.flat_map_iter(go_on).collect()
}
