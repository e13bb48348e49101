//! Dates.

use std::fmt;

use serde::{Deserialize, Serialize};
use time::{Date, UtcDateTime};

const DAY: f64 = 86_400.0;

/// A date, as the days since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Day(pub(crate) u32);

impl Day {
    /// The date of a clock that shows so many seconds since 1970. One outside 1970 to 9999 shows
    /// the nearer end.
    pub fn at(time: f64) -> Self {
        let last = Date::MAX.to_julian_day() - UtcDateTime::UNIX_EPOCH.to_julian_day();
        Self(((time / DAY) as u32).min(last.unsigned_abs()))
    }

    /// The seconds from such a time until the next midnight.
    pub fn seconds_left(time: f64) -> f64 {
        DAY - time.rem_euclid(DAY)
    }

    /// This date, and then those that it may be in other time zones.
    pub fn in_any_zone(self) -> [Self; 3] {
        [self.0, self.0.saturating_add(1), self.0.saturating_sub(1)].map(Self)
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
