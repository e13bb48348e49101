//! What the players of a room can do. A method that fails may have changed the room, so the referee
//! then drops that copy.

use hex_chase::planes::protocol::{Fault, Person, Reason, Status};
use hex_chase::planes::{Cell, Command, Layout, Phase, Side};

use super::play::Play;
use super::time::Now;
use super::{Occupant, Room};

/// A shot is hasty if it comes within so many milliseconds of its turn.
pub const HASTY: u64 = 200;

impl Room {
    /// It must [have a free seat](Self::has_free_seat).
    pub fn join(&mut self, person: &Person, now: Now) {
        self.seats[Side::Two as usize] = Some(Occupant::new(person));
        self.start_clock(now);
    }

    pub fn place(&mut self, side: Side, layout: Layout, now: Now) -> Result<(), Fault> {
        self.play.game.apply(side, Command::Place(layout))?;
        if self.status() == Status::InGame {
            self.start_clock(now);
        }
        Ok(())
    }

    /// Whether a side could fire there now.
    pub fn check_aim(&self, side: Side, cell: Cell) -> Result<(), Fault> {
        self.play.game.clone().apply(side, Command::Fire(cell))?;
        Ok(())
    }

    /// `after` is the number of shots that the player had seen.
    pub fn fire(
        &mut self,
        side: Side,
        cell: Cell,
        after: Option<usize>,
        now: Now,
    ) -> Result<(), Fault> {
        if after.is_some_and(|seen| seen != self.play.shots()) {
            return Err(Fault::Stale);
        }
        let place = self.play.shots();
        self.play.game.apply(side, Command::Fire(cell))?;
        self.play.hasty.extend((now.at < self.play.turn_at + HASTY).then_some(place));
        self.start_clock(now);
        Ok(())
    }

    pub fn give_up(&mut self, loser: Side, reason: Reason, now: Now) -> Result<(), Fault> {
        self.play.give_up(loser, reason)?;
        self.start_clock(now);
        Ok(())
    }

    pub fn claim_win(&mut self, side: Side, now: Now) -> Result<(), Fault> {
        if self.status() == Status::InGame && self.claim_in(side.other(), now) != Some(0) {
            return Err(Fault::TooEarly);
        }
        self.give_up(side.other(), Reason::Absent, now)
    }

    pub fn ask_rematch(&mut self, side: Side, now: Now) -> Result<(), Fault> {
        if self.status() != Status::Finished {
            return Err(Fault::NotOver);
        } else if self.members().count() < 2 {
            return Err(Fault::OpponentLeft);
        }
        self.occupant_mut(side).into_iter().for_each(|it| it.wants_rematch = true);
        if self.seats.iter().flatten().all(|it| it.wants_rematch) {
            self.seats.iter_mut().flatten().for_each(|it| it.wants_rematch = false);
            self.play = Play::new(self.play.first.other());
            self.start_clock(now);
        }
        Ok(())
    }

    /// Before a battle the host takes the room with him, and the other frees his seat. A battle must
    /// be [given up](Self::give_up) first.
    pub fn leave(&mut self, side: Side, now: Now) {
        match (self.play.phase(), side) {
            (Phase::Placing, _) if self.is_quick => self.abandon(),
            (Phase::Placing, Side::One) => self.abandon(),
            (Phase::Placing, Side::Two) => {
                self.seats[side as usize] = None;
                self.play.start_over();
                self.start_clock(now);
            }
            _ => {
                if let Some(occupant) = self.occupant_mut(side) {
                    (occupant.has_left, occupant.wants_rematch) = (true, false);
                    occupant.away_since = Some(now.at);
                }
                if self.members().count() == 0 {
                    self.abandon();
                }
            }
        }
    }

    pub fn rename(&mut self, account: u64, nickname: &str) {
        let own = self.seats.iter_mut().flatten().filter(|it| it.account == account);
        own.for_each(|it| nickname.clone_into(&mut it.nickname));
    }
}
