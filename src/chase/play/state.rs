//! A round being played. Its whole state is the round, any bridge that was changed, and the list of
//! moves: positions and the outcome follow from those.

use super::game::{Game, Refusal};
use super::round::Round;
use crate::chase::rules::{Bridge, Cell, CellSet, Outcome, Position, Puzzle, Question};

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
    bridge: Option<Bridge>,
    game: Game,
    moves: Vec<Cell>,
}

impl Play {
    /// The round at its start.
    pub fn new(round: Round) -> Self {
        Self { game: round.game(None), round, bridge: None, moves: Vec::new() }
    }

    /// The round after its [solution](Round::solution).
    #[doc(hidden)]
    pub fn solved(round: Round) -> Self {
        let game = round.solved_game();
        let moves = game.line()[1..].iter().map(|&at| round.question().own_cell(at)).collect();
        Self { bridge: round.answer(), game, moves, round }
    }

    /// The round being played.
    pub fn round(&self) -> &Round {
        &self.round
    }

    #[doc(hidden)]
    pub fn question(&self) -> Question {
        self.round.question()
    }

    /// Returns the board as it stands, with any bridge changed.
    #[doc(hidden)]
    pub fn puzzle(&self) -> &Puzzle {
        self.game.puzzle()
    }

    /// Returns the bridge that the player has built or cut.
    #[doc(hidden)]
    pub fn bridge(&self) -> Option<Bridge> {
        self.bridge
    }

    /// Whether a bridge must be changed before any move is made.
    #[doc(hidden)]
    pub fn awaits_bridge(&self) -> bool {
        self.puzzle().question.changes_a_bridge()
    }

    /// Whether the player has changed a bridge or made a move.
    #[doc(hidden)]
    pub fn has_begun(&self) -> bool {
        self.bridge.is_some() || !self.moves.is_empty()
    }

    /// Builds or cuts a bridge. It is refused as not linked unless it is one of those that wait.
    #[doc(hidden)]
    pub fn change(&mut self, bridge: Bridge) -> Result<(), Refusal> {
        if !self.puzzle().candidates().contains(&bridge) {
            return Err(Refusal::NotLinked);
        }
        self.bridge = Some(bridge);
        self.game = self.round.game(self.bridge);
        Ok(())
    }

    /// Takes back every move, and any change of a bridge.
    #[doc(hidden)]
    pub fn restart(&mut self) {
        *self = Self::new(self.round.clone());
    }

    /// Returns the moves that were left before dawn after so many turns, or `None` without a limit.
    #[doc(hidden)]
    pub fn moves_left_after(&self, turns: usize) -> Option<usize> {
        Some(self.game.moves_left()? + self.moves.len().saturating_sub(turns))
    }

    /// Returns where the other figure may go after a legal step, each with its chance.
    #[doc(hidden)]
    pub fn answers(&self, step: Cell) -> Vec<(Cell, f64)> {
        self.game.answers(step)
    }

    pub(in crate::chase) fn game(&self) -> &Game {
        &self.game
    }

    /// The cells that the thief has stepped to, in order.
    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    /// Where the figures stood at the start, and after each turn.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        self.game.line().iter().copied()
    }

    /// Where the figures stood after the first `turns` turns, or now if there were fewer.
    pub fn position_after(&self, turns: usize) -> Position {
        self.game.line()[turns.min(self.moves.len())]
    }

    /// Where the figures stand now.
    pub fn position(&self) -> Position {
        self.game.position()
    }

    /// How the round ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.game.outcome().filter(|_| !self.awaits_bridge())
    }

    /// Whether the round has ended as its question asks.
    #[doc(hidden)]
    pub fn is_solved(&self) -> bool {
        self.outcome().is_some_and(|outcome| self.question().is_solved_by(outcome))
    }

    /// Returns the cell of the figure that the player moves.
    #[doc(hidden)]
    pub fn own_cell(&self) -> Cell {
        self.question().own_cell(self.position())
    }

    /// The cells that the thief may step to now.
    pub fn legal_moves(&self) -> CellSet {
        if self.awaits_bridge() { CellSet::EMPTY } else { self.game.legal_moves() }
    }

    /// Moves the thief, and lets the guard reply.
    pub fn step(&mut self, to: Cell) -> Result<(), Refusal> {
        if self.awaits_bridge() {
            return Err(Refusal::NotLinked);
        }
        self.game.step(to)?;
        self.moves.push(to);
        Ok(())
    }

    /// Takes back all but the first `turns` turns. The same moves then get the same replies again.
    pub fn go_back_to(&mut self, turns: usize) {
        self.moves.truncate(turns);
        self.game.go_back_to(turns);
    }

    /// Whether, in the last turn, the guard took a side step.
    #[doc(hidden)]
    pub fn guard_strayed(&self) -> bool {
        let before = self.position_after(self.moves.len().saturating_sub(1));
        let now = self.position();
        let distance = |guard| self.puzzle().map.distance(now.thief, guard);
        before.guard != now.guard && distance(before.guard) == distance(now.guard)
    }

    /// Whether, in the last turn, the guard stood next to the thief and side-stepped.
    pub fn guard_missed(&self) -> bool {
        let Some(earlier_turns) = self.moves.len().checked_sub(1) else {
            return false;
        };
        let before = self.position_after(earlier_turns);
        let now = self.position();
        let is_chased = self.outcome().is_none() && !self.question().plays_guard();
        is_chased && self.puzzle().map.distance(now.thief, before.guard) == 1
    }
}
