//! What the solver can tell a player. None of it looks at the dice: a move is judged by every reply
//! that the guard may make, and not by the one that he did.

use super::state::Play;
use crate::chase::rules::{Cell, Position, Puzzle};
use crate::chase::solve::Solver;

/// A puzzle with all its positions solved. That takes some microseconds.
pub struct Coach<'a> {
    solver: Solver<'a>,
}

/// The best move of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub step: Cell,
    /// The length of the sure escape that it begins.
    pub moves: usize,
}

impl<'a> Coach<'a> {
    /// It is given no seed, and so cannot know the dice.
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self { solver: Solver::complete(puzzle.rules()) }
    }

    /// None where no sure escape is left, or the round is over.
    pub fn hint(&self, at: Position) -> Option<Hint> {
        Some(Hint { step: self.solver.best_move(at)?, moves: self.solver.moves_left(at)? })
    }

    /// Where the guard may go after a legal step, each with its chance. None follows an escape.
    /// This needs nothing solved.
    pub fn answers(puzzle: &Puzzle, at: Position, step: Cell) -> Vec<(Cell, f64)> {
        let replies = puzzle.rules().replies(Position { thief: step, ..at });
        replies.odds().filter(|_| step != puzzle.exit()).collect()
    }

    /// The turns, counted from 0, that had a sure escape and whose move let the guard spoil it.
    pub fn slips(&self, play: &Play) -> Vec<usize> {
        let gives_up = |at: Position, step: Cell| {
            self.solver.moves_left(at).is_some() && !self.solver.sure_moves(at).contains(step)
        };
        let turns = play.positions().zip(play.moves()).enumerate();
        turns.filter(|&(_, (at, &step))| gives_up(at, step)).map(|(turn, _)| turn).collect()
    }

    /// How many turns lead to the last position with a sure escape. A round's start has one.
    pub fn last_sure_turn(&self, play: &Play) -> usize {
        let positions = play.positions().enumerate();
        let sure = positions.filter(|&(_, at)| self.solver.moves_left(at).is_some());
        sure.last().map_or(0, |(turns, _)| turns)
    }
}
