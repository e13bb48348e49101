//! The catalogue of seeds, in a bucket for each difficulty.

use std::path::Path;

use super::entry::Entry;
use super::file::{self, CatalogueError};
use crate::chase::play::Round;
use crate::chase::rules::Difficulty;
use crate::envelope::{self, CATALOGUE, DEEP};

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
        let catalogue = Self::unsolved(buckets)?;
        for difficulty in Difficulty::ALL {
            for entry in catalogue.entries(difficulty) {
                let impossible = |fault| CatalogueError::Round(difficulty, entry.seed, fault);
                entry.check(difficulty).map_err(impossible)?;
            }
        }
        Ok(catalogue)
    }

    fn unsolved(buckets: [Vec<Entry>; 3]) -> Result<Self, CatalogueError> {
        for (difficulty, bucket) in Difficulty::ALL.into_iter().zip(&buckets) {
            if !(1..=Self::MAX_PER_DIFFICULTY).contains(&bucket.len()) {
                return Err(CatalogueError::BucketSize(difficulty, bucket.len()));
            }
        }
        Ok(Self { buckets })
    }

    /// The catalogue that was built into the program.
    pub fn embedded() -> Result<Self, CatalogueError> {
        if EMBEDDED.is_empty() { Err(CatalogueError::NotEmbedded) } else { Self::decode(EMBEDDED) }
    }

    /// The same for a [`Deck`](crate::chase::Deck) alone, which checks each round as it deals it. To solve
    /// them all first would keep a phone waiting.
    pub fn embedded_for_dealing() -> Option<Self> {
        buckets(EMBEDDED).and_then(Self::unsolved).ok()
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

    /// The round at an index of [`Self::entries`].
    pub fn round(&self, difficulty: Difficulty, index: usize) -> Round {
        self.entries(difficulty)[index].round(difficulty).expect("`new` checked every entry")
    }
}

fn buckets(file: &[u8]) -> Result<[Vec<Entry>; 3], CatalogueError> {
    if DEEP.marks(file) {
        return Err(CatalogueError::Deep);
    }
    file::decode(CATALOGUE.open(file)?, file::fixed_width()).ok_or(CatalogueError::Payload)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chase::{Deck, generate};

    #[test]
    fn a_deck_generates_the_round_of_an_impossible_entry() {
        let rounds = Difficulty::ALL.map(|difficulty| generate(5, difficulty));
        let buckets = rounds.each_ref().map(|round| {
            let mut entry = Entry::new(round, 0);
            entry.par += 1;
            vec![entry]
        });
        let mut deck = Deck::new(Catalogue::unsolved(buckets).ok(), 0);
        assert_eq!(Difficulty::ALL.map(|difficulty| deck.deal(difficulty, None)), rounds);
    }
}
