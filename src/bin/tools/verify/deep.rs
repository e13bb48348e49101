//! Regrades every round of a deep catalogue.

use anyhow::{Result, ensure};
use hex_chase::chase::{DeepCatalogue, DeepEntry, Depth, Grade, check_deep_promises};

use crate::choice::likeness::Met;
use crate::choice::mix::{self, Traits};
use crate::search;

/// Reports each fault, and returns the number of rounds.
pub fn check(catalogue: &DeepCatalogue, mut report: impl FnMut(String)) -> usize {
    let (mut met, mut last_place) = (Met::default(), None);
    let mut check_in_turn = |sight: u8, entry: &DeepEntry| {
        ensure!(
            met.insert(entry.code().puzzle().map()),
            "its map is an earlier one, or that with a small change"
        );
        let before = last_place.replace((sight, entry.place()));
        ensure!(before < last_place, "it is gentler than the round before it");
        Ok(())
    };
    let verdicts = search::in_order(catalogue.entries(), |(sight, entry)| {
        (sight, entry, check_alone(sight, entry))
    });
    for (sight, entry, verdict) in verdicts {
        if let Err(fault) = verdict.and_then(|()| check_in_turn(sight, entry)) {
            report(format!("sight {sight}, map {}: {fault}", entry.code()));
        }
    }
    let rounds = Traits::of_all(catalogue);
    mix::faults(&rounds).into_iter().for_each(report);
    rounds.len()
}

fn check_alone(sight: u8, entry: &DeepEntry) -> Result<()> {
    let code = entry.code();
    let puzzle = code.puzzle();
    let depth = Depth::of(&puzzle);
    check_deep_promises(&puzzle, &Grade::of(&puzzle), &depth)?;
    let true_entry = DeepEntry::new(code, &depth);
    ensure!(depth.sight == Some(sight.into()), "it is in the bucket of another sight");
    ensure!(entry.setup == true_entry.setup, "its stored setup of {} is wrong", entry.setup);
    ensure!(entry.ideas == true_entry.ideas, "its stored ideas are wrong");
    Ok(())
}
