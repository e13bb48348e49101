//! Deals random rounds: from the catalogue without repeats, or live where there is none.

use super::catalogue::Catalogue;
use super::difficulty::Difficulty;
use super::generator::generate;
use super::round::Round;
use crate::rng::Rng;

/// So many easy rounds are dealt first from the gentlest tenth of the bucket.
const GENTLE_ROUNDS: usize = 3;

/// A shuffled pile of rounds for each difficulty.
pub struct Deck {
    catalogue: Option<Catalogue>,
    /// For each bucket, the indices still to be dealt, last first.
    piles: [Vec<usize>; 3],
    gentle_left: usize,
    rng: Rng,
}

impl Deck {
    /// `entropy` decides the order of the deal.
    pub fn new(catalogue: Option<Catalogue>, entropy: u64) -> Self {
        Self {
            catalogue,
            piles: Default::default(),
            gentle_left: GENTLE_ROUNDS,
            rng: Rng::keyed(&[entropy]),
        }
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
        let mut last_wanted = entries.len() - 1;
        if difficulty == Difficulty::Easy && self.gentle_left > 0 {
            self.gentle_left -= 1;
            last_wanted /= 10;
        }
        // The topmost of the wanted rounds or, when a small bucket has none left, the next gentlest.
        let too_deep_by = |&place: &usize| pile[place].saturating_sub(last_wanted);
        let from_the_top = (0..pile.len()).rev().filter(|&place| is_new(&pile[place]));
        let top = from_the_top.min_by_key(too_deep_by).unwrap_or(0);
        let entry = entries[pile.remove(top)];
        entry.check(difficulty).unwrap_or_else(|_| generate(entry.seed, difficulty))
    }
}
