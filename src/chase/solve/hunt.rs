//! The exact solver of a catch, for all starts at once. Here the guard moves freely, and first.

use std::cmp::Reverse;

use crate::chase::rules::{Cell, CellSet, Pairs, Position, Rules};

/// What each side can force on a map, with no regard to dawn.
pub struct Hunt<'a> {
    rules: Rules<'a>,
    /// The positions, with the guard to move, that he wins within 0, 1, 2, ... moves.
    won: Vec<Pairs>,
    /// Where his move may end so that he wins within 0, 1, 2, ... more.
    arrivals: Vec<Pairs>,
    /// The positions, with the guard to move, in which the thief is out within 0, 1, 2, ... moves.
    lost: Vec<Pairs>,
    /// The positions, with the thief to move, from which he can force the exit.
    breakouts: Pairs,
}

impl<'a> Hunt<'a> {
    pub fn new(rules: Rules<'a>) -> Self {
        let graph = rules.map.graph();
        let everywhere = graph.all_pairs();
        let apart = everywhere - graph.together();
        let not_out = everywhere - rules.on_exit();
        let playing = apart & not_out;
        let thief_can_reach = |goal: Pairs| graph.next_to(&goal) & playing;
        let guard_can_reach = |goal: Pairs| graph.next_to(&goal.swapped()).swapped() & playing;

        let mut won = vec![Pairs::default()];
        let mut arrivals = Vec::new();
        loop {
            let so_far = won[won.len() - 1];
            // A thief who is caught or trapped has no move at all.
            let cornered = not_out - thief_can_reach(apart - so_far);
            arrivals.push(cornered);
            match guard_can_reach(cornered) {
                same if same == so_far => break,
                more => won.push(more),
            }
        }

        let mut lost = vec![apart - not_out];
        let breakouts = loop {
            let so_far = lost[lost.len() - 1];
            let breakouts = thief_can_reach(so_far);
            match apart - guard_can_reach(everywhere - breakouts) {
                same if same == so_far => break breakouts,
                more => lost.push(more),
            }
        };
        Self { rules, won, arrivals, lost, breakouts }
    }

    pub fn rules(&self) -> Rules<'a> {
        self.rules
    }

    /// Returns the fewest moves that win whatever the thief does, with the guard to move.
    pub fn par(&self, at: Position) -> Option<usize> {
        self.won.iter().position(|won| won.contains(at))
    }

    /// Returns the positions of par 1, 2, 3, ..., each with that par.
    pub fn by_par(&self) -> impl Iterator<Item = (usize, Pairs)> {
        (1..self.won.len()).map(|par| (par, self.won[par] - self.won[par - 1]))
    }

    /// Returns the length of the shortest forced catch that begins with a step, if any does.
    pub fn moves_by(&self, at: Position, guard: Cell) -> Option<usize> {
        let arrival = Position { guard, ..at };
        Some(1 + self.arrivals.iter().position(|won| won.contains(arrival))?)
    }

    /// Returns the steps that begin a forced catch of at most so many moves, from 1 up.
    pub fn moves_within(&self, at: Position, moves: usize) -> CellSet {
        let arrivals = &self.arrivals[moves.min(self.arrivals.len()) - 1];
        self.rules.map.linked(at.guard) & arrivals[at.thief]
    }

    /// Returns the steps that keep to the par of their position.
    pub fn best_moves(&self, at: Position) -> CellSet {
        self.par(at).map_or(CellSet::EMPTY, |par| self.moves_within(at, par))
    }

    /// Returns the first of the best moves in the order `w e a d z x`.
    pub fn best_move(&self, at: Position) -> Option<Cell> {
        self.rules.map.in_key_order(at.guard, self.best_moves(at)).next()
    }

    /// Returns the steps after which the thief cannot force the exit.
    pub fn holding_moves(&self, at: Position) -> CellSet {
        self.rules.map.linked(at.guard) - self.breakouts[at.thief]
    }

    /// Returns the moves in which the thief forces the exit, with the guard to move.
    pub fn moves_to_exit(&self, at: Position) -> Option<usize> {
        self.lost.iter().position(|lost| lost.contains(at))
    }

    /// Returns the position after the guard's step and, unless that wins, the perfect thief's reply.
    pub fn turn(&self, at: Position, guard: Cell) -> Position {
        let moved = Position { guard, ..at };
        if guard == at.thief {
            return moved;
        }
        let steps = self.rules.map.in_key_order(at.thief, self.rules.moves(moved));
        let replies = steps.map(|thief| Position { thief, guard });
        let reply = match self.breakouts.contains(moved) {
            true => replies.min_by_key(|&next| self.moves_to_exit(next).unwrap_or(usize::MAX)),
            false => replies.min_by_key(|&next| Reverse(self.par(next).unwrap_or(usize::MAX))),
        };
        reply.unwrap_or(moved)
    }

    /// Returns the start, and the position after each turn of the first best move and the perfect
    /// reply. It is empty without a forced catch.
    pub fn main_line(&self, start: Position) -> Vec<Position> {
        let Some(par) = self.par(start) else { return Vec::new() };
        let turn = |&at: &Position| Some(self.turn(at, self.best_move(at)?));
        std::iter::successors(Some(start), turn).take(par + 1).collect()
    }
}
