//! `tools export`: a catalogue's rounds, or live ones, as JSON lines.

use std::io::Write;
use std::ops::RangeInclusive;

use anyhow::Result;
use hex_chase::chase::{Difficulty, generate};

use crate::args::{Source, Threads, seed_range};
use crate::{json, search};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// Generate the rounds of these seeds instead, B excluded
    #[arg(long, value_name = "A..B", requires = "difficulty", conflicts_with = "file")]
    #[arg(value_parser = seed_range, allow_hyphen_values = true)]
    seeds: Option<RangeInclusive<u32>>,
    /// easy, normal or hard. Without --seeds, the one bucket to print
    #[arg(long, value_name = "D")]
    difficulty: Option<Difficulty>,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<()> {
    args.threads.start()?;
    let mut print = |line: serde_json::Result<String>| anyhow::Ok(writeln!(out, "{}", line?)?);
    if let (Some(seeds), Some(difficulty)) = (args.seeds.clone(), args.difficulty) {
        return search::in_order(seeds, |seed| json::round(&generate(seed, difficulty)))
            .try_for_each(print);
    }
    let catalogue = args.source.load()?;
    for difficulty in Difficulty::ALL {
        if args.difficulty.is_none_or(|only| only == difficulty) {
            search::over_bucket(&catalogue, difficulty, |_, round| json::round(&round))
                .try_for_each(&mut print)?;
        }
    }
    Ok(())
}
