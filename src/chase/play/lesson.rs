//! The tutorial's small puzzles. Only in the last does the guard stray.

use crate::chase::rules::{Difficulty, Puzzle, Setup};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lesson {
    /// The straight way to the gate has no bridge, and the guard is far behind.
    Bridges,
    /// The short way passes the guard, and the long way does not.
    Guard,
    /// The guard stands between two ways to the gate, and must be drawn down one of them.
    Lure,
    /// One way needs the easy guard to stray, and the other does not. His dice make him stray.
    Stray,
}

impl Lesson {
    pub const ALL: [Self; 4] = [Self::Bridges, Self::Guard, Self::Lure, Self::Stray];

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    pub(super) fn puzzle(self) -> Puzzle {
        // The thief starts on the first cell and the guard on the fourth. The exit is the last.
        #[rustfmt::skip]
        let (cells, links): (&[[i32; 2]], &[[usize; 2]]) = match self {
            Self::Bridges => (
                &[[0, 0], [-1, 1], [-2, 1], [-2, 0], [1, -1], [2, -1], [1, 0], [2, 0]],
                &[[0, 1], [1, 2], [2, 3], [0, 4], [4, 5], [5, 7], [6, 7]],
            ),
            Self::Guard => (
                &[[-1, 0], [0, 0], [1, 0], [1, -1], [-1, 1], [0, 1], [1, 1], [2, 0]],
                &[[0, 1], [1, 2], [2, 7], [1, 3], [0, 4], [4, 5], [5, 6], [6, 7]],
            ),
            Self::Lure => (
                &[[-1, 0], [0, -1], [1, -1], [1, 0], [0, 1], [-1, 1], [-2, 1], [2, 0]],
                &[[0, 1], [1, 2], [2, 3], [3, 4], [4, 5], [5, 6], [6, 0], [3, 7]],
            ),
            Self::Stray => (
                &[[1, 1], [0, -1], [1, 0], [0, 0], [0, 1], [1, -1], [-1, 1], [-2, 1], [-1, 0]],
                &[[0, 2], [1, 3], [2, 3], [0, 4], [2, 5], [3, 5], [4, 6], [6, 7], [1, 8], [7, 8]],
            ),
        };
        let setup = Setup {
            difficulty: if self == Self::Stray { Difficulty::Easy } else { Difficulty::Hard },
            cells: cells.into(),
            links: links.into(),
            thief: 0,
            guard: 3,
            exit: cells.len() - 1,
        };
        setup.validate().expect("a lesson is a valid puzzle")
    }
}
