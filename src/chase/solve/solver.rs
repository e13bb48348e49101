//! The exact solver: from which positions the thief escapes whatever the guard rolls, and how soon.
//!
//! It works backwards from the exit, for all starts at once. A position is won in `n` moves if the
//! thief has a step that is the exit, or after which every possible reply leaves a position won in
//! fewer.

use super::rewind::{Rewind, growing};
use crate::chase::rules::{Cell, CellSet, Pairs, Position, Rules};

/// The fewest moves that surely escape. None if no number does, or the round is over.
pub fn par(rules: Rules<'_>, start: Position) -> Option<u16> {
    Solver::new(rules, start).moves_left(start).map(|moves| moves as u16)
}

/// The sure escapes from a start.
pub struct Solver<'a> {
    rules: Rules<'a>,
    /// The positions that are won within 0, 1, 2, ... moves, as far as they were solved.
    won: Vec<Pairs>,
}

impl<'a> Solver<'a> {
    /// Solves `start`, and with it every position that is no further from a sure escape.
    pub fn new(rules: Rules<'a>, start: Position) -> Self {
        let (rewind, mut won) = (Rewind::new(rules), Vec::with_capacity(16));
        for positions in growing(|won| rewind.best_play(won)) {
            won.push(positions);
            if positions.contains(start) {
                break;
            }
        }
        Self { rules, won }
    }

    /// Solves every position, however long its escape.
    pub fn complete(rules: Rules<'a>) -> Self {
        let rewind = Rewind::new(rules);
        Self { rules, won: growing(|won| rewind.best_play(won)).collect() }
    }

    /// A position's par, if it has one and has been solved.
    pub fn moves_left(&self, at: Position) -> Option<usize> {
        self.won.iter().position(|won| won.contains(at))
    }

    /// The moves that begin a shortest sure escape, from a position that has been solved.
    pub fn best_moves(&self, at: Position) -> CellSet {
        self.moves_left(at).map_or(CellSet::EMPTY, |par| self.moves_into(&self.won[par - 1], at))
    }

    /// The moves after which every reply leaves a solved position with a sure escape.
    pub fn sure_moves(&self, at: Position) -> CellSet {
        self.won.last().map_or(CellSet::EMPTY, |won| self.moves_into(won, at))
    }

    /// The first of the best moves in the order `w e a d z x`.
    pub fn best_move(&self, at: Position) -> Option<Cell> {
        self.rules.map.in_key_order(at.thief, self.best_moves(at)).next()
    }

    /// The moves to the exit, and those after which every reply leads into `won`.
    fn moves_into(&self, won: &Pairs, at: Position) -> CellSet {
        self.rules.moves(at).filter(|thief| {
            let replies = self.rules.replies(Position { thief, ..at }).possible();
            thief == self.rules.exit || (replies - won[thief]).is_empty()
        })
    }
}
