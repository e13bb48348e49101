//! `tools show`: one round with its grade and solution.

use std::io::Write;

use anyhow::Result;
use hex_chase::chase::{Chances, Difficulty, Grade, Round, generate};
use hex_chase::hex::Direction;
use hex_chase::seed;

use crate::{diagram, json};

#[derive(clap::Args)]
pub struct Args {
    /// 0 to 4294967295
    #[arg(value_parser = seed::parse, allow_negative_numbers = true)]
    seed: u32,
    /// easy, normal or hard
    #[arg(long, value_name = "D")]
    difficulty: Difficulty,
    /// How to print the round
    #[arg(long, value_enum, ignore_case = true, default_value = "text")]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Svg,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<()> {
    let round = generate(args.seed, args.difficulty);
    match args.format {
        Format::Json => writeln!(out, "{}", json::round(&round)?)?,
        Format::Svg => diagram::svg(&round, &caption(&round), out)?,
        Format::Text => {
            let [title, details @ ..] = caption(&round);
            writeln!(out, "{title}\n\n{}\n", diagram::text(round.puzzle()))?;
            writeln!(out, "T thief, G guard, E exit\n{}", details.join("\n"))?;
        }
    }
    Ok(())
}

/// The round's name and grade, its chances, and its solution as keys.
fn caption(round: &Round) -> [String; 3] {
    let puzzle = round.puzzle();
    let grade = Grade::of(puzzle);
    let (seed, difficulty, par) = (round.seed(), puzzle.difficulty(), round.par());
    let feints = grade.feints.unwrap_or_default();
    let Chances { wanderer, runner, dodger, router, backer } = grade.chances;
    let keys: String = diagram::solution_steps(round)
        .filter_map(|(from, to)| puzzle.map().direction(from, to).map(Direction::key))
        .collect();
    [
        format!(
            "seed {seed}, {difficulty}: par {par}, feints {feints}, relaxed {}",
            round.relaxed()
        ),
        format!(
            "chances: wanderer {wanderer:.3}, runner {runner:.3}, dodger {dodger:.3}, \
             router {router:.3}, backer {backer:.3}"
        ),
        format!("solution: {keys}"),
    ]
}
