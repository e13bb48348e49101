//! A route that the player tries out, and a ghost guard who answers it.

use super::defence::Defence;
use crate::chase::play::Refusal;
use crate::chase::rules::{Cell, CellSet, Outcome, Position, Puzzle};

/// The ghost takes the most stubborn of the guard's steps, so a sketch tells nothing of the dice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sketch {
    /// The real position, and then that after each sketched turn.
    line: Vec<Position>,
}

impl Sketch {
    /// No route needs more moves, and a longer one could not be read.
    pub const MAX_MOVES: usize = 40;

    pub fn new(from: Position) -> Self {
        Self { line: vec![from] }
    }

    pub fn line(&self) -> &[Position] {
        &self.line
    }

    pub fn moves(&self) -> usize {
        self.line.len() - 1
    }

    /// Where the ghosts stand.
    pub fn position(&self) -> Position {
        self.line[self.moves()]
    }

    pub fn outcome(&self, puzzle: &Puzzle) -> Option<Outcome> {
        puzzle.rules().outcome(self.position())
    }

    /// Whether it has moves, and they do not lose.
    pub fn can_be_walked(&self, puzzle: &Puzzle) -> bool {
        self.moves() > 0 && self.outcome(puzzle).is_none_or(|end| end == Outcome::Escaped)
    }

    pub fn legal_moves(&self, puzzle: &Puzzle) -> CellSet {
        let is_over = self.outcome(puzzle).is_some() || self.moves() == Self::MAX_MOVES;
        if is_over { CellSet::EMPTY } else { puzzle.rules().moves(self.position()) }
    }

    pub fn step(&mut self, puzzle: &Puzzle, to: Cell) -> Result<(), Refusal> {
        let (at, legal) = (self.position(), self.legal_moves(puzzle));
        if !legal.contains(to) {
            return Err(Refusal::of(puzzle, at, legal, to));
        }
        self.line.push(Defence::new(puzzle).turn(at, to));
        Ok(())
    }

    /// Returns whether there was a turn to take back.
    pub fn take_back(&mut self) -> bool {
        self.moves() > 0 && self.line.pop().is_some()
    }

    /// The other cells that the guard may go to in the last turn.
    pub fn other_replies(&self, puzzle: &Puzzle) -> CellSet {
        match self.line[..] {
            [.., before, after] if after.thief != puzzle.exit => {
                let moved = Position { guard: before.guard, ..after };
                puzzle.rules().replies(moved).possible() - after.guard
            }
            _ => CellSet::EMPTY,
        }
    }
}
