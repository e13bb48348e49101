//! The clock of all deadlines. It runs only while a process does, and is stored with the rooms. So
//! an outage costs no player any time, and neither does a change of the system's date.
//!
//! Each process counts on from the stored time by itself, and never lags behind that.

use std::time::{Duration, Instant};

use crate::room::Moment;

/// A crash gives back at most this much more than it took.
const SAVED_EVERY: Duration = Duration::from_secs(1);
/// Getting further ahead of the stored time means that the machine or its disk has stood still.
const LONGEST_LEAD: Duration = Duration::from_secs(2);

pub struct Clock {
    run: Duration,
    stored: Duration,
    read_at: Instant,
}

impl Clock {
    pub fn at(moment: Moment) -> Self {
        let run = Duration::from_millis(moment);
        Self { run, stored: run, read_at: Instant::now() }
    }

    pub fn advance(&mut self, stored: Moment) -> Moment {
        let before = std::mem::replace(&mut self.read_at, Instant::now());
        self.stored = Duration::from_millis(stored);
        self.run =
            (self.run + (self.read_at - before)).clamp(self.stored, self.stored + LONGEST_LEAD);
        self.now()
    }

    pub fn now(&self) -> Moment {
        self.run.as_millis() as Moment
    }

    pub fn is_unsaved(&self) -> bool {
        self.run >= self.stored + SAVED_EVERY
    }
}
