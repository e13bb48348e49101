//! What the solver can tell a player. None of it looks at the dice: a move is judged by every reply
//! that the guard may make, and not by the one that he did.

use super::state::Play;
use crate::chase::rules::{Cell, Position, Puzzle};
use crate::chase::solve::OwnSolver;

/// A puzzle with all its positions solved. That takes some microseconds.
pub struct Coach<'a> {
    solver: OwnSolver<'a>,
}

/// The best move of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub step: Cell,
    /// The length of the sure win that it begins.
    pub moves: usize,
}

/// How good a move is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It begins a shortest sure win.
    Best,
    /// It keeps a sure win, which is longer than the shortest by so many moves.
    Wasted(usize),
    /// It lets the other figure spoil the sure win.
    Slip,
    /// There was no sure win to keep.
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
        Self { solver: OwnSolver::new(puzzle) }
    }

    /// Returns `None` where no sure win is left. It has no regard to dawn.
    pub fn hint(&self, at: Position) -> Option<Hint> {
        Some(Hint { step: self.solver.best_move(at)?, moves: self.solver.par(at)? })
    }

    /// Returns the hint for a play after so many of its turns, if the win comes before dawn.
    pub fn hint_after(&self, play: &Play, turns: usize) -> Option<Hint> {
        let is_over = turns == play.moves().len() && play.outcome().is_some();
        let hint = self.hint(play.position_after(turns))?;
        (!is_over && hint.moves <= moves_left_after(play, turns)).then_some(hint)
    }

    /// Judges each move of a play.
    pub fn verdicts(&self, play: &Play) -> Vec<Verdict> {
        let turns = play.positions().zip(play.moves()).enumerate();
        let judge = |(turn, (at, &step))| self.verdict(at, step, moves_left_after(play, turn));
        turns.map(judge).collect()
    }

    /// Returns how many turns lead to the last position with a sure win. Only after a wrong bridge
    /// is there none.
    pub fn last_sure_turn(&self, play: &Play) -> Option<usize> {
        (0..=play.moves().len()).rfind(|&turns| self.hint_after(play, turns).is_some())
    }

    /// Whether the player has changed a bridge that gives no sure escape.
    pub fn has_wrong_bridge(play: &Play) -> bool {
        play.bridge().is_some() && Coach::new(play.puzzle()).hint_after(play, 0).is_none()
    }

    fn verdict(&self, at: Position, step: Cell, moves_left: usize) -> Verdict {
        let in_time = |&moves: &usize| moves <= moves_left;
        let Some(par) = self.solver.par(at).filter(in_time) else { return Verdict::Hopeful };
        match self.solver.moves_by(at, step).filter(in_time) {
            None => Verdict::Slip,
            Some(moves) if moves > par => Verdict::Wasted(moves - par),
            Some(_) => Verdict::Best,
        }
    }
}

fn moves_left_after(play: &Play, turns: usize) -> usize {
    play.moves_left_after(turns).unwrap_or(usize::MAX)
}
