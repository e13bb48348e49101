//! The one place that knows what each round has taken, and which rounds have been won.
//!
//! A round counts once and keeps its attempts and help, however often it is retried or opened anew.

use serde::{Deserialize, Serialize};

use super::stars::{Effort, Help};
use crate::chase::play::RoundId;

/// So many rounds are remembered.
const ROUNDS: usize = 300;

#[derive(Default, Serialize, Deserialize)]
pub struct Ledger {
    wins: u32,
    /// By the round's name, the latest last.
    rounds: Vec<(String, Line)>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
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
        self.place(round).map(|at| self.rounds[at].1.effort).unwrap_or_default()
    }

    pub fn knows(&self, round: RoundId) -> bool {
        self.place(round).is_some()
    }

    /// Takes in what was noted of a round elsewhere, such as before a reload.
    pub fn recall(&mut self, round: RoundId, effort: Effort) {
        let line = self.line(round);
        line.effort = line.effort.join(effort);
    }

    /// Lets a round begin afresh, though a further win of it is not counted.
    pub fn forgive(&mut self, round: RoundId) {
        self.line(round).effort = Effort::default();
    }

    pub fn note_help(&mut self, round: RoundId, help: Help) {
        let (effort, stars) = (&mut self.line(round).effort, help.leaves(round));
        effort.helped |= stars == 1;
        effort.nudged |= stars == 2;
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
        self.wins = self.wins.saturating_add(is_first.into());
        is_first
    }

    fn line(&mut self, round: RoundId) -> &mut Line {
        let at = self.place(round).unwrap_or_else(|| {
            self.rounds.drain(..self.rounds.len().saturating_sub(ROUNDS - 1));
            self.rounds.push((round.to_string(), Line::default()));
            self.rounds.len() - 1
        });
        &mut self.rounds[at].1
    }

    fn place(&self, round: RoundId) -> Option<usize> {
        let name = round.to_string();
        self.rounds.iter().rposition(|known| known.0 == name)
    }
}
