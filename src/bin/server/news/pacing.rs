//! Keeps one person from flooding the others in a room with its state.
//!
//! Shots come only by turns. But anyone can come, go or change his name a hundred times a second,
//! and that would fill a slow player's line. Past a few such changes, the others get one state a second.

use std::collections::HashSet;
use std::num::NonZeroU32;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use hex_chase::planes::protocol::RoomCode;

const STATES: Quota = Quota::per_second(NonZeroU32::MIN).allow_burst(NonZeroU32::new(20).unwrap());

pub struct Pacing {
    limiter: DefaultKeyedRateLimiter<RoomCode>,
    /// The rooms in which someone has yet to get the latest state.
    owed: HashSet<RoomCode>,
}

impl Default for Pacing {
    fn default() -> Self {
        Self { limiter: RateLimiter::keyed(STATES), owed: HashSet::new() }
    }
}

impl Pacing {
    /// Whether everyone may be told now. If not, the room will be among those [due](Self::take_due).
    pub fn allows(&mut self, code: RoomCode) -> bool {
        let is_allowed = self.limiter.check_key(&code).is_ok();
        if !is_allowed {
            self.owed.insert(code);
        }
        is_allowed
    }

    pub fn take_due(&mut self) -> Vec<RoomCode> {
        self.limiter.retain_recent();
        self.owed.extract_if(|code| self.limiter.check_key(code).is_ok()).collect()
    }
}
