//! `tools export`: the rounds of a catalogue, a pack or the trail, or live ones, as JSON lines.

use std::io::Write;
use std::ops::RangeInclusive;

use anyhow::Result;
use hex_chase::chase::{Difficulty, Grade, RoundId, Stage};

use crate::args::{Threads, check_deep_guard, seed_range};
use crate::filter::Filter;
use crate::report::Report;
use crate::source::{Rounds, Source};
use crate::{json, note, search};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// Generate the rounds of these seeds instead, B excluded
    #[arg(long, value_name = "A..B", requires = "difficulty", conflicts_with_all = ["file", "deep", "questions", "ask"])]
    #[arg(value_parser = seed_range, allow_hyphen_values = true)]
    seeds: Option<RangeInclusive<u32>>,
    /// Print the rounds of the trail instead, in order, with their chapters, names and depth
    #[arg(long, conflicts_with_all = ["file", "deep", "questions", "ask", "seeds", "difficulty"])]
    trail: bool,
    /// easy, normal or hard. Without --seeds, only the rounds with that guard, or that bucket of the questions
    #[arg(long, value_name = "D")]
    difficulty: Option<Difficulty>,
    /// Add the setup, the sight, the ideas, the tourer's chance and the map code
    #[arg(long)]
    depth: bool,
    #[command(flatten)]
    filter: Filter,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<()> {
    args.threads.start()?;
    let &Args { difficulty, depth, ref filter, .. } = args;
    let is_wanted = |guard| difficulty.is_none_or(|only| only == guard);
    if args.trail {
        return print(Stage::all(), |stage| Some(Report::of_stage(stage)), filter, out);
    }
    if let Some((seeds, difficulty)) = args.seeds.clone().zip(difficulty) {
        return live(seeds, difficulty, depth, filter, out);
    }
    match args.source.rounds()? {
        Rounds::Seeded(catalogue) => {
            let bucket = |level| (0..catalogue.entries(level).len()).map(move |at| (level, at));
            let report = |(level, index)| {
                let round = catalogue.round(level, index);
                Some(Report::of_seed(&round, Grade::of(round.puzzle()), depth))
            };
            let levels = Difficulty::ALL.into_iter().filter(|&level| is_wanted(level));
            print(levels.flat_map(bucket), report, filter, out)
        }
        Rounds::Deep(catalogue) => {
            check_deep_guard(difficulty);
            print(catalogue.entries(), |(_, it)| Some(Report::of_code(it.code())), filter, out)
        }
        Rounds::Questions(catalogue) => {
            let buckets = catalogue.buckets();
            let wanted = buckets
                .filter(|&(question, level, _)| args.source.asks(question) && is_wanted(level));
            print(wanted.flat_map(|it| it.2), |it| Some(Report::of_code(it.code())), filter, out)
        }
        Rounds::Pack(listing) => {
            let report = |listed| {
                Some(Report::of_listed(listed, depth))
                    .filter(|it| is_wanted(it.puzzle.difficulty()))
            };
            print(&listing.rounds, report, filter, out)
        }
    }
}

/// Prints the rounds of some seeds, in order.
pub fn live(
    seeds: RangeInclusive<u32>,
    difficulty: Difficulty,
    with_depth: bool,
    filter: &Filter,
    out: &mut impl Write,
) -> Result<()> {
    print(
        seeds,
        |seed| Some(Report::of(RoundId::Seeded(seed, difficulty), with_depth)),
        filter,
        out,
    )
}

/// Prints the first that pass the filter, and says so if there are too few.
fn print<Item: Send>(
    items: impl IntoIterator<Item = Item>,
    report: impl Fn(Item) -> Option<Report> + Sync,
    filter: &Filter,
    out: &mut impl Write,
) -> Result<()> {
    let line = |item| Some(json::round(&report(item).filter(|it| filter.passes(it))?));
    let mut printed = 0_u64;
    for line in search::in_order(items, line).flatten() {
        writeln!(out, "{}", line?)?;
        printed += 1;
        if Some(printed) == filter.count.map(u64::from) {
            return Ok(());
        }
    }
    match filter.count {
        _ if printed == 0 => note("no round matches"),
        Some(count) => note(&format!("rounds that match: {printed}, and not {count}")),
        None => {}
    }
    Ok(())
}
