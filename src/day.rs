//! Dates.

use std::fmt;
use std::ops::Range;

use serde::{Deserialize, Serialize};
use time::{Date, Month, UtcDateTime};

const DAY: f64 = 86_400.0;

/// A date, as the days since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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
        [0, 1, -1].map(|days| self.plus(days))
    }

    /// The date that a text begins with, as it is displayed.
    pub fn at_start_of(text: &str) -> Option<Self> {
        let number = |digits: Range<usize>| text.get(digits)?.parse::<u32>().ok();
        let month = Month::try_from(number(5..7)? as u8).ok()?;
        let date =
            Date::from_calendar_date(number(0..4)? as i32, month, number(8..10)? as u8).ok()?;
        u32::try_from(date.to_julian_day() - UtcDateTime::UNIX_EPOCH.to_julian_day()).ok().map(Self)
    }

    /// It goes no further back than 1970.
    pub fn plus(self, days: i32) -> Self {
        Self(self.0.saturating_add_signed(days))
    }

    /// From 0 for Monday to 6 for Sunday.
    pub fn weekday(self) -> usize {
        self.date().weekday().number_days_from_monday().into()
    }

    /// The year, the month from 1, and the day of the month from 1.
    pub fn parts(self) -> (i32, u8, u8) {
        let (year, month, day) = self.date().to_calendar_date();
        (year, month.into(), day)
    }

    /// Every date of its month.
    pub fn month(self) -> impl Iterator<Item = Self> {
        let date = self.date();
        let days = 1..=i32::from(date.month().length(date.year()));
        days.map(move |day| self.plus(day - i32::from(date.day())))
    }

    fn date(self) -> Date {
        UtcDateTime::UNIX_EPOCH.date().saturating_add(time::Duration::days(self.0.into()))
    }
}

/// As `2026-12-25`.
impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.parts();
        write!(f, "{year}-{month:02}-{day:02}")
    }
}
