//! A round being played. Its whole state is the round and the list of moves: positions and the
//! outcome follow from those.

use super::round::Round;
use crate::chase::rules::{Cell, CellSet, Outcome, Position, Puzzle};

/// Why the thief cannot make a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The round has ended.
    #[error("the round is over")]
    RoundOver,
    /// No link leads from the thief to that cell.
    #[error("no link leads there")]
    NotLinked,
    /// A link leads to that cell, and the guard stands on it.
    #[error("the guard is in the way")]
    GuardInTheWay,
}

impl Refusal {
    /// Why a step is not among the `legal` moves of a position.
    pub(in crate::chase) fn of(puzzle: &Puzzle, at: Position, legal: CellSet, to: Cell) -> Self {
        if legal.is_empty() {
            Self::RoundOver
        } else if puzzle.map.linked(at.thief).contains(to) {
            Self::GuardInTheWay
        } else {
            Self::NotLinked
        }
    }
}

/// A round and the thief's moves so far.
///
/// ```
/// use hex_chase::chase::{Difficulty, Outcome, Play, generate};
///
/// let round = generate(42, Difficulty::Hard);
/// let mut play = Play::new(round.clone());
/// for position in round.solution() {
///     play.step(position.thief)?;
/// }
/// assert_eq!(play.outcome(), Some(Outcome::Escaped));
/// # Ok::<(), hex_chase::chase::Refusal>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    round: Round,
    moves: Vec<Cell>,
}

impl Play {
    /// The round at its start.
    pub fn new(round: Round) -> Self {
        Self { round, moves: Vec::new() }
    }

    /// The round after its [solution](Round::solution).
    #[doc(hidden)]
    pub fn solved(round: Round) -> Self {
        Self { moves: round.solution().into_iter().map(|at| at.thief).collect(), round }
    }

    /// The round being played.
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// The cells that the thief has stepped to, in order.
    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    /// Where the figures stood at the start, and after each turn.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let start = self.round.puzzle.start;
        let later = self.moves.iter().enumerate().scan(start, |at, (turn, &step)| {
            *at = self.round.after_turn(turn, *at, step);
            Some(*at)
        });
        std::iter::once(start).chain(later)
    }

    /// Where the figures stood after the first `turns` turns, or now if there were fewer.
    pub fn position_after(&self, turns: usize) -> Position {
        self.positions().take(turns.saturating_add(1)).last().unwrap_or(self.round.puzzle.start)
    }

    /// Where the figures stand now.
    pub fn position(&self) -> Position {
        self.position_after(self.moves.len())
    }

    /// How the round ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.round.puzzle.rules().outcome(self.position())
    }

    /// Whether the round has ended as its question asks.
    #[doc(hidden)]
    pub fn is_solved(&self) -> bool {
        self.outcome().is_some_and(|outcome| self.round.question().is_solved_by(outcome))
    }

    /// Returns the cell of the figure that the player moves.
    #[doc(hidden)]
    pub fn own_cell(&self) -> Cell {
        self.round.question().own_cell(self.position())
    }

    /// The cells that the thief may step to now.
    pub fn legal_moves(&self) -> CellSet {
        let rules = self.round.puzzle.rules();
        let at = self.position();
        if rules.outcome(at).is_some() { CellSet::EMPTY } else { rules.moves(at) }
    }

    /// Moves the thief, and lets the guard reply.
    pub fn step(&mut self, to: Cell) -> Result<(), Refusal> {
        let legal = self.legal_moves();
        if !legal.contains(to) {
            return Err(Refusal::of(&self.round.puzzle, self.position(), legal, to));
        }
        self.moves.push(to);
        Ok(())
    }

    /// Takes back all but the first `turns` turns. The same moves then get the same replies again.
    pub fn go_back_to(&mut self, turns: usize) {
        self.moves.truncate(turns);
    }

    /// Whether, in the last turn, the guard took a side step.
    #[doc(hidden)]
    pub fn guard_strayed(&self) -> bool {
        let before = self.position_after(self.moves.len().saturating_sub(1));
        let now = self.position();
        let distance = |guard| self.round.puzzle.map.distance(now.thief, guard);
        before.guard != now.guard && distance(before.guard) == distance(now.guard)
    }

    /// Whether, in the last turn, the guard stood next to the thief and side-stepped.
    pub fn guard_missed(&self) -> bool {
        let Some(earlier_turns) = self.moves.len().checked_sub(1) else {
            return false;
        };
        let before = self.position_after(earlier_turns);
        let now = self.position();
        self.outcome().is_none() && self.round.puzzle.map.distance(now.thief, before.guard) == 1
    }
}
