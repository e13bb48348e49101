//! `tools bench`: how fast rounds are found and graded.

mod deep;
mod latency;
mod questions;
mod seeded;

use std::io::Write;

use anyhow::Result;
use hex_chase::chase::Question;

use crate::args::{Threads, refuse};
use crate::note;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    of_seeds: seeded::Args,
    /// Time the climber and the grades of depth instead, on one thread
    #[arg(long, group = "climbs", conflicts_with = "threads")]
    deep: bool,
    /// Time the search for catches, builds and cuts instead, on one thread
    #[arg(long, group = "climbs", conflicts_with_all = ["of_seeds", "threads"])]
    questions: bool,
    /// Time only one of those: catch, build or cut
    #[arg(long, value_name = "Q", group = "climbs", conflicts_with_all = ["of_seeds", "threads"])]
    ask: Option<Question>,
    /// Rounds to find at each sight or of each question, 1 to 10000
    #[arg(long, value_name = "N", default_value_t = 50, requires = "climbs")]
    // clap waives `requires` beside a flag that conflicts with the required one.
    #[arg(conflicts_with_all = ["of_seeds", "threads"])]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=10_000))]
    count: u16,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<()> {
    if cfg!(debug_assertions) {
        note("this is a debug build: use --release for figures that count");
    }
    if args.deep {
        deep::run(args.count, out)
    } else if args.ask == Some(Question::Escape) {
        refuse("escapes are timed with --deep, or with no flag")
    } else if args.questions || args.ask.is_some() {
        questions::run(args.ask, args.count, out)
    } else {
        seeded::run(&args.of_seeds, args.threads.count(), out)
    }
}
