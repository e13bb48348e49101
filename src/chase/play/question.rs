//! What a round asks of the player. Whatever depends on his side or his aim is asked of this.

use crate::chase::rules::{Cell, Outcome, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// The player is the thief, and must reach the exit.
    Escape,
}

impl Question {
    /// Returns the cell of the figure that the player moves.
    pub fn own_cell(self, at: Position) -> Cell {
        match self {
            Self::Escape => at.thief,
        }
    }

    pub fn is_solved_by(self, outcome: Outcome) -> bool {
        match self {
            Self::Escape => outcome == Outcome::Escaped,
        }
    }
}
