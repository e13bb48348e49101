//! How much thought a puzzle needs.

use super::ideas::{self, Idea};
use super::planners;
use super::tourer::Tour;
use crate::chase::rules::{Position, Puzzle};
use crate::chase::solve::{Setups, Solver};

/// The grades of depth. Without a sure escape there is only the tourer's.
#[derive(Clone, Debug, PartialEq)]
pub struct Depth {
    /// The fewest moves that surely bring a clear run to the exit.
    pub setup: Option<u16>,
    /// How many moves ahead a planner must look to have a fair chance.
    pub sight: Option<u16>,
    /// The start, and the position after each turn of the best move and the most stubborn reply.
    pub main_line: Vec<Position>,
    pub ideas: Vec<Idea>,
    pub tourer: Tour,
}

impl Depth {
    /// Solves and grades a puzzle, against its own guard.
    pub fn of(puzzle: &Puzzle) -> Self {
        let (rules, start) = (puzzle.rules(), puzzle.start);
        let solver = Solver::complete(rules);
        let (setups, main_line) = (Setups::new(&solver), solver.main_line(start));
        Self {
            setup: setups.of(start).map(|moves| moves as u16),
            sight: planners::sight(solver.rewind(), &setups, start).map(|moves| moves as u16),
            ideas: ideas::along(&solver, &main_line),
            main_line,
            tourer: Tour::best(rules, start),
        }
    }
}
