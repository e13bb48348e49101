//! The count of wins. A round counts once, however often it is retried or its seed is typed.

use std::collections::HashSet;

use crate::chase::{Difficulty, Round};

#[derive(Default)]
pub struct Score {
    wins: u32,
    counted: HashSet<(u32, Difficulty)>,
}

impl Score {
    pub fn wins(&self) -> u32 {
        self.wins
    }

    /// Counts a win. False if this round has been counted already.
    pub fn count(&mut self, round: &Round) -> bool {
        let is_new = self.counted.insert(name(round));
        self.wins += u32::from(is_new);
        is_new
    }

    /// Lets a round count again: a used-up bucket deals old rounds as new ones.
    pub fn dealt(&mut self, round: &Round) {
        self.counted.remove(&name(round));
    }
}

fn name(round: &Round) -> (u32, Difficulty) {
    (round.seed(), round.puzzle().difficulty())
}
