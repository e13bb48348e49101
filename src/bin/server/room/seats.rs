//! Who may come into a room, and what becomes of it when a player comes or goes.

use hex_chase::planes::Side;
use hex_chase::planes::protocol::{Fault, Person, Status};

use super::time::Now;
use super::{Occupant, Room};

const MOST_WATCHERS: u32 = 50;
/// A room remembers so many accounts that its host has removed.
const MOST_REMOVED: usize = 50;

impl Room {
    pub fn check_entry(&self, account: u64, watches: bool) -> Result<(), Fault> {
        match watches {
            _ if self.side_of(account).is_some() => Err(Fault::AlreadyInRoom),
            _ if self.removed.contains(&account) => Err(Fault::Removed),
            false if !self.has_free_seat() => Err(Fault::RoomFull),
            true if !self.options.spectators => Err(Fault::NoSpectators),
            true if self.watchers >= MOST_WATCHERS => Err(Fault::TooManySpectators),
            _ => Ok(()),
        }
    }

    /// It must [have a free seat](Self::has_free_seat).
    pub fn join(&mut self, person: &Person, now: Now) {
        if let Some(host) = self.occupant_mut(Side::One) {
            host.is_unaware = true;
        }
        self.seats[Side::Two as usize] = Some(Occupant::new(person));
        self.start_clock(now);
    }

    /// Before a battle the host takes the room with him, and the other frees his seat. A battle must
    /// be [given up](Self::give_up) first.
    pub fn leave(&mut self, side: Side, now: Now) {
        let leaver = self.account(side);
        match (self.status(), side) {
            (Status::Waiting, Side::Two) if !self.is_quick => {
                self.seats[side as usize] = None;
                self.wins = [0; 2];
                self.play.start_over();
                self.start_clock(now);
            }
            // He too is shown the room's last state.
            (Status::Waiting | Status::Abandoned, _) => return self.abandon(),
            (Status::InGame | Status::Finished, _) => {
                if let Some(occupant) = self.occupant_mut(side) {
                    occupant.has_left = true;
                    occupant.wants_rematch = false;
                    occupant.away_since = Some(now.at);
                }
                if self.members().count() == 0 {
                    self.abandon();
                }
            }
        }
        self.keep_attendees(|it| Some(it.account) != leaver);
    }

    pub fn is_host(&self, account: u64) -> bool {
        !self.is_quick && self.side_of(account) == Some(Side::One)
    }

    /// Keeps an account that the host removes from coming back.
    pub fn bar(&mut self, account: u64) {
        self.unbar(account);
        self.removed.insert(0, account);
        self.removed.truncate(MOST_REMOVED);
    }

    pub fn unbar(&mut self, account: u64) {
        self.removed.retain(|&it| it != account);
    }

    /// The player who has left a finished match, whose name still stands under it.
    pub fn left_by(&self) -> Option<u64> {
        self.seats.iter().flatten().find(|it| it.has_left).map(|it| it.account)
    }

    pub fn rename(&mut self, account: u64, nickname: &str) {
        let own = self.seats.iter_mut().flatten().filter(|it| it.account == account);
        own.for_each(|it| nickname.clone_into(&mut it.nickname));
    }
}
