//! The count of wins, and what each round has taken. A round counts once, and keeps its attempts
//! and help, however often it is retried or its seed is typed.

use std::collections::HashMap;

use crate::chase::{Difficulty, Effort, Round};

#[derive(Default)]
pub struct Score {
    wins: u32,
    rounds: HashMap<(u32, Difficulty), Record>,
}

#[derive(Default)]
struct Record {
    effort: Effort,
    is_counted: bool,
    was_dealt: bool,
}

impl Score {
    pub fn wins(&self) -> u32 {
        self.wins
    }

    /// Counts a win. False if this round has been counted already.
    pub fn count(&mut self, round: &Round) -> bool {
        let record = self.rounds.entry(name(round)).or_default();
        let is_new = !std::mem::replace(&mut record.is_counted, true);
        self.wins += u32::from(is_new);
        is_new
    }

    /// Notes a round's effort, and returns it joined with what was known.
    pub fn note(&mut self, round: &Round, effort: Effort) -> Effort {
        let record = self.rounds.entry(name(round)).or_default();
        record.effort = record.effort.join(effort);
        record.effort
    }

    /// A round that is dealt a second time starts afresh: a used-up bucket has no newer ones.
    pub fn dealt(&mut self, round: &Round) {
        let record = self.rounds.entry(name(round)).or_default();
        if std::mem::replace(&mut record.was_dealt, true) {
            *record = Record { was_dealt: true, ..Record::default() };
        }
    }
}

fn name(round: &Round) -> (u32, Difficulty) {
    (round.seed(), round.puzzle().difficulty())
}
