//! The solver of whichever figure the player moves.

use super::hunt::Hunt;
use super::solver::Solver;
use crate::chase::rules::{Cell, Position, Puzzle};

/// It has solved every position of a puzzle, with no regard to dawn.
pub enum OwnSolver<'a> {
    Thief(Box<Solver<'a>>),
    Guard(Box<Hunt<'a>>),
}

impl<'a> OwnSolver<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        match puzzle.question.plays_guard() {
            true => Self::Guard(Hunt::new(puzzle.rules()).into()),
            false => Self::Thief(Solver::complete(puzzle.rules()).into()),
        }
    }

    /// Returns the fewest moves that surely win from a position.
    pub fn par(&self, at: Position) -> Option<usize> {
        match self {
            Self::Thief(solver) => solver.moves_left(at),
            Self::Guard(hunt) => hunt.par(at),
        }
    }

    /// Returns the fewest moves that surely win and begin with a step.
    pub fn moves_by(&self, at: Position, step: Cell) -> Option<usize> {
        match self {
            Self::Thief(solver) => solver.moves_by(at, step),
            Self::Guard(hunt) => hunt.moves_by(at, step),
        }
    }

    pub fn best_move(&self, at: Position) -> Option<Cell> {
        match self {
            Self::Thief(solver) => solver.best_move(at),
            Self::Guard(hunt) => hunt.best_move(at),
        }
    }
}
