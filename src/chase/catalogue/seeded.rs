//! The catalogue of seeds, in a bucket for each difficulty.

use std::path::Path;

use super::entry::Entry;
use super::file::{self, CatalogueError};
use super::seeds::Seeds;
use crate::chase::play::Round;
use crate::chase::rules::Difficulty;
use crate::envelope::{self, CATALOGUE, DEEP, QUESTIONS};

/// The file that `build.rs` checked. It is empty if that was missing or damaged.
static EMBEDDED: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/catalogue.bin"));

/// A bucket of playable rounds for each difficulty. None is empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Catalogue {
    buckets: [Vec<Entry>; 3],
}

impl Catalogue {
    pub const MAX_PER_DIFFICULTY: usize = file::MAX_PER_DIFFICULTY;

    /// Checks the buckets, which come easiest first.
    pub fn new(buckets: [Vec<Entry>; 3]) -> Result<Self, CatalogueError> {
        for (difficulty, bucket) in Difficulty::ALL.into_iter().zip(&buckets) {
            if !(1..=Self::MAX_PER_DIFFICULTY).contains(&bucket.len()) {
                return Err(CatalogueError::BucketSize(difficulty, bucket.len()));
            }
        }
        for (difficulty, bucket) in Difficulty::ALL.into_iter().zip(&buckets) {
            for entry in bucket {
                let impossible = |fault| CatalogueError::Round(difficulty, entry.seed, fault);
                entry.check(difficulty).map_err(impossible)?;
            }
        }
        Ok(Self { buckets })
    }

    /// The catalogue that was built into the program.
    pub fn embedded() -> Result<Self, CatalogueError> {
        if EMBEDDED.is_empty() { Err(CatalogueError::NotEmbedded) } else { Self::decode(EMBEDDED) }
    }

    /// Reads a catalogue file.
    pub fn read(path: &Path) -> Result<Self, CatalogueError> {
        Self::decode(&envelope::read(path)?)
    }

    /// Reads the bytes of a catalogue file.
    pub fn decode(file: &[u8]) -> Result<Self, CatalogueError> {
        Self::new(buckets(file)?)
    }

    /// The bytes of a catalogue file.
    pub fn encode(&self) -> Vec<u8> {
        CATALOGUE.seal(&file::encode(&self.buckets, file::fixed_width()))
    }

    /// One bucket, gentlest round first.
    pub fn entries(&self, difficulty: Difficulty) -> &[Entry] {
        &self.buckets[difficulty as usize]
    }

    pub fn seeds(&self) -> Seeds {
        Seeds(self.buckets.each_ref().map(|it| it.iter().map(|entry| entry.seed).collect()))
    }

    /// The round at an index of [`Self::entries`].
    pub fn round(&self, difficulty: Difficulty, index: usize) -> Round {
        self.entries(difficulty)[index].round(difficulty).expect("`new` checked every entry")
    }
}

fn buckets(file: &[u8]) -> Result<[Vec<Entry>; 3], CatalogueError> {
    if DEEP.marks(file) {
        return Err(CatalogueError::Deep);
    } else if QUESTIONS.marks(file) {
        return Err(CatalogueError::Questions);
    }
    file::decode(CATALOGUE.open(file)?, file::fixed_width()).ok_or(CatalogueError::Payload)
}
