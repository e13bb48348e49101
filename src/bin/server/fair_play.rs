//! What the server takes for a sign of foul play. A sign is only a flag, which the operator judges.

use hex_chase::planes::Side;
use hex_chase::planes::protocol::Reason;
use serde::{Deserialize, Serialize};

use crate::room::{HASTY, Room};

/// An account's pace is judged once it has fired so many shots, and flagged at this share of hasty ones.
const SHOTS_JUDGED: usize = 20;
const HASTY_PERCENT: usize = 80;
/// A pair is judged by its last so many rated matches, among so many of either's.
const MEETINGS: usize = 8;
pub const LOOKED_BACK: u32 = 100;
/// It is flagged where one has won them all, or at so many that were given up or won in so few shots.
const GIFTS: usize = 5;
const FEW_SHOTS: u8 = 5;

/// An account's own shots since its pace was last judged.
#[derive(Default, Serialize, Deserialize)]
pub struct Pace {
    shots: usize,
    hasty: usize,
}

impl Pace {
    /// Counts a match, and returns the evidence for any flag.
    pub fn add(&mut self, room: &Room, side: Side) -> Option<String> {
        self.shots += room.own_shots(side).count();
        self.hasty += room.own_shots(side).filter(|&is_hasty| is_hasty).count();
        let Self { shots, hasty } = (self.shots >= SHOTS_JUDGED).then(|| std::mem::take(self))?;
        (100 * hasty >= HASTY_PERCENT * shots)
            .then(|| format!("{hasty} of {shots} shots came within {HASTY} ms"))
    }
}

/// The evidence for any flag on a pair, from its rated matches. The latest comes first.
pub fn feeding(matches: &[Room]) -> Option<String> {
    let matches = &matches[..matches.len().min(MEETINGS)];
    let is_gift = |room: &&Room| {
        let score = room.winner().and_then(|side| room.score(side));
        room.reason() != Some(Reason::Destroyed) || score.is_some_and(|it| it.shots <= FEW_SHOTS)
    };
    let (gifts, count) = (matches.iter().filter(is_gift).count(), matches.len());
    let winner = |room: &Room| room.account(room.winner()?);
    if gifts >= GIFTS {
        Some(format!(
            "{gifts} of their last {count} rated matches were given up, or won within {FEW_SHOTS} shots"
        ))
    } else if count == MEETINGS && matches.iter().all(|room| winner(room) == winner(&matches[0])) {
        Some(format!("{} has won all of their last {count} rated matches", winner(&matches[0])?))
    } else {
        None
    }
}
