//! One round of the chase as it was left, and how two states of it compare.

use serde::{Deserialize, Serialize};

use crate::chase::{FirstTry, Mode, RoundId, RoundKey, Standing};
use crate::checksum::crc32;

/// A place remembers so many of the rounds and positions that it has had.
const MOST_LEFT: usize = 100;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KeptRound {
    pub mode: Mode,
    pub round: RoundId,
    pub slot: Slot,
    /// They are written as in a link.
    pub moves: String,
    /// It follows the clock, in seconds, but only ever grows.
    pub serial: u64,
    /// Whether there is something to go on with.
    pub waits: bool,
    pub standing: Standing,
    /// The checksums of what play has left behind in this place, the latest last: earlier rounds,
    /// and the positions that an undo or a retry has taken back.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub left: Vec<u32>,
}

/// How a mode's rounds are kept.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Slot {
    /// Each round has a place, and waits there until a new round takes over.
    Passing,
    /// Each round has a place, and waits there until it is finished.
    PerRound,
    /// The mode has one place, which no number of other rounds can crowd out.
    PerMode,
    Nowhere,
}

/// What becomes of a round when another device has one in the same place.
pub(super) enum Meeting {
    OwnStays,
    OtherLeads,
    /// Neither came from the other, and each has something that would be lost.
    BothUnderWay,
}

impl KeptRound {
    pub fn key(&self) -> RoundKey {
        RoundKey { mode: self.mode, round: self.round }
    }

    pub fn shares_place(&self, other: &Self) -> bool {
        self.key() == other.key() || self.slot == Slot::PerMode && self.mode == other.mode
    }

    /// Whether the two are in the same state, whenever and by whatever way each came to it.
    pub fn stands_as(&self, other: &Self) -> bool {
        *self == Self { serial: self.serial, left: self.left.clone(), ..other.clone() }
    }

    /// Whether it waits with something that the player has done.
    pub fn is_half_played(&self) -> bool {
        self.waits && (self.standing.has_moved || self.standing.wins_before > 0)
    }

    /// Returns this round as it is stored in the place of an `earlier` one.
    pub(super) fn coming_after(&self, earlier: &Self) -> Self {
        let given_up = match self.round == earlier.round {
            true => earlier.positions_not_on(&self.moves),
            false => vec![earlier.checksum("")],
        };
        let mut left = Vec::new();
        for &checksum in earlier.left.iter().chain(&self.left).chain(&given_up) {
            left.retain(|&it| it != checksum);
            left.push(checksum);
        }
        left.drain(..left.len().saturating_sub(MOST_LEFT));
        Self { left, ..self.clone() }
    }

    pub(super) fn meet(&self, other: &Self) -> Meeting {
        // Where only one device has missed the round of a single place, that miss stands.
        let is_missed = |it: &Self| it.standing.first_try == FirstTry::Missed;
        let is_same_round =
            self.round == other.round && self.standing.wins_before == other.standing.wins_before;
        if self.slot == Slot::PerMode && is_same_round && is_missed(self) != is_missed(other) {
            return if is_missed(self) { Meeting::OwnStays } else { Meeting::OtherLeads };
        }
        if self.stands_as(other) || self.leads(other) {
            return Meeting::OwnStays;
        }
        if other.leads(self) {
            return Meeting::OtherLeads;
        }
        let is_ahead = self.standing.has_moved
            && self.serial >= other.serial
            && self.standing.wins_before >= other.standing.wins_before;
        match (self.is_half_played(), other.is_half_played()) {
            (true, true) => Meeting::BothUnderWay,
            (false, true) if !is_ahead => Meeting::OtherLeads,
            _ => Meeting::OwnStays,
        }
    }

    /// Returns another device's round as it takes this one's place. A round keeps its best.
    pub(super) fn replaced_by(&self, other: &Self) -> Self {
        let mut standing = other.standing;
        if self.round == other.round {
            standing.best = standing.best.max(self.standing.best);
        }
        Self { serial: other.serial.max(self.serial.saturating_add(1)), standing, ..other.clone() }
    }

    /// Whether play has gone from `other` to this one, as far as the two can tell.
    fn leads(&self, other: &Self) -> bool {
        let is_later = self.serial > other.serial;
        if self.round != other.round {
            return self.has_left(other, "") && (is_later || !other.has_left(self, ""));
        }
        if is_later {
            return self.continues(other) || self.has_left(other, &other.moves);
        }
        let is_further = self.continues(other) && self.moves != other.moves;
        is_further && self.waits && other.waits && !other.has_left(self, &self.moves)
    }

    /// Whether it is the same round, with the moves of `earlier` and perhaps more.
    fn continues(&self, earlier: &Self) -> bool {
        self.round == earlier.round && self.moves.starts_with(&earlier.moves)
    }

    /// Whether it has left the position after these moves of another's round. With no moves, that
    /// is the whole round.
    fn has_left(&self, other: &Self, moves: &str) -> bool {
        self.left.contains(&other.checksum(moves))
    }

    /// Returns the checksum of each position that it has passed through, and other moves do not.
    fn positions_not_on(&self, moves: &str) -> Vec<u32> {
        let lines = (1..=self.moves.len()).filter_map(|length| self.moves.get(..length));
        lines.filter(|line| !moves.starts_with(line)).map(|line| self.checksum(line)).collect()
    }

    fn checksum(&self, moves: &str) -> u32 {
        crc32(format!("{} {moves}", self.round).as_bytes())
    }
}
