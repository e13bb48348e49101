//! Who may move where, and when a round ends.

use super::cells::{Cell, CellSet};
use super::difficulty::Difficulty;
use super::guard::Replies;
use super::map::Map;
use super::pairs::Pairs;
use super::policy::Policy;
use super::position::Position;

/// How a round ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The thief reached the exit or, where the player is the guard, stayed free until dawn.
    Escaped,
    /// The guard stepped on the thief.
    Caught,
    /// The thief's only link leads to the guard.
    Trapped,
}

/// Everything about a round that holds wherever the figures stand.
#[derive(Clone, Copy)]
pub(crate) struct Rules<'a> {
    pub map: &'a Map,
    pub exit: Cell,
    pub difficulty: Difficulty,
}

impl Rules<'_> {
    /// The cells that the thief may step to.
    pub fn moves(self, at: Position) -> CellSet {
        self.map.linked(at.thief) - at.guard
    }

    /// What the guard may do once the thief has moved.
    pub fn replies(self, at: Position) -> Replies {
        Replies::new(self.map, self.difficulty, at)
    }

    /// How the round has ended with the figures here, if it has.
    pub fn outcome(self, at: Position) -> Option<Outcome> {
        if at.thief == self.exit {
            Some(Outcome::Escaped)
        } else if at.thief == at.guard {
            Some(Outcome::Caught)
        } else if self.moves(at).is_empty() {
            Some(Outcome::Trapped)
        } else {
            None
        }
    }

    /// Every position with the thief on the exit.
    pub fn on_exit(self) -> Pairs {
        Pairs::from_rows(self.exit.into(), |_| self.map.cells())
    }

    /// The thief's moves in every position of a round that is not over.
    pub fn legal_moves(self) -> Policy {
        let graph = self.map.graph();
        let apart = graph.all_pairs() - graph.together();
        Policy::between(graph, apart - self.on_exit(), apart)
    }
}
