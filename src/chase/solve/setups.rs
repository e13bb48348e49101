//! The setup of a position: how long the thief must work before he can simply run.

use super::rewind::growing;
use super::solver::Solver;
use crate::chase::rules::{Pairs, Position};

/// How far each position is from a clear run, in which the thief needs no detour.
pub struct Setups {
    /// The positions whose setup is at most 0, 1, 2, ... The last holds every sure escape.
    within: Vec<Pairs>,
}

impl Setups {
    /// The solver must be a complete one.
    pub fn new(solver: &Solver<'_>) -> Self {
        let (rewind, clear_runs) = (solver.rewind(), solver.clear_runs());
        let mut within = Vec::with_capacity(16);
        within.extend(growing(clear_runs, |near| near | rewind.best_play(near)));
        Self { within }
    }

    /// The fewest moves that surely bring a clear run.
    pub fn of(&self, at: Position) -> Option<usize> {
        self.within.iter().position(|near| near.contains(at))
    }

    /// The first of some positions that has the greatest setup among them, with that setup.
    pub fn deepest(&self, among: Pairs) -> Option<(Position, usize)> {
        (1..self.within.len()).rev().find_map(|setup| {
            let level = self.within[setup] - self.within[setup - 1];
            Some(((level & among).iter().next()?, setup))
        })
    }

    /// The positions whose setup is at most so many moves.
    pub fn at_most(&self, moves: usize) -> Pairs {
        self.within[moves.min(self.within.len() - 1)]
    }
}
