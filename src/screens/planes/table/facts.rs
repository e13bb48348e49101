//! What a match's screens know as they are laid out.

use super::update::Table;
use crate::screens::planes::prelude::*;
use crate::store::{KeptMatch, SaveFault};

pub struct Facts<'a> {
    pub table: &'a Table,
    pub current: &'a KeptMatch,
    pub driver: &'a MatchDriver,
    /// The seated side's.
    pub view: View,
    pub opponent: Opponent,
    pub stage: Stage,
    pub save_fault: Option<SaveFault>,
}

impl<'a> Facts<'a> {
    pub fn new(table: &'a Table, current: &'a KeptMatch, save_fault: Option<SaveFault>) -> Self {
        let driver = &current.driver;
        let (view, opponent, stage) = (driver.view(), driver.terms().opponent, driver.stage());
        Self { table, current, driver, view, opponent, stage, save_fault }
    }

    /// Whether the tutorial has ended with no win.
    pub fn has_failed_lesson(&self) -> bool {
        let is_lost =
            matches!(self.view.phase, Phase::Over(outcome) if outcome.winner == Side::Two);
        self.opponent == Opponent::Tutor && is_lost
    }

    /// Whether the AI's shot is what there is to see.
    pub fn is_under_fire(&self) -> bool {
        let is_theirs = self.view.shots.last().is_some_and(|&(side, _)| side != self.view.side);
        matches!(self.stage, Stage::Sighting(_)) || self.stage == Stage::Landing && is_theirs
    }
}
