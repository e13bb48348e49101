//! Deals random rounds: from the catalogue without repeats, or live where there is none.

use super::catalogue::Catalogue;
use super::difficulty::Difficulty;
use super::generator::generate;
use super::round::Round;
use crate::rng::Rng;

/// A shuffled pile of rounds for each difficulty.
pub struct Deck {
    catalogue: Option<Catalogue>,
    /// For each bucket, the indices still to be dealt, last first.
    piles: [Vec<usize>; 3],
    rng: Rng,
}

impl Deck {
    /// `entropy` decides the order of the deal.
    pub fn new(catalogue: Option<Catalogue>, entropy: u64) -> Self {
        Self { catalogue, piles: Default::default(), rng: Rng::keyed(&[entropy]) }
    }

    /// The next round. Its seed is not `just_played`, unless the bucket has no other.
    pub fn deal(&mut self, difficulty: Difficulty, just_played: Option<u32>) -> Round {
        let Some(catalogue) = &self.catalogue else {
            return generate(self.rng.next_u32(), difficulty);
        };
        let entries = catalogue.entries(difficulty);
        let is_new = |&index: &usize| Some(entries[index].seed) != just_played;
        let pile = &mut self.piles[difficulty as usize];
        if !pile.iter().any(is_new) {
            *pile = self.rng.shuffled(0..entries.len());
        }
        let top = pile.iter().rposition(is_new).unwrap_or(0);
        catalogue.round(difficulty, pile.remove(top))
    }
}
