//! The exact solver: from which positions the thief escapes whatever the guard rolls, and how soon.
//!
//! It works backwards from the exit, for all starts at once. A position is won in `n` moves if the
//! thief has a step that is the exit, or after which every possible reply leaves a position won in
//! fewer.

use std::cmp::Reverse;

use super::rewind::{Rewind, growing};
use crate::chase::rules::{Cell, CellSet, Pairs, Position, Rules};

/// The fewest moves that surely escape. None if no number does, or the round is over.
pub fn par(rules: Rules<'_>, start: Position) -> Option<u16> {
    Solver::new(rules, start).moves_left(start).map(|moves| moves as u16)
}

/// The sure escapes from a start.
pub struct Solver<'a> {
    rewind: Rewind<'a>,
    /// The positions that are won within 0, 1, 2, ... moves, as far as they were solved.
    won: Vec<Pairs>,
}

impl<'a> Solver<'a> {
    /// Solves `start`, and with it every position that is no further from a sure escape.
    pub fn new(rules: Rules<'a>, start: Position) -> Self {
        let rewind = Rewind::new(rules);
        let mut won = Vec::with_capacity(16);
        for positions in growing(Pairs::default(), |won| rewind.best_play(won)) {
            won.push(positions);
            if positions.contains(start) {
                break;
            }
        }
        Self { rewind, won }
    }

    /// Solves every position, however long its escape.
    pub fn complete(rules: Rules<'a>) -> Self {
        let rewind = Rewind::new(rules);
        let mut won = Vec::with_capacity(32);
        won.extend(growing(Pairs::default(), |won| rewind.best_play(won)));
        Self { rewind, won }
    }

    pub fn rewind(&self) -> &Rewind<'a> {
        &self.rewind
    }

    fn rules(&self) -> Rules<'a> {
        self.rewind.rules()
    }

    /// The solved positions whose par is at most so many moves.
    pub fn won_within(&self, moves: usize) -> Pairs {
        self.won[moves.min(self.won.len() - 1)]
    }

    /// The solved positions whose par is the thief's distance to the exit.
    pub fn clear_runs(&self) -> Pairs {
        let Rules { map, exit, .. } = self.rules();
        let mut clear = Pairs::default();
        for (ring, won) in map.graph().rings(exit).zip(&self.won) {
            ring.iter().for_each(|thief| clear[thief] = won[thief]);
        }
        clear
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

    /// The length of the shortest sure escape that begins with a step, if any does.
    pub fn moves_by(&self, at: Position, step: Cell) -> Option<usize> {
        Some(1 + self.won.iter().position(|won| self.moves_into(won, at).contains(step))?)
    }

    /// The first of the best moves in the order `w e a d z x`.
    pub fn best_move(&self, at: Position) -> Option<Cell> {
        self.rules().map.in_key_order(at.thief, self.best_moves(at)).next()
    }

    /// The start, and the position after each turn of the best move and the reply that leaves the
    /// greatest par. Ties between replies go in the order `w e a d z x`. Empty without a sure escape.
    pub fn main_line(&self, start: Position) -> Vec<Position> {
        let rules = self.rules();
        let turn = |&at: &Position| {
            let moved = Position { thief: self.best_move(at)?, ..at };
            if moved.thief == rules.exit {
                return Some(moved);
            }
            let replies = rules.map.in_key_order(at.guard, rules.replies(moved).possible());
            let positions = replies.map(|guard| Position { guard, ..moved });
            positions.min_by_key(|&next| Reverse(self.moves_left(next)))
        };
        std::iter::successors(self.moves_left(start).map(|_| start), turn).collect()
    }

    /// Whether one list of moves, made without looking at the guard, surely escapes within par.
    pub fn one_list_escapes(&self, start: Position) -> bool {
        let rules = self.rules();
        let par = self.moves_left(start).unwrap_or(0);
        // For each list that may still do: where it has led the thief, and where the guard may be.
        let mut lists = vec![(start.thief, CellSet::from(start.guard))];
        for won in self.won[..par].iter().rev() {
            let mut longer = Vec::new();
            for (from, guards) in lists {
                for thief in (rules.map.linked(from) - guards).iter() {
                    if thief == rules.exit {
                        return true;
                    }
                    let replies = |guard| rules.replies(Position { thief, guard }).possible();
                    let guards = guards.iter().fold(CellSet::EMPTY, |all, at| all | replies(at));
                    if (guards - won[thief]).is_empty() && !longer.contains(&(thief, guards)) {
                        longer.push((thief, guards));
                    }
                }
            }
            lists = longer;
        }
        false
    }

    /// Whether the thief surely escapes although he may move only from the `allowed` positions.
    pub fn escapes_through(&self, allowed: Pairs, start: Position) -> bool {
        let grow = |won| self.rewind.best_play(won) & allowed;
        growing(Pairs::default(), grow).any(|won| won.contains(start))
    }

    /// The moves to the exit, and those after which every reply leads into `won`.
    fn moves_into(&self, won: &Pairs, at: Position) -> CellSet {
        self.rules().moves(at).filter(|thief| {
            let replies = self.rules().replies(Position { thief, ..at }).possible();
            thief == self.rules().exit || (replies - won[thief]).is_empty()
        })
    }
}
