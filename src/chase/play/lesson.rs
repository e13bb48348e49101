//! The small puzzles of the tutorial, and the first lesson of each further question.

use crate::chase::rules::{Difficulty, MapCode, Puzzle, Question, Setup};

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
    /// A step towards the thief loses him, and one that keeps the distance makes him move.
    Catch,
    /// The guard holds the only way to the gate, and one bridge makes a second.
    Build,
    /// One bridge is the short cut by which the guard gets there first.
    Cut,
}

impl Lesson {
    pub const ALL: [Self; 7] =
        [Self::Bridges, Self::Guard, Self::Lure, Self::Stray, Self::Catch, Self::Build, Self::Cut];
    pub const TUTORIAL: [Self; 4] = [Self::Bridges, Self::Guard, Self::Lure, Self::Stray];

    /// Returns the first lesson that asks a question.
    pub fn of(question: Question) -> Self {
        [Self::Bridges, Self::Catch, Self::Build, Self::Cut][question as usize]
    }

    pub fn question(self) -> Question {
        Question::ALL.into_iter().find(|&it| Self::of(it) == self).unwrap_or(Question::Escape)
    }

    /// Returns the next lesson of the tutorial.
    pub fn next(self) -> Option<Self> {
        Self::TUTORIAL.get(self as usize + 1).copied()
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
            Self::Catch => return of_code("m22asi22222422225622kg35yi2tfr"),
            Self::Build => return of_code("m2222j32224c22222222mixc7iwq8q"),
            Self::Cut => return of_code("m22s2332226222224a22snekug65dn"),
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

fn of_code(code: &str) -> Puzzle {
    code.parse::<MapCode>().expect("a lesson has a valid code").puzzle()
}
