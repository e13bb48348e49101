//! The latest aim in each room. Aims live only in memory.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use hex_chase::planes::Cell;
use hex_chase::planes::protocol::{Reply, RoomCode, Seat};
use serde::{Deserialize, Serialize};

use crate::room::{Address, Room, TurnId};

/// An aim outlasts its room's connections for as long as a move's time can run.
const KEPT: Duration = Duration::from_secs(11 * 60);

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Aim {
    pub code: RoomCode,
    pub turn: TurnId,
    pub seat: Seat,
    pub cell: Cell,
    pub from: Address,
}

#[derive(Default)]
pub struct Aims(HashMap<RoomCode, (Aim, Instant)>);

impl Aim {
    /// An aim lasts only for its own turn.
    pub fn holds_in(&self, room: &Room) -> bool {
        room.turn().is_some() && room.turn_id() == self.turn
    }

    pub(super) fn reply(&self) -> Reply {
        Reply::PrepareAttack { seat: self.seat, cell: self.cell }
    }
}

impl Aims {
    pub fn latest(&self, code: RoomCode) -> Option<Aim> {
        self.0.get(&code).map(|it| it.0)
    }

    /// One that has come late does not replace that of a later turn.
    pub fn keep(&mut self, aim: Aim) {
        let is_later = |kept: Aim| kept.turn.0 == aim.turn.0 && kept.turn.1 > aim.turn.1;
        if !self.latest(aim.code).is_some_and(is_later) {
            self.0.insert(aim.code, (aim, Instant::now()));
        }
    }

    pub fn forget(&mut self, code: RoomCode) {
        self.0.remove(&code);
    }

    pub fn forget_old(&mut self, is_attended: impl Fn(RoomCode) -> bool) {
        self.0.retain(|&code, (_, kept_at)| is_attended(code) || kept_at.elapsed() < KEPT);
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }
}
