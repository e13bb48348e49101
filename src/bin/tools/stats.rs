//! `tools stats`: counts and histograms for each bucket of a catalogue.

use std::collections::BTreeMap;
use std::io::Write;

use anyhow::Result;
use hex_chase::chase::{Difficulty, Grade};

use crate::args::Source;
use crate::search;

/// The bar of a value that every round has.
const FULL_BAR: usize = 50;

const MEASURES: [&str; 5] = ["cells", "par", "feints", "obvious chance", "backer's chance"];

pub fn run(source: &Source, out: &mut impl Write) -> Result<()> {
    let catalogue = source.load()?;
    writeln!(out, "{source}")?;
    for difficulty in Difficulty::ALL {
        // Numbers are padded so that their labels sort in order.
        let labels: Vec<_> = search::over_bucket(&catalogue, difficulty, |entry, round| {
            let chances = Grade::of(round.puzzle()).chances;
            [
                format!("{:2}", round.puzzle().map().cells().len()),
                format!("{:2}", entry.par),
                format!("{:2}", entry.feints),
                tenth(chances.obvious()),
                tenth(chances.backer),
            ]
        })
        .collect();
        writeln!(out, "\n{difficulty}: {} rounds", labels.len())?;
        for (column, measure) in MEASURES.into_iter().enumerate() {
            let mut counts = BTreeMap::<&str, usize>::new();
            labels.iter().for_each(|row| *counts.entry(&row[column]).or_default() += 1);
            writeln!(out, "  {measure}")?;
            for (label, count) in counts {
                let bar = "#".repeat((count * FULL_BAR).div_ceil(labels.len()));
                writeln!(out, "    {label:>7} {count:>6} {bar}")?;
            }
        }
    }
    Ok(())
}

/// The tenth that a chance falls in, with its upper end included. Exactly 0 stands apart.
fn tenth(chance: f64) -> String {
    if chance == 0.0 {
        return "0".to_owned();
    }
    let upper = (chance * 10.0 - 1e-9).ceil().max(1.0);
    format!("{:.1}-{:.1}", (upper - 1.0) / 10.0, upper / 10.0)
}
