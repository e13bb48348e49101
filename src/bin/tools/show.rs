//! `tools show`: one round, or each of a pack, with its grade and solution.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use hex_chase::chase::{AskedGrade, Depth, Difficulty, Grade, MapCode, RoundId, moves};
use hex_chase::pack::Listing;
use hex_chase::seed;

use crate::args::refuse;
use crate::diagram::{self, svg};
use crate::report::{Grades, Report, ideas_in_words};
use crate::{json, search};

/// The height of a line of the caption in SVG, and where the first lies under its board.
const LINE: f32 = 22.0;
const FIRST_LINE: f32 = 535.0;

#[derive(clap::Args)]
pub struct Args {
    /// A seed from 0 to 4294967295 or, with no --difficulty, a pack's file or link; - for standard input
    #[arg(value_parser = no_code, allow_negative_numbers = true)]
    #[arg(required_unless_present = "map", value_name = "SEED|FILE")]
    seed: Option<PathBuf>,
    /// The seed's: easy, normal or hard
    #[arg(long, value_name = "D")]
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

fn no_code(text: &str) -> Result<PathBuf> {
    ensure!(text.parse::<MapCode>().is_err(), "this is a map code: write --map before it");
    Ok(text.into())
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<()> {
    let path = args.seed.clone().unwrap_or_default();
    let round = match (args.map, seed::parse(&path.to_string_lossy()), args.difficulty) {
        (Some(code), ..) => RoundId::Mapped(code),
        (_, Ok(seed), Some(difficulty)) => RoundId::Seeded(seed, difficulty),
        (_, _, Some(_)) if path.exists() => refuse("a pack takes no --difficulty"),
        (_, Err(fault), Some(_)) => refuse(&format!("invalid value for '<SEED>': {fault}")),
        (_, Ok(_), None) if !path.exists() => {
            refuse("a seed needs --difficulty easy, normal or hard")
        }
        (_, _, None) => {
            let Listing { title, rounds } = Listing::read(&path)?;
            let shown = search::in_order((1..).zip(&rounds), |(number, listed): (usize, _)| {
                let heading = format!("{number}. {}", listed.name).trim_end().to_owned();
                (Report::of_listed(listed, args.depth), Some(heading))
            });
            return print(&title, shown, args.format, out);
        }
    };
    print("", [(Report::of(round, args.depth), None)].into_iter(), args.format, out)
}

/// Each round may have a heading. An empty title is left out.
fn print(
    title: &str,
    rounds: impl Iterator<Item = (Report, Option<String>)>,
    format: Format,
    out: &mut impl Write,
) -> Result<()> {
    match format {
        Format::Json => rounds
            .into_iter()
            .try_for_each(|(report, _)| anyhow::Ok(writeln!(out, "{}", json::round(&report)?)?)),
        Format::Svg => as_svg(title, rounds, out),
        Format::Text => {
            let mut gap = if title.is_empty() { String::new() } else { format!("{title}\n\n") };
            for (report, heading) in rounds {
                let (caption, heading) = (caption(&report), heading.map(|it| it + "\n"));
                write!(out, "{gap}{}", heading.unwrap_or_default())?;
                writeln!(out, "{}\n\n{}\n", caption[0], diagram::text(&report.puzzle))?;
                writeln!(out, "T thief, G guard, E exit\n{}", caption[1..].join("\n"))?;
                gap = "\n".to_owned();
            }
            Ok(())
        }
    }
}

/// One picture, with each round under the one before.
fn as_svg(
    title: &str,
    rounds: impl Iterator<Item = (Report, Option<String>)>,
    out: &mut impl Write,
) -> Result<()> {
    let (mut body, width) = (Vec::new(), svg::BOARD.0);
    let mut top = if title.is_empty() { 0.0 } else { 2.0 * LINE };
    svg::text_within(width, (width / 2.0, 1.4 * LINE), 22, title, &mut body)?;
    for (report, heading) in rounds {
        let lines = Vec::from_iter(heading.into_iter().chain(caption(&report)));
        let baseline = |line: usize| FIRST_LINE + LINE * line as f32;
        writeln!(body, r#"<g transform="translate(0 {top})">"#)?;
        svg::board(&report.puzzle, report.solution.as_ref(), &mut body)?;
        for (number, line) in lines.iter().enumerate() {
            svg::text((width / 2.0, baseline(number)), 13, line, &mut body)?;
        }
        writeln!(body, "</g>")?;
        top += baseline(lines.len()) - 1.0;
    }
    svg::open(&format!(r#"width="{width}" height="{top}""#), (width, top), out)?;
    out.write_all(&body)?;
    Ok(svg::close(out)?)
}

/// The round's name and grades, and its solution as keys.
fn caption(report: &Report) -> Vec<String> {
    let code = MapCode::of(&report.puzzle).map_or("none".to_owned(), |code| code.to_string());
    let mut lines = match &report.grades {
        Grades::Escape(grade, depth) => escape_caption(report, &code, grade, depth.as_ref()),
        Grades::Asked(grade) => asked_caption(report, &code, grade),
    };
    lines.extend(report.solution.as_ref().map(|it| format!("solution: {}", moves::of(it))));
    lines
}

fn asked_caption(
    Report { puzzle, solution, .. }: &Report,
    code: &str,
    grade: &AskedGrade,
) -> Vec<String> {
    let par = solution
        .as_ref()
        .map_or("no solution".to_owned(), |it| format!("par {}", it.round().par()));
    let mut lines = vec![format!("map {code}, {}: {par}", puzzle.question())];
    lines.push(diagram::task(puzzle.question()).to_owned());
    lines.extend(diagram::hides_exit(puzzle).then(|| "the guard starts on the exit".to_owned()));
    match grade {
        AskedGrade::Catch(grade) => {
            lines.push(format!("chances: hound {:.3}, sentry {:.3}", grade.hound, grade.sentry));
            lines.push(format!("ideas: {}", ideas_in_words(&grade.ideas)));
        }
        AskedGrade::Bridge(grade) if grade.needs_no_change => {
            lines.push("it has a sure escape with no bridge changed".to_owned());
        }
        AskedGrade::Bridge(grade) => {
            let answers = Vec::from_iter(grade.answers.iter().map(|answer| {
                let [a, b] = answer.ends();
                format!("cells {} and {}", a.index(), b.index())
            }));
            lines.push(format!(
                "candidates: {}, answers: {}",
                grade.candidates,
                ideas_in_words(&answers)
            ));
        }
    }
    lines
}

fn escape_caption(
    report: &Report,
    code: &str,
    grade: &Grade,
    depth: Option<&Depth>,
) -> Vec<String> {
    let Report { seed, relaxed, puzzle, .. } = report;
    let difficulty = puzzle.difficulty();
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
    lines
}
