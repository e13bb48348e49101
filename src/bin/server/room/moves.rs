//! What a player can do in his match. A move that is refused may have changed the room, so the
//! caller then drops that copy.

use hex_chase::planes::protocol::{Fault, Reason, Status};
use hex_chase::planes::{Cell, Command, Layout, Phase, Side};

use super::Room;
use super::play::Play;
use super::time::Now;
use crate::random;

/// A shot is hasty if it comes within so many milliseconds of its turn.
pub const HASTY: u64 = 200;

#[derive(Clone, Copy)]
pub enum Move {
    Place(Layout),
    /// `after` is the number of shots that the player had seen.
    Fire {
        cell: Cell,
        after: Option<usize>,
    },
    Resign,
    ClaimWin,
    Rematch,
    CancelRematch,
}

impl Room {
    /// Returns whether the match has moved on to another turn or status.
    pub fn step(&mut self, side: Side, made: Move, now: Now) -> Result<bool, Fault> {
        let before = (self.turn_id(), self.status());
        self.note_presence(side);
        match made {
            Move::Place(layout) => self.place(side, layout, now)?,
            Move::Fire { cell, after } => self.fire(side, cell, after, now)?,
            Move::Resign => self.give_up(side, Reason::Resigned, now)?,
            Move::ClaimWin => self.claim_win(side, now)?,
            Move::Rematch => self.ask_rematch(side, now)?,
            Move::CancelRematch => self.set_rematch(side, false),
        }
        Ok((self.turn_id(), self.status()) != before)
    }

    /// A request that names its match must not reach a later one.
    pub fn check_match(&self, meant: Option<u64>) -> Result<(), Fault> {
        if meant.is_some_and(|id| id != self.match_id()) { Err(Fault::Stale) } else { Ok(()) }
    }

    /// Whether a side could fire there now.
    pub fn check_aim(&self, side: Side, cell: Cell) -> Result<(), Fault> {
        self.check_begun()?;
        self.play.game.clone().apply(side, Command::Fire(cell))?;
        Ok(())
    }

    /// Giving up against an opponent who has never come is no loss, and only closes the room.
    pub fn give_up(&mut self, loser: Side, reason: Reason, now: Now) -> Result<(), Fault> {
        self.check_begun()?;
        self.note_presence(loser);
        if self.is_on_hold() {
            self.abandon();
            return Ok(());
        }
        self.play.give_up(loser, reason)?;
        self.start_clock(now);
        Ok(())
    }

    /// Does what is due. `aim` is that of the player whose turn it is.
    pub fn pass_time(&mut self, aim: Option<Cell>, now: Now) -> Result<(), Fault> {
        let is_up = self.time_left(now) == Some(0);
        if self.abandoned_at(now.times).is_some_and(|at| at <= now.at) {
            self.abandon();
        } else if let Some(side) = self.turn().filter(|_| is_up) {
            self.play.force_shot(side, aim)?;
            self.start_clock(now);
        } else if is_up {
            for side in Side::ALL {
                if self.play.layout(side).is_none() {
                    self.place(side, Layout::all()[random::below(Layout::all().len())], now)?;
                }
            }
        }
        Ok(())
    }

    fn place(&mut self, side: Side, layout: Layout, now: Now) -> Result<(), Fault> {
        self.play.game.apply(side, Command::Place(layout))?;
        if self.play.phase() != Phase::Placing {
            self.start_clock(now);
        }
        Ok(())
    }

    fn fire(
        &mut self,
        side: Side,
        cell: Cell,
        after: Option<usize>,
        now: Now,
    ) -> Result<(), Fault> {
        let place = self.play.shots();
        if after.is_some_and(|seen| seen != place) {
            return Err(Fault::Stale);
        }
        self.check_begun()?;
        self.play.game.apply(side, Command::Fire(cell))?;
        self.play.hasty.extend((now.at < self.play.turn_at + HASTY).then_some(place));
        self.start_clock(now);
        Ok(())
    }

    fn claim_win(&mut self, side: Side, now: Now) -> Result<(), Fault> {
        if self.status() == Status::InGame && self.claim_in(side.other(), now) != Some(0) {
            return Err(Fault::TooEarly);
        }
        self.give_up(side.other(), Reason::Absent, now)
    }

    fn ask_rematch(&mut self, side: Side, now: Now) -> Result<(), Fault> {
        if self.status() != Status::Finished {
            return Err(Fault::NotOver);
        } else if self.members().count() < 2 {
            return Err(Fault::OpponentLeft);
        }
        self.set_rematch(side, true);
        if self.seats.iter().flatten().all(|it| it.wants_rematch) {
            for occupant in self.seats.iter_mut().flatten() {
                occupant.wants_rematch = false;
                occupant.is_unaware = true;
            }
            self.note_presence(side);
            self.play = Play::new(self.play.first.other());
            self.start_clock(now);
        }
        Ok(())
    }

    fn set_rematch(&mut self, side: Side, is_wanted: bool) {
        if let Some(occupant) = self.occupant_mut(side) {
            occupant.wants_rematch = is_wanted;
        }
    }

    fn check_begun(&self) -> Result<(), Fault> {
        if self.status() == Status::Waiting { Err(Fault::NotBegun) } else { Ok(()) }
    }
}
