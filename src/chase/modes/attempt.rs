//! A round as it is being played, and the commands that change it.

use serde::{Deserialize, Serialize};

use super::key::{Mode, RoundKey};
use super::stars::Stars;
use crate::chase::play::{Play, Refusal, Round, RoundId};
use crate::chase::rules::Cell;

pub struct Attempt {
    pub mode: Mode,
    pub play: Play,
    pub standing: Standing,
}

/// What the moves alone do not tell of a round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Standing {
    /// The player himself has made a move in this attempt.
    pub has_moved: bool,
    /// This attempt has had a hint, or moves from a link or from a shown solution.
    pub is_hinted: bool,
    pub first_try: FirstTry,
    /// So many rounds were won in a row before this one, in a mode that counts them.
    pub wins_before: u32,
    /// The most stars that any attempt has earned.
    pub best: u8,
}

/// How the first attempt at a round went. Nothing changes that once it is settled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FirstTry {
    #[default]
    Open,
    Won,
    /// The player lost, took a hint or gave up.
    Missed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Step(Cell),
    Undo,
    /// Takes back all but so many turns, as the coach has offered.
    GoBack(usize),
    Hint,
    /// Starts a new attempt.
    Retry,
    /// Goes on after so many turns of the player's own moves, or of the solution.
    PlayFrom {
        is_solution: bool,
        turn: usize,
    },
    GiveUp,
}

impl Standing {
    /// Returns the wins in a row, this round's included.
    pub fn wins(self) -> u32 {
        self.wins_before.saturating_add((self.first_try == FirstTry::Won).into())
    }

    fn settle(&mut self, first_try: FirstTry) {
        if self.first_try == FirstTry::Open {
            self.first_try = first_try;
        }
    }
}

impl Attempt {
    pub fn new(mode: Mode, round: Round) -> Self {
        Self::of_link(mode, Play::new(round))
    }

    /// Begins at the position that a link's moves have reached.
    pub fn of_link(mode: Mode, play: Play) -> Self {
        let standing = Standing { is_hinted: !play.moves().is_empty(), ..Standing::default() };
        Self { mode, play, standing }
    }

    pub fn id(&self) -> RoundId {
        self.play.round().id()
    }

    pub fn key(&self) -> RoundKey {
        RoundKey { mode: self.mode, round: self.id() }
    }

    pub fn is_over(&self) -> bool {
        self.play.outcome().is_some()
    }

    pub fn is_solved(&self) -> bool {
        self.play.is_solved()
    }

    pub fn is_lost(&self) -> bool {
        self.is_over() && !self.is_solved()
    }

    /// Whether a link has solved it, and not the player.
    pub fn is_someone_elses(&self) -> bool {
        self.is_solved() && !self.standing.has_moved
    }

    /// Returns `None` unless the player has solved the round.
    pub fn stars(&self) -> Option<Stars> {
        (self.is_solved() && self.standing.has_moved).then(|| Stars {
            within_par: self.play.moves().len() <= self.play.round().par().into(),
            no_hint: !self.standing.is_hinted,
        })
    }

    /// Only a step can be refused here. What else is allowed is for the mode to say.
    pub fn carry_out(&mut self, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Step(to) => self.step(to)?,
            Command::Undo => self.play.go_back_to(self.play.moves().len().saturating_sub(1)),
            Command::GoBack(turns) => self.play.go_back_to(turns),
            Command::Hint => {
                self.standing.is_hinted = true;
                self.standing.settle(FirstTry::Missed);
            }
            Command::Retry => self.play_from(false, 0),
            Command::PlayFrom { is_solution, turn } => self.play_from(is_solution, turn),
            Command::GiveUp => self.standing.settle(FirstTry::Missed),
        }
        Ok(())
    }

    fn step(&mut self, to: Cell) -> Result<(), Refusal> {
        self.play.step(to)?;
        self.standing.has_moved = true;
        if let Some(stars) = self.stars() {
            self.standing.settle(FirstTry::Won);
            self.standing.best = self.standing.best.max(stars.count());
        } else if self.is_over() {
            self.standing.settle(FirstTry::Missed);
        }
        Ok(())
    }

    /// From the end of a line, it goes on before the last move. From the start, it is a new attempt.
    fn play_from(&mut self, is_solution: bool, turn: usize) {
        if is_solution {
            self.play = Play::solved(self.play.round().clone());
        }
        self.play.go_back_to(turn.min(self.play.moves().len().saturating_sub(1)));
        let has_moves = !self.play.moves().is_empty();
        self.standing.has_moved &= has_moves;
        self.standing.is_hinted = has_moves && (is_solution || self.standing.is_hinted);
    }
}
