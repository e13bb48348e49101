//! A round as it is being played, and the commands that change it.

use serde::{Deserialize, Serialize};

use super::key::{Mode, RoundKey};
use super::stars::Stars;
use crate::chase::play::{Coach, Play, Refusal, Round, RoundId};
use crate::chase::rules::{Bridge, Cell};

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
    /// Builds or cuts a bridge.
    Change(Bridge),
    /// Takes back the last move or, before the first, the bridge.
    Undo,
    /// Takes back all but so many turns, as the coach has offered. A wrong bridge goes too.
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

/// What a command has cost the player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setback {
    /// An attempt was lost, or dropped for another.
    Failure,
    Hint,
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
        let standing = Standing { is_hinted: play.has_begun(), ..Standing::default() };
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

    /// Only a step or a change can be refused here. What else is allowed is for the mode to say.
    pub fn carry_out(&mut self, command: Command) -> Result<Option<Setback>, Refusal> {
        let was_under_way = self.standing.has_moved && self.play.has_begun() && !self.is_over();
        match command {
            Command::Step(to) => self.step(to)?,
            Command::Change(bridge) => self.change(bridge)?,
            Command::Undo => match self.play.moves().len() {
                0 => self.play.restart(),
                moves => self.play.go_back_to(moves - 1),
            },
            Command::GoBack(_) if Coach::has_wrong_bridge(&self.play) => self.play.restart(),
            Command::GoBack(turns) => self.play.go_back_to(turns),
            Command::Hint => {
                self.standing.is_hinted = true;
                self.standing.settle(FirstTry::Missed);
            }
            Command::Retry => {
                self.play.restart();
                self.play_from(false, 0);
            }
            Command::PlayFrom { is_solution, turn } => self.play_from(is_solution, turn),
            Command::GiveUp => self.standing.settle(FirstTry::Missed),
        }
        Ok(match command {
            Command::Step(_) | Command::Change(_) if self.is_lost() => Some(Setback::Failure),
            Command::Retry if was_under_way => Some(Setback::Failure),
            Command::Hint => Some(Setback::Hint),
            _ => None,
        })
    }

    fn change(&mut self, bridge: Bridge) -> Result<(), Refusal> {
        self.play.change(bridge)?;
        self.note_move();
        Ok(())
    }

    fn step(&mut self, to: Cell) -> Result<(), Refusal> {
        self.play.step(to)?;
        self.note_move();
        Ok(())
    }

    fn note_move(&mut self) {
        self.standing.has_moved = true;
        if let Some(stars) = self.stars() {
            self.standing.settle(FirstTry::Won);
            self.standing.best = self.standing.best.max(stars.count());
        } else if self.is_over() {
            self.standing.settle(FirstTry::Missed);
        }
    }

    /// From the end of a line, it goes on before the last move. From the start, it is a new
    /// attempt, unless the right bridge has been changed there.
    fn play_from(&mut self, is_solution: bool, turn: usize) {
        if is_solution {
            self.play = Play::solved(self.play.round().clone());
        }
        self.play.go_back_to(turn.min(self.play.moves().len().saturating_sub(1)));
        if self.play.moves().is_empty() && Coach::has_wrong_bridge(&self.play) {
            self.play.restart();
        }
        let has_moves = self.play.has_begun();
        self.standing.has_moved &= has_moves;
        self.standing.is_hinted = has_moves && (is_solution || self.standing.is_hinted);
    }
}
