//! What holds for every room that the server has stored. The rules have checked its match already.

use anyhow::{Result, ensure};
use hex_chase::planes::{Phase, Side};

use super::Room;
use super::time::Deadline;

/// No count and no time comes near this, so no sum of them overflows.
const LARGEST: u64 = 1 << 53;

impl Room {
    pub fn check(&self) -> Result<()> {
        let phase = self.play.phase();
        ensure!(self.occupant(Side::One).is_some(), "it has no host");
        ensure!(phase == Phase::Placing || !self.has_free_seat(), "its battle lacks a player");
        ensure!(self.winner().is_none() || self.deadline.is_none(), "its clock runs after the end");

        let mut numbers = vec![self.version, self.revision, self.play.turn_at];
        numbers.extend(self.play.began_at);
        numbers.extend(self.deadline.map(Deadline::due_at));
        for occupant in self.seats.iter().flatten() {
            numbers.push(occupant.excused_until);
            numbers.extend(occupant.away_since);
        }
        ensure!(numbers.iter().all(|&it| it < LARGEST), "a number in it is impossible");
        Ok(())
    }
}
