//! `tools verify`: regenerates and regrades every round of a catalogue.

use std::collections::HashSet;
use std::io::Write;

use anyhow::{Result, ensure};
use hex_chase::chase::{Difficulty, Entry, Grade, Round, check_promises, generate};

use crate::args::Source;
use crate::{note, search};

pub fn run(source: &Source, out: &mut impl Write) -> Result<()> {
    let catalogue = source.load()?;
    let (mut rounds, mut faults) = (0, 0);
    for difficulty in Difficulty::ALL {
        let mut seen = HashSet::new();
        let verdicts = search::over_bucket(&catalogue, difficulty, |entry, round| {
            (entry.seed, check(entry, &round))
        });
        for (seed, verdict) in verdicts {
            rounds += 1;
            let fault = match verdict {
                Err(fault) => fault.to_string(),
                Ok(()) if !seen.insert(seed) => "it is in the bucket twice".to_owned(),
                Ok(()) => continue,
            };
            faults += 1;
            note(&format!("{difficulty} seed {seed}: {fault}"));
        }
    }
    ensure!(faults == 0, "{source}: {faults} of {rounds} rounds are faulty");
    Ok(writeln!(out, "{source}: all {rounds} rounds are sound")?)
}

fn check(entry: &Entry, round: &Round) -> Result<()> {
    let grade = Grade::of(round.puzzle());
    check_promises(round, &grade)?;
    ensure!(grade.par == Some(entry.par.into()), "its stored par of {} is wrong", entry.par);
    ensure!(
        grade.feints == Some(entry.feints.into()),
        "its stored count of {} feints is wrong",
        entry.feints
    );
    let regenerated = generate(entry.seed, round.puzzle().difficulty());
    ensure!(*round == regenerated, "its seed generates another round");
    Ok(())
}
