//! `tools climb`: fresh deep rounds as JSON lines.

use std::io::Write;

use anyhow::Result;
use hex_chase::chase::{Climber, DeepCatalogue, Goal, Idea};
use hex_chase::seed;

use crate::args::Threads;
use crate::report::Report;
use crate::{climbs, json};

#[derive(clap::Args)]
pub struct Args {
    /// The least sight, 1 to 23. Every deep round has 3 or more
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=i64::from(Goal::MAX_SIGHT)))]
    sight: u16,
    /// How many rounds, 1 to 10000
    #[arg(long, value_name = "N", default_value_t = 1, allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=DeepCatalogue::MAX_ROUNDS as i64))]
    count: u16,
    /// An idea that each round must have: lure, tempo, lasso or fork. It may be repeated
    #[arg(long, value_name = "I", value_delimiter = ',')]
    idea: Vec<Idea>,
    /// The most cells, 20 to 30
    #[arg(long, value_name = "N", default_value_t = 30)]
    #[arg(value_parser = clap::value_parser!(u8).range(20..=30))]
    cells: u8,
    /// 0 to 4294967295. Another seed gives other rounds
    #[arg(long, value_name = "S", default_value_t = 0)]
    #[arg(value_parser = seed::parse, allow_negative_numbers = true)]
    seed: u32,
    /// Steps to spend on making each round a better puzzle, up to 1000000. The deep catalogue has 1000
    #[arg(long, value_name = "STEPS", default_value_t = 0)]
    #[arg(value_parser = clap::value_parser!(u32).range(..=1_000_000))]
    polish: u32,
    /// How many changes to a map to try for one round before giving up
    #[arg(long, value_name = "STEPS", default_value_t = 1_000_000)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    effort: u32,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<()> {
    args.threads.start()?;
    let goal = Goal::new(args.sight, &args.idea, args.cells.into()).polished(args.polish);
    let climber = |index| Climber::new(goal.clone(), &[args.seed.into(), index as u64]);
    climbs::run(args.count.into(), climber, args.effort.into(), |code| {
        writeln!(out, "{}", json::round(&Report::of_code(code))?)?;
        Ok(out.flush()?)
    })
}
