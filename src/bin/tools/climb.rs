//! `tools climb`: fresh deep rounds, catches, builds or cuts as JSON lines.

use std::io::Write;
use std::ops::RangeInclusive;

use anyhow::Result;
use hex_chase::chase::{AnyIdea, Climber, DeepCatalogue, Goal, MapCode, Order, Question, Theme};
use hex_chase::seed;

use crate::args::{Threads, refuse};
use crate::report::Report;
use crate::{climbs, json, poses};

#[derive(clap::Args)]
pub struct Args {
    /// The least sight, 1 to 23. Every deep round has 3 or more
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=i64::from(Goal::MAX_SIGHT)))]
    #[arg(required_unless_present = "ask")]
    sight: Option<u16>,
    /// What the rounds ask: catch, build, cut or escape. Only an escape takes a --sight
    #[arg(long, value_name = "Q")]
    ask: Option<Question>,
    /// How many rounds, 1 to 10000
    #[arg(long, value_name = "N", default_value_t = 1, allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=DeepCatalogue::MAX_ROUNDS as i64))]
    count: u16,
    /// An idea that each round must have: lure, tempo, lasso or fork. It may be repeated for an
    /// escape. A catch has just those that are named of herd, wait and retreat
    #[arg(long, value_name = "I", value_delimiter = ',')]
    idea: Vec<AnyIdea>,
    /// The most cells, 20 to 30 for an escape, and otherwise 10 to 24 [default: 30, or 18]
    #[arg(long, value_name = "N")]
    cells: Option<usize>,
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
    let print = |code: MapCode| {
        writeln!(out, "{}", json::round(&Report::of_code(code))?)?;
        Ok(out.flush()?)
    };
    match args.ask.unwrap_or_default() {
        Question::Escape => {
            let goal = args.goal();
            let climber = |index| Climber::new(goal.clone(), &[args.seed.into(), index as u64]);
            climbs::run(args.count.into(), climber, args.effort.into(), print)
        }
        question => {
            let orders = vec![args.order(question); args.count.into()];
            let passes = args.effort.div_ceil(poses::EFFORT) as usize;
            poses::run(&orders, |order, _| order.clone(), args.seed.into(), passes, print)
        }
    }
}

impl Args {
    fn goal(&self) -> Goal {
        let Some(sight) = self.sight else { refuse("an escape needs a --sight") };
        let ideas = Vec::from_iter(self.idea.iter().map(|&idea| match idea {
            AnyIdea::OfEscape(idea) => idea,
            AnyIdea::OfCatch(_) => refuse(&format!("only a catch has a {idea}: add --ask catch")),
        }));
        Goal::new(sight, &ideas, self.cells_in(20..=30, Goal::ANY_SIZE)).polished(self.polish)
    }

    fn order(&self, question: Question) -> Order {
        if self.sight.is_some() {
            refuse(&format!("a {question} has no sight: leave out --sight"));
        }
        let tactic = |&idea: &AnyIdea| match idea {
            AnyIdea::OfCatch(tactic) => tactic,
            AnyIdea::OfEscape(_) => {
                refuse(&format!("no catch has a {idea}: use herd, wait or retreat"))
            }
        };
        let theme = match self.idea[..] {
            [] => Theme::Any,
            _ if question == Question::Catch => {
                Theme::Tactics(self.idea.iter().map(tactic).collect())
            }
            [AnyIdea::OfEscape(idea)] => Theme::Idea(idea),
            _ => refuse(&format!("a {question} takes one --idea: lure, tempo, lasso or fork")),
        };
        let cells = self.cells_in(Order::CELLS, Order::USUAL_CELLS);
        Order { theme, polish: self.polish, ..Order::any(question, cells) }
    }

    fn cells_in(&self, allowed: RangeInclusive<usize>, usual: usize) -> usize {
        let cells = self.cells.unwrap_or(usual);
        if !allowed.contains(&cells) {
            refuse(&format!(
                "invalid value '{cells}' for '--cells <N>': {cells} is not in {allowed:?}"
            ));
        }
        cells
    }
}
