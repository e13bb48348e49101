//! The clock of all deadlines. It runs only while a process does, and is stored with the rooms. So
//! an outage costs no player any time, and neither does a change of the system's date.
//!
//! Each process counts on from the stored time by itself, and catches up with any later time that
//! it learns of.

use std::time::{Duration, Instant, SystemTime};

use parking_lot::Mutex;

use crate::room::Moment;

/// A crash gives back about this much more than it took.
const SAVED_EVERY: Duration = Duration::from_secs(1);
/// Getting further ahead of the stored time means that the machine or its disk has stood still.
const LONGEST_LEAD: Duration = Duration::from_secs(2);

pub struct Clock(Mutex<Reading>);

struct Reading {
    run: Duration,
    stored: Duration,
    taken_at: Instant,
}

impl Clock {
    pub fn at(moment: Moment) -> Self {
        let run = Duration::from_millis(moment);
        Self(Mutex::new(Reading { run, stored: run, taken_at: Instant::now() }))
    }

    pub fn now(&self) -> Moment {
        self.catch_up(0)
    }

    /// Returns the time, once it has heard that another process has reached a moment.
    pub fn catch_up(&self, reached: Moment) -> Moment {
        let mut reading = self.0.lock();
        let before = std::mem::replace(&mut reading.taken_at, Instant::now());
        let run = (reading.run + (reading.taken_at - before)).max(Duration::from_millis(reached));
        reading.run = run.clamp(reading.stored, reading.stored + LONGEST_LEAD);
        reading.run.as_millis() as Moment
    }

    pub fn set_stored(&self, stored: Moment) {
        // The time until now is counted under the old limit, so that a standstill is not made up for.
        self.now();
        self.0.lock().stored = Duration::from_millis(stored);
    }

    pub fn is_unsaved(&self) -> bool {
        self.now();
        let reading = self.0.lock();
        reading.run >= reading.stored + SAVED_EVERY
    }
}

/// Seconds since 1970, by the system's date.
pub fn utc() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |it| it.as_secs())
}
