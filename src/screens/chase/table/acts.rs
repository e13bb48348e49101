//! What a player can do at the table.

use crate::hex::Direction;
use crate::screens::chase::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Act {
    /// Move to a cell, as a click does.
    StepTo(Cell),
    /// Move one way, as a key does.
    Step(Direction),
    /// Point at a legal move with the arrow keys.
    Aim(Cell),
    /// Build or cut a bridge.
    Change(Bridge),
    /// Point at one that can be changed with the arrow keys.
    AimAt(Bridge),
    Undo,
    /// Ask for a hint or, where no sure win is left, go back to the last.
    Hint,
    /// Begin a sketch, or put it away.
    Sketch,
    /// Make the sketch's moves.
    Walk,
    Retry,
    /// Go on from a position of the review.
    PlayFrom {
        is_solution: bool,
        turn: usize,
    },
    /// Leave the round by its mode's way on.
    Onward,
    /// It has no key, since one press too many would end a streak.
    GiveUp,
    Share,
    /// Open the first lesson of the round's question.
    Lesson,
}

impl Message for Act {
    fn pace(&self) -> Pace {
        match self {
            Self::Undo | Self::AimAt(_) => Pace::Held,
            Self::Step(_) | Self::Aim(_) => Pace::Quick,
            _ => Pace::Once,
        }
    }
}

impl Act {
    /// Returns the cell that a move is meant for, linked or not.
    pub(super) fn target(self, map: &Map, from: Cell) -> Option<Cell> {
        match self {
            Self::StepTo(cell) => Some(cell),
            Self::Step(way) => {
                map.cells().iter().find(|&it| map.hex(it) == map.hex(from).step(way))
            }
            _ => None,
        }
    }
}
