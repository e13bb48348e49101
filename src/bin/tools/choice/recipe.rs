//! The mix of rounds in each bucket, so that no one trick carries a player through it.

use hex_chase::chase::{Bounds, Difficulty};

/// The two kinds of round in a bucket. One that fits both is of the main kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The kind of which the bucket holds a quota at least.
    Main,
    Other,
}

/// What a bucket is made of.
#[derive(Clone, Copy)]
pub struct Recipe(Difficulty);

impl Recipe {
    pub fn of(difficulty: Difficulty) -> Self {
        Self(difficulty)
    }

    /// The kind of a round with this grade, or none if it does not belong in the bucket.
    pub fn kind(self, par: u16, feints: u16, backer: f64) -> Option<Kind> {
        let backer_held_to = |ceiling| Bounds::at_most(ceiling).contain(backer);
        let (admitted, main, other) = match self.0 {
            Difficulty::Easy => (par <= 7, feints == 0, feints == 1),
            Difficulty::Normal => (feints >= 1, backer_held_to(0.50), feints >= 2),
            Difficulty::Hard => (feints >= 1, backer_held_to(0.25), feints >= 3),
        };
        (admitted && (main || other)).then_some(if main { Kind::Main } else { Kind::Other })
    }

    /// The fewest rounds of the main kind in a bucket of this size.
    pub fn quota(self, size: usize) -> usize {
        match self.0 {
            Difficulty::Easy | Difficulty::Normal => size.div_ceil(2),
            Difficulty::Hard => (2 * size).div_ceil(3),
        }
    }

    /// Finishes the phrase "rounds that".
    pub fn main_kind_in_words(self) -> &'static str {
        match self.0 {
            Difficulty::Easy => "need no feint and have a par of 7 or less",
            Difficulty::Normal => "need a feint and hold the backer to 0.50",
            Difficulty::Hard => "need a feint and hold the backer to 0.25",
        }
    }
}
