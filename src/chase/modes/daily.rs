//! The daily rounds: one for each difficulty and date, the same for everyone.

use crate::chase::catalogue::Seeds;
use crate::chase::generate::generate;
use crate::chase::play::{Round, RoundId};
use crate::chase::rules::Difficulty;
use crate::day::Day;
use crate::rng::Rng;

/// Sets the dailies' shuffle apart from every other stream of random numbers.
const KEY: u64 = u64::from_be_bytes(*b"dailies.");

impl Day {
    /// The seed of the day's round. The days walk a fixed shuffle of the built-in catalogue, so
    /// none comes again until its bucket is used up. A build without one takes the day's number.
    pub fn seed(self, difficulty: Difficulty) -> u32 {
        let Some(seeds) = Seeds::embedded() else { return self.0 };
        let order = Rng::keyed(&[KEY, difficulty as u64]).shuffled(seeds.bucket(difficulty));
        *order[self.0 as usize % order.len()]
    }

    /// The date whose daily a round is, if that is today somewhere.
    pub fn of_daily(round: RoundId, today: Self) -> Option<Self> {
        let RoundId::Seeded(seed, difficulty) = round else { return None };
        today.in_any_zone().into_iter().find(|day| day.seed(difficulty) == seed)
    }

    pub fn round(self, difficulty: Difficulty) -> Round {
        generate(self.seed(difficulty), difficulty)
    }
}
