//! The clock of all deadlines. It runs only while the server does, and is stored with the rooms. So
//! an outage costs no player any time, and neither does a change of the system's date.

use std::time::{Duration, Instant};

use crate::room::Moment;

/// A longer step means that the machine or its disk stood still, and is not counted in full.
const LONGEST_STEP: Duration = Duration::from_secs(1);
/// A crash gives back at most this much more than it took.
const SAVED_EVERY: Duration = Duration::from_secs(1);

pub struct Clock {
    run: Duration,
    saved: Duration,
    read_at: Instant,
}

impl Clock {
    pub fn at(moment: Moment) -> Self {
        let run = Duration::from_millis(moment);
        Self { run, saved: run, read_at: Instant::now() }
    }

    pub fn advance(&mut self) -> Moment {
        let before = std::mem::replace(&mut self.read_at, Instant::now());
        self.run += (self.read_at - before).min(LONGEST_STEP);
        self.run.as_millis() as Moment
    }

    pub fn is_unsaved(&self) -> bool {
        self.run >= self.saved + SAVED_EVERY
    }

    /// What to store.
    pub fn save(&mut self) -> Moment {
        self.saved = self.run;
        self.run.as_millis() as Moment
    }
}
