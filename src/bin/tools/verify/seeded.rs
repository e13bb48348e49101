//! Regenerates and regrades every round of a catalogue of seeds.

use std::collections::HashSet;

use anyhow::{Context, Result, ensure};
use hex_chase::chase::{Catalogue, Difficulty, Entry, Grade, Round, check_promises, generate};

use crate::choice::{Candidate, Kind, Recipe, Shape};
use crate::search;

/// Reports each fault, and returns the number of rounds.
pub fn check(catalogue: &Catalogue, mut report: impl FnMut(String)) -> usize {
    let mut maps = HashSet::new();
    for difficulty in Difficulty::ALL {
        check_bucket(catalogue, difficulty, &mut maps, &mut report);
    }
    Difficulty::ALL.iter().map(|&level| catalogue.entries(level).len()).sum()
}

/// Reports each faulty round, and a wrong mix of sound ones. `maps` gathers those seen so far.
fn check_bucket(
    catalogue: &Catalogue,
    difficulty: Difficulty,
    maps: &mut HashSet<Shape>,
    mut report: impl FnMut(String),
) {
    let (mut last_place, mut others) = (None, 0);
    let mut check_in_turn = |candidate: Candidate| {
        others += usize::from(candidate.kind == Kind::Other);
        ensure!(maps.insert(candidate.shape), "its map is in the catalogue twice");
        let before = last_place.replace(candidate.place);
        ensure!(before < last_place, "it is gentler than the round before it");
        Ok(())
    };
    let verdicts = search::over_bucket(catalogue, difficulty, |entry, round| {
        (entry.seed, check_alone(entry, &round))
    });
    for (seed, verdict) in verdicts {
        if let Err(fault) = verdict.and_then(&mut check_in_turn) {
            report(format!("{difficulty} seed {seed}: {fault}"));
        }
    }
    let (recipe, size) = (Recipe::of(difficulty), catalogue.entries(difficulty).len());
    let quota = recipe.quota(size);
    if size - others < quota {
        let (found, kind) = (size - others, recipe.main_kind_in_words());
        report(format!(
            "{difficulty}: it needs {quota} of the rounds that {kind}, and has {found}"
        ));
    }
}

fn check_alone(entry: &Entry, round: &Round) -> Result<Candidate> {
    let grade = Grade::of(round.puzzle());
    check_promises(round, &grade)?;
    ensure!(
        grade.feints == Some(entry.feints.into()),
        "its stored count of {} feints is wrong",
        entry.feints
    );
    let regenerated = generate(entry.seed, round.puzzle().difficulty());
    ensure!(*round == regenerated, "its seed generates another round");
    Candidate::of(round, &grade).context("its grade does not fit the bucket")
}
