//! `tools show`: one round with its grade and solution.

use std::io::Write;

use anyhow::Result;
use hex_chase::chase::{Chances, Difficulty, Grade, Round, generate_graded};
use hex_chase::seed;

use crate::diagram::{self, svg};
use crate::json;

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
    let (round, grade) = generate_graded(args.seed, args.difficulty);
    match args.format {
        Format::Json => writeln!(out, "{}", json::round(&round, grade)?)?,
        Format::Svg => {
            svg::open(r#"width="600" height="600""#, (600.0, 600.0), out)?;
            svg::board(round.puzzle(), &round.solution(), out)?;
            for (y, line) in [535.0, 557.0, 579.0].into_iter().zip(caption(&round, grade)) {
                svg::text((300.0, y), 13, &line, out)?;
            }
            svg::close(out)?;
        }
        Format::Text => {
            let [title, details @ ..] = caption(&round, grade);
            writeln!(out, "{title}\n\n{}\n", diagram::text(round.puzzle()))?;
            writeln!(out, "T thief, G guard, E exit\n{}", details.join("\n"))?;
        }
    }
    Ok(())
}

/// The round's name and grade, its chances, and its solution as keys.
fn caption(round: &Round, grade: Grade) -> [String; 3] {
    let puzzle = round.puzzle();
    let (seed, difficulty, par) = (round.seed(), puzzle.difficulty(), round.par());
    let feints = grade.feints.unwrap_or_default();
    let Chances { wanderer, runner, dodger, router, backer } = grade.chances;
    [
        format!(
            "seed {seed}, {difficulty}: par {par}, feints {feints}, relaxed {}",
            round.relaxed()
        ),
        format!(
            "chances: wanderer {wanderer:.3}, runner {runner:.3}, dodger {dodger:.3}, \
             router {router:.3}, backer {backer:.3}"
        ),
        format!("solution: {}", diagram::solution_keys(round)),
    ]
}
