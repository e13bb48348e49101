//! The climbs for a deep catalogue.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail};
use hex_chase::chase::{Bucket, Climber, DeepCatalogue, DeepEntry, Depth};

use super::{Made, progress_bar};
use crate::choice::mix::{self, Traits};
use crate::climbs;

/// Sets the catalogue's climbs apart from those of `tools climb`, whose seeds have 32 bits.
const KEY: u64 = u64::from_be_bytes(*b"deep.bin");
/// The most steps for one round. The hardest order takes a small part of this.
const EFFORT: u64 = 50_000_000;

pub fn search(count: usize) -> Result<Made> {
    let progress = progress_bar("deep", count as u64, "rounds")?;
    let mut by_sight = BTreeMap::<u8, Vec<DeepEntry>>::new();
    let climber = |index| Climber::new(mix::order(index), &[KEY, index as u64]);
    climbs::run(count, climber, EFFORT, |code| {
        let depth = Depth::of(&code.puzzle());
        let sight = depth.sight.context("a climbed round has no sure escape")?;
        by_sight.entry(sight as u8).or_default().push(DeepEntry::new(code, &depth));
        progress.inc(1);
        Ok(())
    })?;

    let bucket = |(sight, mut entries): (u8, Vec<DeepEntry>)| {
        entries.sort_by_key(DeepEntry::place);
        Bucket { sight, entries }
    };
    let catalogue = DeepCatalogue::new(by_sight.into_iter().map(bucket).collect())?;
    if let Some(fault) = mix::faults(&Traits::of_all(&catalogue)).first() {
        bail!("the climbs gave a wrong mix: {fault}. Nothing was written");
    }
    Ok(Made { bytes: catalogue.encode(), summary: format!("{count} deep rounds") })
}
