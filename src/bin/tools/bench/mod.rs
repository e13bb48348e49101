//! `tools bench`: how fast rounds are found and graded.

mod deep;
mod latency;
mod seeded;

use std::io::Write;

use anyhow::Result;

use crate::args::Threads;
use crate::note;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    of_seeds: seeded::Args,
    /// Time the climber and the grades of depth instead, on one thread
    #[arg(long, conflicts_with = "threads")]
    deep: bool,
    /// Deep rounds to find at each sight, 1 to 10000
    #[arg(long, value_name = "N", default_value_t = 50, requires = "deep")]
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
    } else {
        seeded::run(&args.of_seeds, args.threads.count(), out)
    }
}
