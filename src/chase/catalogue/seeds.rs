//! A catalogue as its seeds and two grades, which is all that the game needs of it.
//!
//! A seed's round is generated in a few milliseconds, and the seeds are an eighth of the download
//! that the whole catalogue would be.

use crate::chase::rules::Difficulty;

/// `build.rs` takes them from the catalogue. They are empty if that was missing or damaged.
const EMBEDDED: [&[u32]; 3] = include!(concat!(env!("OUT_DIR"), "/seeds.rs"));
/// For each of those seeds, 16 times its par plus its feints.
const GRADES: [&[u8]; 3] = include!(concat!(env!("OUT_DIR"), "/grades.rs"));

/// A bucket for each difficulty. None is empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seeds(pub(super) [Vec<u32>; 3]);

impl Seeds {
    /// Those of the catalogue that was built into the program.
    pub fn embedded() -> Option<Self> {
        EMBEDDED.iter().all(|bucket| !bucket.is_empty()).then(|| Self(EMBEDDED.map(Vec::from)))
    }

    /// Each seed of a built-in bucket, with its par and its feints.
    pub fn built_in(difficulty: Difficulty) -> impl Iterator<Item = (u32, u8, u8)> {
        let rounds = EMBEDDED[difficulty as usize].iter().zip(GRADES[difficulty as usize]);
        rounds.map(|(&seed, grades)| (seed, grades / 16, grades % 16))
    }

    /// The gentlest round comes first.
    pub fn bucket(&self, difficulty: Difficulty) -> &[u32] {
        &self.0[difficulty as usize]
    }
}
