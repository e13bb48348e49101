//! The daily rounds: one for each difficulty and UTC date, the same for everyone.

use std::fmt;

use serde::{Deserialize, Serialize};
use time::{Date, UtcDateTime};

use super::catalogue::Catalogue;
use super::difficulty::Difficulty;
use super::generator::generate;
use super::round::Round;
use crate::rng::Rng;

const DAY: f64 = 86_400.0;
/// Sets the dailies' shuffle apart from every other stream of random numbers.
const KEY: u64 = u64::from_be_bytes(*b"dailies.");

/// A UTC date, as the days since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Day(u32);

impl Day {
    /// The date at so many seconds since 1970. A clock outside 1970 to 9999 shows the nearer end.
    pub fn at(utc: f64) -> Self {
        let last = Date::MAX.to_julian_day() - UtcDateTime::UNIX_EPOCH.to_julian_day();
        Self(((utc / DAY) as u32).min(last.unsigned_abs()))
    }

    /// The seconds from such a time until the next midnight.
    pub fn seconds_left(utc: f64) -> f64 {
        DAY - utc.rem_euclid(DAY)
    }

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

/// As `2026-12-25`.
impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let date =
            UtcDateTime::UNIX_EPOCH.date().saturating_add(time::Duration::days(self.0.into()));
        write!(f, "{}-{:02}-{:02}", date.year(), u8::from(date.month()), date.day())
    }
}
