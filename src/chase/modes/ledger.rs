//! The one place that knows what each round has taken, and which rounds have been won.
//!
//! A round counts once and keeps its attempts and help, however often it is retried or opened anew.

use std::collections::HashMap;

use super::stars::Effort;
use crate::chase::play::RoundId;

#[derive(Default)]
pub struct Ledger {
    wins: u32,
    rounds: HashMap<RoundId, Line>,
}

#[derive(Default)]
struct Line {
    effort: Effort,
    is_won: bool,
    was_dealt: bool,
}

impl Ledger {
    pub fn wins(&self) -> u32 {
        self.wins
    }

    pub fn effort(&self, round: RoundId) -> Effort {
        self.rounds.get(&round).map(|line| line.effort).unwrap_or_default()
    }

    /// Takes in what was noted of a round elsewhere, such as before a reload.
    pub fn recall(&mut self, round: RoundId, effort: Effort) {
        let line = self.line(round);
        line.effort = line.effort.join(effort);
    }

    pub fn note_help(&mut self, round: RoundId) {
        self.line(round).effort.helped = true;
    }

    /// A round that is dealt a second time starts afresh: a used-up bucket has no newer ones.
    pub fn note_deal(&mut self, round: RoundId) {
        let line = self.line(round);
        if line.was_dealt {
            *line = Line::default();
        }
        line.was_dealt = true;
    }

    pub(super) fn note_attempt(&mut self, round: RoundId) {
        let effort = &mut self.line(round).effort;
        effort.attempts = effort.attempts.saturating_add(1);
    }

    /// Returns whether this is the round's first win, which alone is counted.
    pub(super) fn note_win(&mut self, round: RoundId) -> bool {
        let is_first = !std::mem::replace(&mut self.line(round).is_won, true);
        self.wins += u32::from(is_first);
        is_first
    }

    fn line(&mut self, round: RoundId) -> &mut Line {
        self.rounds.entry(round).or_default()
    }
}
