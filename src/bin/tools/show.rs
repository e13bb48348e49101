//! `tools show`: one round with its grade and solution.

use std::io::Write;

use anyhow::{Result, bail, ensure};
use hex_chase::chase::{Difficulty, MapCode, generate_graded};
use hex_chase::seed;

use crate::diagram::{self, svg};
use crate::json;
use crate::report::{Report, ideas_in_words, solution_keys};

#[derive(clap::Args)]
pub struct Args {
    /// 0 to 4294967295
    #[arg(value_parser = seed_and_no_code, allow_negative_numbers = true)]
    #[arg(required_unless_present = "map")]
    seed: Option<u32>,
    /// easy, normal or hard
    #[arg(long, value_name = "D", required_unless_present = "map")]
    difficulty: Option<Difficulty>,
    /// A map code, in place of a seed and a difficulty. It implies --depth
    #[arg(long, value_name = "CODE", conflicts_with_all = ["seed", "difficulty"])]
    map: Option<MapCode>,
    /// Add the setup, the sight, the ideas, the tourer's chance and the map code
    #[arg(long)]
    depth: bool,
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

fn seed_and_no_code(text: &str) -> Result<u32> {
    ensure!(text.parse::<MapCode>().is_err(), "this is a map code: write --map before it");
    Ok(seed::parse(text)?)
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<()> {
    let report = match (args.map, args.seed.zip(args.difficulty)) {
        (Some(code), _) => Report::of_code(code),
        (None, Some((seed, difficulty))) => {
            let (round, grade) = generate_graded(seed, difficulty);
            Report::of_seed(&round, grade, args.depth)
        }
        (None, None) => bail!("name a seed and a difficulty, or a map code"),
    };
    match args.format {
        Format::Json => writeln!(out, "{}", json::round(&report)?)?,
        Format::Svg => {
            let caption = caption(&report);
            let baseline = |line: usize| 535.0 + 22.0 * line as f32;
            let height = baseline(caption.len()) - 1.0;
            svg::open(&format!(r#"width="600" height="{height}""#), (600.0, height), out)?;
            svg::board(&report.puzzle, &report.solution, out)?;
            for (number, line) in caption.iter().enumerate() {
                svg::text((300.0, baseline(number)), 13, line, out)?;
            }
            svg::close(out)?;
        }
        Format::Text => {
            let caption = caption(&report);
            writeln!(out, "{}\n\n{}\n", caption[0], diagram::text(&report.puzzle))?;
            writeln!(out, "T thief, G guard, E exit\n{}", caption[1..].join("\n"))?;
        }
    }
    Ok(())
}

/// The round's name and grade, its chances, any grades of depth, and its solution as keys.
fn caption(report: &Report) -> Vec<String> {
    let Report { seed, relaxed, puzzle, solution, grade, depth, .. } = report;
    let difficulty = puzzle.difficulty();
    let code = MapCode::of(puzzle).map_or("none".to_owned(), |code| code.to_string());
    let escape = match grade.par.zip(grade.feints) {
        Some((par, feints)) => format!("par {par}, feints {feints}"),
        None => "no sure escape".to_owned(),
    };
    let title = match seed {
        Some(seed) => format!("seed {seed}, {difficulty}: {escape}, relaxed {relaxed}"),
        None => format!("map {code}, {difficulty}: {escape}"),
    };

    let chances = grade.chances.named().map(|(player, chance)| format!("{player} {chance:.3}"));
    let mut lines = vec![title, format!("chances: {}", chances.join(", "))];
    if let Some(depth) = depth {
        // The line of chances is as wide as the picture, so the tourer has one of his own.
        let bound = if depth.tourer.is_exact { "" } else { "at least " };
        lines.push(format!("tourer's chance: {bound}{:.3}", depth.tourer.chance));
        lines.extend(depth.setup.zip(depth.sight).map(|(setup, sight)| {
            format!("setup {setup}, sight {sight}, ideas: {}", ideas_in_words(&depth.ideas))
        }));
        lines.extend(seed.map(|_| format!("map: {code}")));
    }
    lines.extend(grade.par.map(|_| format!("solution: {}", solution_keys(puzzle, solution))));
    lines
}
