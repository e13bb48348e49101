//! The daily rounds: one for each difficulty and UTC date, the same for everyone.

use crate::chase::catalogue::Catalogue;
use crate::chase::generate::generate;
use crate::chase::play::Round;
use crate::chase::rules::Difficulty;
use crate::day::Day;
use crate::rng::Rng;

/// Sets the dailies' shuffle apart from every other stream of random numbers.
const KEY: u64 = u64::from_be_bytes(*b"dailies.");

impl Day {
    /// The day's rounds, easiest first. They walk a fixed shuffle of the built-in catalogue, so
    /// none comes again until its bucket is used up. A build without one generates them.
    pub fn rounds(self) -> [Round; 3] {
        let catalogue = Catalogue::embedded_for_dealing();
        Difficulty::ALL.map(|difficulty| {
            let Some(catalogue) = &catalogue else { return generate(self.0, difficulty) };
            let entries = catalogue.entries(difficulty);
            let order = Rng::keyed(&[KEY, difficulty as u64]).shuffled(entries);
            order[self.0 as usize % order.len()].dealt(difficulty)
        })
    }
}
