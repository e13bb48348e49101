//! The connections that are in a room, on any process. They are stored with it, so whoever changes
//! the room knows whom to tell.

use serde::{Deserialize, Serialize};

use super::Room;
use super::time::Now;

/// Where a client can be reached.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Address {
    pub process: u64,
    pub connection: u64,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Attendee {
    pub address: Address,
    pub account: u64,
    pub is_watching: bool,
}

impl Room {
    pub fn attendees(&self) -> &[Attendee] {
        &self.attendees
    }

    pub fn attendee(&self, connection: u64) -> Option<Attendee> {
        self.attendees.iter().copied().find(|it| it.address.connection == connection)
    }

    pub fn spectators(&self) -> Vec<Attendee> {
        self.attendees.iter().copied().filter(|it| it.is_watching).collect()
    }

    /// The processes that have someone in it, each once.
    pub fn processes(&self) -> Vec<u64> {
        let mut processes = Vec::from_iter(self.attendees.iter().map(|it| it.address.process));
        processes.sort_unstable();
        processes.dedup();
        processes
    }

    /// Adds a spectator, or a connection of someone who has just been given a seat.
    pub fn admit(&mut self, attendee: Attendee) {
        self.attendees.push(attendee);
        self.count_watchers();
    }

    /// Adds a new connection of a player. Returns whether the others can see any change.
    pub fn connect(&mut self, address: Address, account: u64, now: Now) -> bool {
        self.admit(Attendee { address, account, is_watching: false });
        self.side_of(account).is_some_and(|side| self.set_connected(side, true, now))
    }

    /// Returns whether the others can see any change.
    pub fn disconnect(&mut self, connection: u64, now: Now) -> bool {
        let Some(gone) = self.attendee(connection) else { return false };
        self.keep_attendees(|it| *it != gone);
        let has_another = self.attendees.iter().any(|it| it.account == gone.account);
        match self.side_of(gone.account) {
            Some(side) => !has_another && self.set_connected(side, false, now),
            None => true,
        }
    }

    /// The server has lost all its connections. `now` is when it last ran.
    pub fn recover(&mut self, now: Now) {
        self.keep_attendees(|_| false);
        self.excuse_all(now);
    }

    /// The room as a finished match is stored, with nothing that holds only while it is open.
    pub fn for_the_record(&self) -> Self {
        Self { attendees: Vec::new(), removed: Vec::new(), ..self.clone() }
    }

    pub(super) fn keep_attendees(&mut self, stays: impl Fn(&Attendee) -> bool) {
        self.attendees.retain(stays);
        self.count_watchers();
    }

    fn count_watchers(&mut self) {
        self.watchers = self.spectators().len() as u32;
    }
}
