//! What a climb is for.

use std::fmt;

use super::promises::{self, CEILING, LEAST_SIGHT, PAR};
use crate::chase::generate::promises::CELLS;
use crate::chase::grade::{Bounds, Depth, Grade, Idea, rambler};
use crate::chase::rules::Puzzle;

/// What is asked of a round, beyond the promises of every deep one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Goal {
    pub(super) sight: u16,
    pub(super) ideas: Vec<Idea>,
    pub(super) cells: usize,
    pub(super) polish: u32,
}

impl Goal {
    /// A round's sight is less than its par.
    pub const MAX_SIGHT: u16 = *PAR.end() - 1;

    /// A number of cells that allows every map.
    pub const ANY_SIZE: usize = *CELLS.end();

    /// At least this sight, each of these ideas, and at most so many cells. The numbers are held to
    /// what a deep round can have.
    pub fn new(sight: u16, ideas: &[Idea], cells: usize) -> Self {
        Self {
            sight: sight.clamp(LEAST_SIGHT, Self::MAX_SIGHT),
            ideas: Idea::ALL.into_iter().filter(|idea| ideas.contains(idea)).collect(),
            cells: cells.clamp(*CELLS.start(), *CELLS.end()),
            polish: 0,
        }
    }

    /// Once the goal is met, so many more steps go into making the round a better puzzle.
    pub fn polished(self, steps: u32) -> Self {
        Self { polish: steps, ..self }
    }

    pub fn polish(&self) -> u32 {
        self.polish
    }

    /// How many of the wanted ideas are not among these.
    pub(super) fn ideas_lacking(&self, found: &[Idea]) -> usize {
        self.ideas.iter().filter(|idea| !found.contains(idea)).count()
    }

    /// Whether a puzzle is a deep round, one that was asked for, and proof against the rambler.
    pub(super) fn is_met_by(&self, puzzle: &Puzzle) -> bool {
        self.depth_if_met(puzzle).is_some()
    }

    /// The same, for a caller who needs the puzzle's depth too.
    pub(super) fn depth_if_met(&self, puzzle: &Puzzle) -> Option<Depth> {
        let depth = Depth::of(puzzle);
        let is_met = depth.sight >= Some(self.sight)
            && self.ideas_lacking(&depth.ideas) == 0
            && puzzle.map.cells().len() <= self.cells
            && Bounds::at_most(CEILING).contain(rambler::chance(puzzle.rules(), puzzle.start))
            && promises::check(puzzle, &Grade::of(puzzle), &depth).is_ok();
        is_met.then_some(depth)
    }
}

/// Such as `a sight of 5 or more, a lure, at most 26 cells`.
impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a sight of {} or more", self.sight)?;
        self.ideas.iter().try_for_each(|idea| write!(f, ", a {idea}"))?;
        if self.cells < *CELLS.end() {
            write!(f, ", at most {} cells", self.cells)?;
        }
        Ok(())
    }
}
