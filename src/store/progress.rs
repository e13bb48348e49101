//! The chase's rounds as they were left: all that a move rewrites.

use serde::{Deserialize, Serialize};

use super::document::Document;
use super::earlier::give_rounds_a_standing;
use super::format::{Format, Migration, Version};
use super::kept_round::{KeptRound, Meeting, Slot};
use crate::serial;

/// So many half-played rounds are kept, and so many others.
const HALF_PLAYED: usize = 100;
const OTHERS: usize = 20;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    version: Version<Self>,
    /// The latest comes last. No two [share a place](KeptRound::shares_place).
    rounds: Vec<KeptRound>,
    told_of: Vec<u32>,
}

/// What an import has done to the unfinished rounds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct RoundGains {
    /// These are new here, or have been played on.
    pub taken: usize,
    /// These were not taken, as another line of play is under way in their place.
    pub left_out: usize,
}

impl Progress {
    /// The latest comes first.
    pub fn rounds(&self) -> impl Iterator<Item = &KeptRound> {
        self.rounds.iter().rev()
    }

    pub fn in_place_of(&self, round: &KeptRound) -> Option<&KeptRound> {
        self.rounds().find(|kept| kept.shares_place(round))
    }

    pub fn next_serial(&self, utc: f64) -> u64 {
        serial::after(self.rounds.last().map_or(0, |last| last.serial), utc)
    }

    /// Takes a round, unless a later one has its place.
    pub fn note(&mut self, round: &KeptRound) {
        let round = match self.in_place_of(round) {
            _ if round.slot == Slot::Nowhere => return,
            Some(kept) if kept.serial >= round.serial => return,
            Some(kept) => round.coming_after(kept),
            None => round.clone(),
        };
        self.rounds.retain(|kept| !kept.shares_place(&round));
        // The name settles a tie, so that two windows come to the same order.
        let is_earlier = |it: &KeptRound| match it.serial == round.serial {
            true => it.round.to_string() < round.round.to_string(),
            false => it.serial < round.serial,
        };
        self.rounds.insert(self.rounds.partition_point(is_earlier), round);

        let mut half_played = HALF_PLAYED;
        let mut others = OTHERS;
        for index in (0..self.rounds.len()).rev() {
            let room = match &self.rounds[index] {
                kept if kept.slot == Slot::PerMode => continue,
                kept if kept.is_half_played() => &mut half_played,
                _ => &mut others,
            };
            match room.checked_sub(1) {
                Some(left) => *room = left,
                None => drop(self.rounds.remove(index)),
            }
        }
    }

    /// Takes each of another device's rounds that has gone further than the one in its place here.
    /// `may_be_over` tells whether a round could have ended here, for all that the profile knows.
    pub(super) fn import(
        &mut self,
        other: &Self,
        may_be_over: impl Fn(&KeptRound) -> bool,
    ) -> RoundGains {
        let before = self.clone();
        let mut left_out = 0;
        for round in &other.rounds {
            match before.in_place_of(round).map(|own| (own, own.meet(round))) {
                None if may_be_over(round) && before.has_forgotten(round.serial) => {}
                None => self.note(round),
                Some((_, Meeting::OwnStays)) => {}
                Some((_, Meeting::BothUnderWay)) => left_out += 1,
                Some((own, Meeting::OtherLeads)) => self.note(&own.replaced_by(round)),
            }
        }
        let is_new = |round: &&KeptRound| match before.in_place_of(round) {
            Some(own) => own != *round && (own.is_half_played() || round.is_half_played()),
            None => round.is_half_played(),
        };
        RoundGains { taken: self.rounds.iter().filter(is_new).count(), left_out }
    }

    /// Whether a round that ended at this time would have been dropped by now.
    fn has_forgotten(&self, serial: u64) -> bool {
        let later = self.rounds.iter().filter(|it| it.serial > serial);
        later.filter(|it| it.slot != Slot::PerMode && !it.is_half_played()).count() >= OTHERS
    }
}

impl Format for Progress {
    // Versions 2 to 4 add modes, and fields that may be left out.
    const MIGRATIONS: &[Migration] = &[Ok, Ok, Ok, give_rounds_a_standing];
}

impl Document for Progress {
    const NAMES: [&str; 3] = ["chase.json", "chase-2.json", "chase-3.json"];

    fn absorb(&mut self, other: &Self) {
        other.rounds.iter().for_each(|round| self.note(round));
    }

    fn told_of(&self) -> &[u32] {
        &self.told_of
    }

    fn set_told_of(&mut self, checksums: Vec<u32>) {
        self.told_of = checksums;
    }
}
