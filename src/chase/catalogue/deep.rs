//! The catalogue of deep rounds, in a bucket for each sight.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::file::{self, CatalogueError, Impossible, MAX_DEEP_ROUNDS};
use crate::chase::climb::promises::{self, LEAST_SIGHT};
use crate::chase::grade::{Depth, Idea};
use crate::chase::rules::MapCode;
use crate::chase::solve;
use crate::envelope::DEEP;

/// The file that `build.rs` checked. It is empty if that was missing or damaged.
static EMBEDDED: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/deep.bin"));

/// A deep round, with the grades by which it can be chosen without solving it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DeepEntry {
    code: [u8; MapCode::BYTES],
    pub par: u8,
    pub setup: u8,
    pub ideas: Vec<Idea>,
}

impl DeepEntry {
    pub fn new(code: MapCode, depth: &Depth) -> Self {
        Self {
            code: code.to_bytes(),
            par: depth.main_line.len().saturating_sub(1) as u8,
            setup: depth.setup.unwrap_or(0) as u8,
            ideas: depth.ideas.clone(),
        }
    }

    pub fn code(&self) -> MapCode {
        MapCode::from_checked_bytes(self.code)
    }

    /// Sorts a bucket, gentlest round first.
    pub fn place(&self) -> impl Ord + use<> {
        (self.setup, self.ideas.len(), self.par, self.code)
    }

    fn check(&self) -> Result<(), Impossible> {
        let puzzle = MapCode::from_bytes(self.code)?.puzzle();
        if !puzzle.question().is_escape() {
            return Err(Impossible::Bucket);
        }
        let par = solve::par(puzzle.rules(), puzzle.start());
        promises::check_layout(&puzzle, par)?;
        if par == Some(self.par.into()) { Ok(()) } else { Err(Impossible::Par(self.par)) }
    }
}

/// The rounds of one sight.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bucket {
    pub sight: u8,
    pub entries: Vec<DeepEntry>,
}

/// Buckets of playable rounds, by rising sight. None is empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeepCatalogue {
    buckets: Vec<Bucket>,
}

impl DeepCatalogue {
    pub const MAX_ROUNDS: usize = MAX_DEEP_ROUNDS;

    /// Checks the buckets, and solves every round.
    pub fn new(buckets: Vec<Bucket>) -> Result<Self, CatalogueError> {
        let size = buckets.iter().map(|bucket| bucket.entries.len()).sum();
        if !(1..=Self::MAX_ROUNDS).contains(&size) {
            return Err(CatalogueError::DeepSize(size));
        }
        let is_in_order = buckets.is_sorted_by(|a, b| a.sight < b.sight);
        let is_bucket = |it: &Bucket| u16::from(it.sight) >= LEAST_SIGHT && !it.entries.is_empty();
        if !is_in_order || !buckets.iter().all(is_bucket) {
            return Err(CatalogueError::DeepPayload);
        }
        for &Bucket { sight, ref entries } in &buckets {
            for (entry, number) in entries.iter().zip(1..) {
                entry.check().map_err(|fault| CatalogueError::DeepRound {
                    sight,
                    number,
                    fault,
                })?;
            }
        }
        Ok(Self { buckets })
    }

    /// The catalogue that was built into the program.
    pub fn embedded() -> Result<Self, CatalogueError> {
        if EMBEDDED.is_empty() {
            Err(CatalogueError::DeepNotEmbedded)
        } else {
            Self::decode(EMBEDDED)
        }
    }

    /// The same as its [entries](Self::entries), or none. To solve them all would hold up the game,
    /// so it trusts the file's checksum, and the tests that have solved them.
    pub fn built_in() -> &'static [(u8, DeepEntry)] {
        static ROUNDS: LazyLock<Vec<(u8, DeepEntry)>> = LazyLock::new(|| {
            let payload = DEEP.open(EMBEDDED).unwrap_or_default();
            let buckets: Vec<Bucket> = file::decode(payload, file::compact()).unwrap_or_default();
            let mut rounds = Vec::new();
            for Bucket { sight, entries } in buckets {
                rounds.extend(entries.into_iter().map(|entry| (sight, entry)));
            }
            rounds
        });
        &ROUNDS
    }

    pub fn decode(file: &[u8]) -> Result<Self, CatalogueError> {
        let buckets = file::decode(DEEP.open(file)?, file::compact());
        Self::new(buckets.ok_or(CatalogueError::DeepPayload)?)
    }

    pub fn encode(&self) -> Vec<u8> {
        DEEP.seal(&file::encode(&self.buckets, file::compact()))
    }

    pub fn buckets(&self) -> &[Bucket] {
        &self.buckets
    }

    /// Every round with its sight, gentlest first.
    pub fn entries(&self) -> impl Iterator<Item = (u8, &DeepEntry)> {
        self.buckets.iter().flat_map(|it| it.entries.iter().map(|entry| (it.sight, entry)))
    }
}
