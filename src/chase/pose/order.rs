//! What a search is for, and how well a start meets that.

use std::ops::RangeInclusive;

use crate::chase::climb::Symmetry;
use crate::chase::grade::asked::{CELLS, LEAST_GAP};
use crate::chase::grade::{Idea, Tactic};
use crate::chase::rules::{CellSet, Pairs, Question, Rules};

/// What is asked of a round, beyond the promises of its question.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Order {
    /// It is not an escape.
    pub question: Question,
    pub theme: Theme,
    pub depth: RangeInclusive<usize>,
    /// The smallest ring through the answer of a build or a cut has so many cells.
    pub ring: RangeInclusive<usize>,
    /// Whether the guard of a catch must do without the three cells of a triangle, on which he
    /// could simply lose a move.
    pub shuns_triangles: bool,
    /// The map has at most so many cells, from 10 to 24.
    pub cells: usize,
    pub symmetry: Option<Symmetry>,
    /// Once the order is met, so many more steps go into making the round a better puzzle.
    pub polish: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Theme {
    Any,
    /// The catch has just these ideas.
    Tactics(Vec<Tactic>),
    /// The escape after the change has this idea.
    Idea(Idea),
}

impl Order {
    pub const CELLS: RangeInclusive<usize> = CELLS;
    pub const USUAL_CELLS: usize = 18;

    /// Asks for any sound round of at most so many cells.
    pub fn any(question: Question, cells: usize) -> Self {
        Self {
            question,
            theme: Theme::Any,
            depth: 0..=usize::MAX,
            ring: 0..=usize::MAX,
            cells: cells.clamp(*CELLS.start(), *CELLS.end()),
            shuns_triangles: false,
            symmetry: None,
            polish: 0,
        }
    }

    /// Returns how far a depth lies outside the wanted range.
    pub(super) fn depth_misses(&self, depth: usize) -> usize {
        depth.abs_diff(depth.clamp(*self.depth.start(), *self.depth.end()))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Score {
    /// It counts what keeps the round from being sound, and from meeting its order.
    pub misses: usize,
    /// It tells how good a puzzle the round is, in hundredths of a real choice.
    pub merit: i32,
}

impl Score {
    const MISS: i32 = 200;

    pub fn points(self) -> i32 {
        self.merit - Self::MISS * self.misses as i32
    }
}

/// Returns the starts in which the figures stand far enough apart, the thief is not beside the exit,
/// and the guard does not hide it.
pub(super) fn starts(Rules { map, exit, .. }: Rules<'_>) -> Pairs {
    let away_from = |cell| map.cells() - map.graph().nearer_than(LEAST_GAP, cell);
    Pairs::from_rows(away_from(exit), |thief| away_from(thief) - exit)
}

/// Returns what the cells cost that are not even beside one which a main line visits. They only
/// offer choices that no player takes seriously.
pub(super) fn cost_of_outskirts(Rules { map, exit, .. }: Rules<'_>, visited: CellSet) -> i32 {
    const EACH: i32 = 70;
    let near = visited.iter().fold(visited | exit, |near, cell| near | map.linked(cell));
    EACH * (map.cells() - near).len() as i32
}
