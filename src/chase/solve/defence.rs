//! The guard at his most stubborn.

use std::cmp::Reverse;

use super::rewind::growing;
use super::solver::Solver;
use crate::chase::rules::{Cell, Pairs, Position, Puzzle};

const FOR_EVER: usize = usize::MAX;

/// A guard who picks the best of the steps that his rule allows.
pub struct Defence<'a> {
    puzzle: &'a Puzzle,
    solver: Solver<'a>,
    /// The positions in which the thief can surely make 1, 2, 3, ... more moves, or escape.
    lasting: Vec<Pairs>,
}

impl<'a> Defence<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let solver = Solver::complete(puzzle.rules());
        let rewind = solver.rewind();
        let not_over = rewind.can_reach(puzzle.map.graph().all_pairs());
        let lasting = growing(not_over, |alive| rewind.best_play(alive)).collect();
        Self { puzzle, solver, lasting }
    }

    /// The position after a legal step and the reply that leaves the longest sure escape. Where
    /// some leave none, it is the one that ends the round soonest.
    pub fn turn(&self, at: Position, step: Cell) -> Position {
        let (rules, moved) = (self.puzzle.rules(), Position { thief: step, ..at });
        let replies = rules.map.in_key_order(at.guard, rules.replies(moved).possible());
        let positions =
            replies.filter(|_| step != rules.exit).map(|guard| Position { guard, ..moved });
        let par = |next| self.solver.moves_left(next).unwrap_or(FOR_EVER);
        positions.min_by_key(|&next| (Reverse(par(next)), self.lasts(next))).unwrap_or(moved)
    }

    pub fn has_sure_escape(&self, at: Position) -> bool {
        self.solver.moves_left(at).is_some()
    }

    /// Returns the most moves that the thief has left, or `None` if the guard cannot catch him.
    pub fn moves_left(&self, at: Position) -> Option<usize> {
        Some(self.lasts(at)).filter(|&moves| moves != FOR_EVER)
    }

    /// The most moves that the thief can be sure of making.
    fn lasts(&self, at: Position) -> usize {
        self.lasting.iter().position(|alive| !alive.contains(at)).unwrap_or(FOR_EVER)
    }

    /// A turn in which the thief holds out longest, and then gets nearest the exit.
    pub fn best_try(&self, at: Position) -> Option<Position> {
        let Puzzle { map, exit, .. } = self.puzzle;
        let rules = Some(self.puzzle.rules()).filter(|rules| rules.outcome(at).is_none())?;
        let turns = map.in_key_order(at.thief, rules.moves(at)).map(|step| self.turn(at, step));
        turns.min_by_key(|&next| (Reverse(self.lasts(next)), map.distance(next.thief, *exit)))
    }
}
