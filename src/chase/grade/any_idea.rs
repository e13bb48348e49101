//! An idea of any question, for choosing rounds by it.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::catch::CatchGrade;
use super::ideas::{self, Idea};
use super::tactics::Tactic;
use crate::chase::rules::Puzzle;
use crate::chase::solve::Solver;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum AnyIdea {
    OfEscape(Idea),
    OfCatch(Tactic),
}

impl AnyIdea {
    /// Whether a puzzle's main line has it. A build or a cut must have had its bridge changed.
    pub fn is_in(self, puzzle: &Puzzle) -> bool {
        match self {
            Self::OfCatch(tactic) => CatchGrade::of(puzzle).ideas.contains(&tactic),
            Self::OfEscape(idea) => {
                let solver = Solver::complete(puzzle.rules());
                ideas::along(&solver, &solver.main_line(puzzle.start)).contains(&idea)
            }
        }
    }
}

impl FromStr for AnyIdea {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let is_named = |it: &Tactic| it.to_string().eq_ignore_ascii_case(name.trim());
        match Tactic::ALL.into_iter().find(is_named) {
            Some(tactic) => Ok(Self::OfCatch(tactic)),
            None => name
                .parse()
                .map(Self::OfEscape)
                .map_err(|fault| format!("{fault}. A catch has herd, wait or retreat")),
        }
    }
}

impl fmt::Display for AnyIdea {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OfEscape(idea) => idea.fmt(f),
            Self::OfCatch(tactic) => tactic.fmt(f),
        }
    }
}
