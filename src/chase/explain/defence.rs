//! The guard at his most stubborn, and what he can make of a move that gave up the sure escape.

use std::cmp::Reverse;

use crate::chase::rules::{Cell, Pairs, Position, Puzzle};
use crate::chase::solve::{Solver, growing};

/// Where the guard cannot force a capture, at most so many turns show how he holds the thief off.
const STAND_OFF: usize = 6;
const FOR_EVER: usize = usize::MAX;

/// A guard who picks the best of the steps that his rule allows.
pub(super) struct Defence<'a> {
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

    /// The most moves that the thief can be sure of making.
    fn lasts(&self, at: Position) -> usize {
        self.lasting.iter().position(|alive| !alive.contains(at)).unwrap_or(FOR_EVER)
    }

    /// A turn in which the thief holds out longest, and then gets nearest the exit.
    fn best_try(&self, at: Position) -> Option<Position> {
        let Puzzle { map, exit, .. } = self.puzzle;
        let rules = Some(self.puzzle.rules()).filter(|rules| rules.outcome(at).is_none())?;
        let turns = map.in_key_order(at.thief, rules.moves(at)).map(|step| self.turn(at, step));
        turns.min_by_key(|&next| (Reverse(self.lasts(next)), map.distance(next.thief, *exit)))
    }
}

/// How the guard can punish a slip.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refutation {
    /// The position before the slip, and that after each turn from there on.
    pub line: Vec<Position>,
    /// The most moves that the thief has left after the slip, whatever he does. None where the
    /// guard cannot catch him, and can only keep him from the exit.
    pub moves_left: Option<usize>,
}

impl Refutation {
    /// For a turn whose move was a slip. It begins with the guard's own reply, unless that was kind.
    pub fn of(puzzle: &Puzzle, before: Position, after: Position) -> Self {
        let defence = Defence::new(puzzle);
        let was_kind = defence.solver.moves_left(after).is_some();
        let mut at = if was_kind { defence.turn(before, after.thief) } else { after };
        let moves_left = Some(defence.lasts(at)).filter(|&moves| moves != FOR_EVER);
        let mut line = vec![before, at];
        while let Some(next) = defence.best_try(at)
            && (moves_left.is_some() || line.len() <= STAND_OFF && !line[1..].contains(&next))
        {
            at = next;
            line.push(at);
        }
        Self { line, moves_left }
    }
}
