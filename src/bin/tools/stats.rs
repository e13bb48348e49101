//! `tools stats`: counts and histograms for each bucket of a catalogue, or for a pack.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::Write;

use anyhow::Result;
use hex_chase::chase::{
    Catalogue, DeepCatalogue, DeepEntry, Difficulty, Grade, QuestionCatalogue, QuestionEntry,
};
use hex_chase::pack::Listing;

use crate::choice::mix::{self, Traits};
use crate::choice::{question_mix, shape};
use crate::report::{Report, guard_or_question, ideas_in_words};
use crate::search;
use crate::source::{Rounds, Source};

/// The bar of a value that every round has.
const FULL_BAR: usize = 50;

pub fn run(source: &Source, out: &mut impl Write) -> Result<()> {
    let rounds = source.rounds()?;
    writeln!(out, "{source}")?;
    match rounds {
        Rounds::Seeded(catalogue) => of_seeds(&catalogue, out),
        Rounds::Deep(catalogue) => of_deep_rounds(&catalogue, out),
        Rounds::Questions(catalogue) => of_questions(&catalogue, source, out),
        Rounds::Pack(listing) => of_pack(&listing, out),
    }
}

fn of_pack(Listing { title, rounds }: &Listing, out: &mut impl Write) -> Result<()> {
    let labels = search::in_order(rounds, |listed| {
        let report = Report::of(listed.id, true);
        let puzzle = &report.puzzle;
        let (sight, ideas) = report.sight_and_ideas();
        let lacking = if puzzle.question().is_escape() { "no escape" } else { "none" };
        let [par, sight] =
            [report.grades.par(), sight].map(|it| it.map_or(lacking.to_owned(), padded));
        let cells = padded(puzzle.map().cells().len());
        [guard_or_question(puzzle), cells, par, sight, ideas_in_words(&ideas)]
    });
    let title = if title.is_empty() { "pack" } else { title };
    let has_questions = rounds.iter().any(|it| !it.id.question().is_escape());
    let kind = if has_questions { "guard or question" } else { "guard" };
    histograms(title, [kind, "cells", "par", "sight", "ideas"], &Vec::from_iter(labels), out)
}

fn of_seeds(catalogue: &Catalogue, out: &mut impl Write) -> Result<()> {
    for difficulty in Difficulty::ALL {
        let labels = search::over_bucket(catalogue, difficulty, |entry, round| {
            let chances = Grade::of(round.puzzle()).chances;
            [
                padded(round.puzzle().map().cells().len()),
                padded(entry.par),
                padded(entry.feints),
                tenth(chances.obvious()),
                tenth(chances.backer),
            ]
        });
        let measures = ["cells", "par", "feints", "obvious chance", "backer's chance"];
        histograms(&difficulty.to_string(), measures, &labels.collect::<Vec<_>>(), out)?;
    }
    Ok(())
}

fn of_deep_rounds(catalogue: &DeepCatalogue, out: &mut impl Write) -> Result<()> {
    let labels = |entry: &DeepEntry| {
        let cells = entry.code().puzzle().map().cells().len();
        [padded(cells), padded(entry.par), padded(entry.setup), ideas_in_words(&entry.ideas)]
    };
    for bucket in catalogue.buckets() {
        let labels: Vec<_> = bucket.entries.iter().map(labels).collect();
        let title = format!("sight {}", bucket.sight);
        histograms(&title, ["cells", "par", "setup", "ideas"], &labels, out)?;
    }
    let rounds = Traits::of_all(catalogue);
    writeln!(out, "\nin all: {} rounds", rounds.len())?;
    for (_, feature) in mix::QUOTAS {
        writeln!(out, "  {:>6} have {feature}", feature.count(&rounds))?;
    }
    let (ideas, count) = mix::commonest_ideas(&rounds);
    Ok(writeln!(out, "  {count:>6} have the commonest list of ideas: {}", ideas_in_words(ideas))?)
}

fn of_questions(
    catalogue: &QuestionCatalogue,
    source: &Source,
    out: &mut impl Write,
) -> Result<()> {
    let labels = |entry: &QuestionEntry| {
        let report = Report::of_code(entry.code());
        let cells = padded(report.puzzle.map().cells().len());
        [cells, padded(entry.par), padded(entry.depth), ideas_in_words(&report.sight_and_ideas().1)]
    };
    let mut rounds = Vec::new();
    for (question, level, entries) in catalogue.buckets().filter(|it| source.asks(it.0)) {
        let labels = Vec::from_iter(search::in_order(entries, labels));
        histograms(
            &format!("{question}, {level}"),
            ["cells", "par", "depth", "ideas"],
            &labels,
            out,
        )?;
        rounds.extend(entries.iter().map(|entry| entry.code().puzzle()));
    }
    let mix = question_mix::Mix::of(&rounds);
    let symmetrical = rounds.iter().filter(|it| shape::is_symmetrical(it.map())).count();
    writeln!(out, "\nin all: {} rounds", rounds.len())?;
    writeln!(out, "  {:>6} cells are in the median map", mix.median_cells)?;
    writeln!(out, "  {symmetrical:>6} have a symmetrical map")?;
    if let Some((ideas, count)) = &mix.commonest_ideas {
        writeln!(out, "  {:>6} catches need no wait", mix.without_wait)?;
        writeln!(
            out,
            "  {count:>6} catches have the commonest list of ideas: {}",
            ideas_in_words(ideas)
        )?;
    }
    Ok(())
}

/// `labels` has a row for each round, and in it a label for each measure.
fn histograms<const N: usize>(
    title: &str,
    measures: [&str; N],
    labels: &[[String; N]],
    out: &mut impl Write,
) -> Result<()> {
    writeln!(out, "\n{title}: {} rounds", labels.len())?;
    for (column, measure) in measures.into_iter().enumerate() {
        let mut counts = BTreeMap::<&str, usize>::new();
        labels.iter().for_each(|row| *counts.entry(&row[column]).or_default() += 1);
        let width = counts.keys().map(|label| label.len()).fold(7, usize::max);
        writeln!(out, "  {measure}")?;
        for (label, count) in counts {
            let bar = "#".repeat((count * FULL_BAR).div_ceil(labels.len()));
            writeln!(out, "    {label:>width$} {count:>6} {bar}")?;
        }
    }
    Ok(())
}

/// A number whose label sorts in order.
fn padded(number: impl Display) -> String {
    format!("{number:2}")
}

/// The tenth that a chance falls in, with its upper end included. Exactly 0 stands apart.
fn tenth(chance: f64) -> String {
    if chance == 0.0 {
        return "0".to_owned();
    }
    let upper = (chance * 10.0 - 1e-9).ceil().max(1.0);
    format!("{:.1}-{:.1}", (upper - 1.0) / 10.0, upper / 10.0)
}
