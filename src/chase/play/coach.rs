//! What the solver can tell a player. None of it looks at the dice: a move is judged by every reply
//! that the guard may make, and not by the one that he did.

use super::state::Play;
use crate::chase::grade::{Idea, ideas};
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

/// How good a move is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It begins a shortest sure escape.
    Best,
    /// It keeps a sure escape, which is longer than the shortest by so many moves.
    Wasted(usize),
    /// It lets the guard spoil the sure escape.
    Slip,
    /// There was no sure escape to keep.
    Hopeful,
}

impl Verdict {
    pub fn is_mistake(self) -> bool {
        matches!(self, Self::Wasted(_) | Self::Slip)
    }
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

    /// That of a legal step.
    pub fn verdict(&self, at: Position, step: Cell) -> Verdict {
        let Some(par) = self.solver.moves_left(at) else { return Verdict::Hopeful };
        match self.solver.moves_by(at, step) {
            None => Verdict::Slip,
            Some(moves) if moves > par => Verdict::Wasted(moves - par),
            Some(_) => Verdict::Best,
        }
    }

    /// That of each move of a play.
    pub fn verdicts(&self, play: &Play) -> Vec<Verdict> {
        play.positions().zip(play.moves()).map(|(at, &step)| self.verdict(at, step)).collect()
    }

    /// The turns, counted from 0, whose move was a slip.
    pub fn slips(&self, play: &Play) -> Vec<usize> {
        let verdicts = self.verdicts(play);
        (0..verdicts.len()).filter(|&turn| verdicts[turn] == Verdict::Slip).collect()
    }

    /// Those of the main line from a position.
    pub fn ideas(&self, at: Position) -> Vec<Idea> {
        ideas::along(&self.solver, &self.solver.main_line(at))
    }

    /// How many turns lead to the last position with a sure escape. A round's start has one.
    pub fn last_sure_turn(&self, play: &Play) -> usize {
        let positions = play.positions().enumerate();
        let sure = positions.filter(|&(_, at)| self.solver.moves_left(at).is_some());
        sure.last().map_or(0, |(turns, _)| turns)
    }
}
