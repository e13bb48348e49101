//! `tools export`: a catalogue's rounds, the trail's, or live ones, as JSON lines.

use std::io::Write;
use std::ops::RangeInclusive;

use anyhow::Result;
use hex_chase::chase::{AnyCatalogue, DeepEntry, Difficulty, Grade, Round, Stage, generate_graded};

use crate::args::{Source, Threads, check_deep_guard, seed_range};
use crate::report::Report;
use crate::{json, search};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// Generate the rounds of these seeds instead, B excluded
    #[arg(long, value_name = "A..B", requires = "difficulty", conflicts_with_all = ["file", "deep"])]
    #[arg(value_parser = seed_range, allow_hyphen_values = true)]
    seeds: Option<RangeInclusive<u32>>,
    /// Print the rounds of the trail instead, in order, with their chapters and depth
    #[arg(long, conflicts_with_all = ["file", "deep", "seeds", "difficulty"])]
    trail: bool,
    /// easy, normal or hard. Without --seeds, the one bucket to print
    #[arg(long, value_name = "D")]
    difficulty: Option<Difficulty>,
    /// Add the setup, the sight, the ideas, the tourer's chance and the map code
    #[arg(long)]
    depth: bool,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<()> {
    args.threads.start()?;
    if args.trail {
        return Stage::all().try_for_each(|stage| {
            Ok(writeln!(out, "{}", json::round(&Report::of_stage(stage)?)?)?)
        });
    }
    if let (Some(seeds), Some(difficulty)) = (args.seeds.clone(), args.difficulty) {
        return live(seeds, difficulty, args.depth, out);
    }
    let catalogue = match args.source.load()? {
        AnyCatalogue::Seeded(catalogue) => catalogue,
        AnyCatalogue::Deep(catalogue) => {
            check_deep_guard(args.difficulty);
            let line = |(_, entry): (_, &DeepEntry)| json::round(&Report::of_code(entry.code()));
            return print(search::in_order(catalogue.entries(), line), out);
        }
    };
    for difficulty in Difficulty::ALL {
        if args.difficulty.is_none_or(|only| only == difficulty) {
            let line = |_: &_, round: Round| {
                json::round(&Report::of_seed(&round, Grade::of(round.puzzle()), args.depth))
            };
            print(search::over_bucket(&catalogue, difficulty, line), out)?;
        }
    }
    Ok(())
}

/// Prints the rounds of some seeds, in order.
pub fn live(
    seeds: RangeInclusive<u32>,
    difficulty: Difficulty,
    with_depth: bool,
    out: &mut impl Write,
) -> Result<()> {
    let line = |seed| {
        let (round, grade) = generate_graded(seed, difficulty);
        json::round(&Report::of_seed(&round, grade, with_depth))
    };
    print(search::in_order(seeds, line), out)
}

fn print(
    mut lines: impl Iterator<Item = serde_json::Result<String>>,
    out: &mut impl Write,
) -> Result<()> {
    lines.try_for_each(|line| Ok(writeln!(out, "{}", line?)?))
}
