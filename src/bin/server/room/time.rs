//! A room's clocks: for a move, for placing, for absence, and for a room that nobody comes back to.

use hex_chase::planes::protocol::Status;
use hex_chase::planes::{Phase, Side};
use serde::{Deserialize, Serialize};

use super::{Occupant, Room};
use crate::args::Times;

/// Milliseconds for which the server has run, over all its launches.
pub type Moment = u64;

/// After an outage a clock waits so long for its player. A client tries again within 30 s.
const GRACE: u64 = 40_000;

/// The time, and the operator's limits on it.
#[derive(Clone, Copy)]
pub struct Now {
    pub at: Moment,
    pub times: Times,
}

/// So many milliseconds, which begin to run at a moment.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Deadline {
    length: u64,
    runs_from: Moment,
}

impl Deadline {
    pub fn due_at(self) -> Moment {
        self.runs_from.saturating_add(self.length)
    }
}

fn milliseconds(seconds: u32) -> u64 {
    1000 * u64::from(seconds)
}

impl Room {
    /// When it next changes by itself.
    pub fn due_at(&self, times: Times) -> Option<Moment> {
        self.deadline.map(Deadline::due_at).into_iter().chain(self.abandoned_at(times)).min()
    }

    /// Returns whether that is news. An offer of a rematch goes with its sender.
    pub(super) fn set_connected(&mut self, side: Side, is_connected: bool, now: Now) -> bool {
        let was_on_hold = self.is_on_hold();
        let Some(occupant) = self.occupant_mut(side).filter(|it| it.is_here() != is_connected)
        else {
            return false;
        };
        occupant.away_since = (!is_connected).then_some(now.at);
        occupant.excused_until = 0;
        occupant.wants_rematch = false;
        if was_on_hold && is_connected {
            // Whoever has gone while no clock ran does not know that one is about to.
            self.seats.iter_mut().flatten().for_each(|it| it.is_unaware |= !it.is_here());
        }
        self.reset_clock(was_on_hold, now);
        true
    }

    /// The player is connected, and has done something that shows him to be there.
    pub fn note_presence(&mut self, side: Side) {
        if let Some(occupant) = self.occupant_mut(side) {
            occupant.is_unaware = false;
        }
    }

    /// Both players count as away, and are excused for a while.
    pub(super) fn excuse_all(&mut self, now: Now) {
        let was_on_hold = self.is_on_hold();
        for occupant in self.seats.iter_mut().flatten() {
            occupant.away_since.get_or_insert(now.at);
            occupant.excused_until = now.at + GRACE;
            occupant.wants_rematch = false;
        }
        self.reset_clock(was_on_hold, now);
    }

    /// Whether the match waits, with no clock, for an absent player who has not been there for it.
    pub(super) fn is_on_hold(&self) -> bool {
        let is_awaited = |it: &Occupant| it.is_unaware && !it.is_here();
        self.winner().is_none() && self.seats.iter().flatten().any(is_awaited)
    }

    /// Starts the time for whatever the match now waits for.
    pub(super) fn start_clock(&mut self, now: Now) {
        let seconds = match self.play.phase() {
            _ if self.is_on_hold() || self.has_free_seat() => 0,
            Phase::Placing => now.times.placing,
            Phase::Turn(_) => {
                self.play.began_at.get_or_insert(now.at);
                self.play.turn_at = now.at;
                self.options.limit
            }
            Phase::Over(outcome) => {
                self.end_match(outcome.winner, now);
                0
            }
        };
        self.set_deadline((seconds > 0).then(|| milliseconds(seconds)), now);
    }

    /// A match counts for nobody if its loser has never been there for it.
    fn end_match(&mut self, winner: Side, now: Now) {
        if self.occupant(winner.other()).is_some_and(|loser| loser.is_unaware) {
            return self.abandon();
        }
        self.play.ended_at = Some(now.at);
        let wins = &mut self.wins[winner as usize];
        *wins = wins.saturating_add(1);
        self.has_just_ended = true;
    }

    /// After someone has come or gone. A player for whom the match has waited gets his whole time.
    fn reset_clock(&mut self, was_on_hold: bool, now: Now) {
        if self.is_on_hold() == was_on_hold {
            self.set_deadline(self.time_left(now), now);
        } else {
            self.start_clock(now);
        }
    }

    /// It does not run while a player whom it is for has yet to come back from an outage.
    fn set_deadline(&mut self, length: Option<u64>, now: Now) {
        let is_awaited = |&side: &Side| match self.turn() {
            Some(turn) => turn == side,
            None => self.play.layout(side).is_none(),
        };
        let awaited =
            Side::ALL.into_iter().filter(is_awaited).filter_map(|side| self.occupant(side));
        let runs_from = awaited.map(|it| it.excused_until).fold(now.at, Moment::max);
        self.deadline = length.map(|length| Deadline { length, runs_from });
    }

    pub fn abandon(&mut self) {
        self.is_abandoned = true;
        self.deadline = None;
    }

    pub(super) fn time_left(&self, now: Now) -> Option<u64> {
        self.deadline.map(|it| it.length.saturating_sub(now.at.saturating_sub(it.runs_from)))
    }

    /// How long until a side that is away from a battle can be claimed against.
    pub(super) fn claim_in(&self, side: Side, now: Now) -> Option<u64> {
        let began_at = self.play.began_at.filter(|_| self.status() == Status::InGame)?;
        let occupant = self.occupant(side).filter(|it| !it.is_unaware)?;
        let due = occupant.away_since?.max(began_at) + milliseconds(now.times.absence);
        Some(due.max(occupant.excused_until).saturating_sub(now.at))
    }

    /// None while a player is connected.
    pub(super) fn abandoned_at(&self, times: Times) -> Option<Moment> {
        let mut absences = self.seats.iter().flatten().map(|it| it.away_since);
        let last_gone = absences.try_fold(0, |last, since| Some(since?.max(last)))?;
        Some(last_gone + milliseconds(times.abandon))
    }
}
