//! Dates.

use std::fmt;

use serde::{Deserialize, Serialize};
use time::{Date, UtcDateTime};

const DAY: f64 = 86_400.0;

/// A UTC date, as the days since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Day(pub(crate) u32);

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
}

/// As `2026-12-25`.
impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let date =
            UtcDateTime::UNIX_EPOCH.date().saturating_add(time::Duration::days(self.0.into()));
        write!(f, "{}-{:02}-{:02}", date.year(), u8::from(date.month()), date.day())
    }
}
