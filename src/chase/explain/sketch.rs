//! A route that the player tries out, and a ghost who answers it.

use crate::chase::play::{Game, Play, Refusal};
use crate::chase::rules::{Cell, CellSet, Outcome, Position};

/// A ghost guard takes the most stubborn of his steps, so a sketch tells nothing of the dice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sketch(Game);

impl Sketch {
    /// No route needs more moves, and a longer one could not be read.
    pub const MAX_MOVES: usize = 40;

    /// It begins where a play stands. One that awaits its bridge is sketched on as it is.
    pub fn new(play: &Play) -> Self {
        Self(play.game().trial())
    }

    /// Returns the real position, and then that after each sketched turn.
    pub fn line(&self) -> &[Position] {
        self.0.line()
    }

    pub fn moves(&self) -> usize {
        self.0.turns()
    }

    /// Where the ghosts stand.
    pub fn position(&self) -> Position {
        self.0.position()
    }

    pub fn own_cell(&self) -> Cell {
        self.0.puzzle().question.own_cell(self.position())
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }

    /// Whether it has moves that may be made, and they do not lose.
    pub fn can_be_walked(&self) -> bool {
        let question = self.0.puzzle().question;
        let may_move = self.moves() > 0 && !question.changes_a_bridge();
        may_move && self.outcome().is_none_or(|end| question.is_solved_by(end))
    }

    pub fn legal_moves(&self) -> CellSet {
        if self.moves() == Self::MAX_MOVES { CellSet::EMPTY } else { self.0.legal_moves() }
    }

    pub fn step(&mut self, to: Cell) -> Result<(), Refusal> {
        if self.moves() == Self::MAX_MOVES { Err(Refusal::RoundOver) } else { self.0.step(to) }
    }

    /// Returns whether there was a turn to take back.
    pub fn take_back(&mut self) -> bool {
        let earlier = self.moves().checked_sub(1);
        earlier.inspect(|&turns| self.0.go_back_to(turns)).is_some()
    }

    /// Returns the other cells that the real guard may go to in the last turn. Only in an escape
    /// can he differ from his ghost.
    pub fn other_replies(&self, play: &Play) -> CellSet {
        match *self.line() {
            [.., before, after]
                if play.question().is_escape() && after.thief != play.puzzle().exit =>
            {
                let moved = Position { guard: before.guard, ..after };
                play.puzzle().rules().replies(moved).possible() - after.guard
            }
            _ => CellSet::EMPTY,
        }
    }
}
