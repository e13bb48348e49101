//! One try at a round. Its moves and its help go into the [`Ledger`] as they happen.

use super::ledger::Ledger;
use super::stars::{Help, Stars};
use crate::chase::play::{Play, Refusal, RoundId};
use crate::chase::rules::{Cell, Difficulty, Outcome};

pub struct Attempt {
    play: Play,
    merit: Merit,
    /// Whether its escape raised the count of wins. None unless the player has just made one.
    was_counted: Option<bool>,
}

/// How much of an attempt is the player's own doing. The moves alone do not tell that.
#[derive(Clone, Copy, Default)]
pub struct Merit {
    /// An attempt counts from the player's first move.
    pub has_moved: bool,
    /// Whether it opened with moves made already.
    pub head_start: bool,
    /// Those of an escape that the player made. A lesson earns none.
    pub stars: Option<Stars>,
}

impl Attempt {
    /// Begins at the position that `play` has reached.
    pub fn new(play: Play) -> Self {
        let merit = Merit { head_start: !play.moves().is_empty(), ..Merit::default() };
        Self::resume(play, merit)
    }

    pub fn resume(play: Play, merit: Merit) -> Self {
        // The link of a very long round stops short of its escape.
        let stars = merit.stars.filter(|_| play.outcome() == Some(Outcome::Escaped));
        Self { play, merit: Merit { stars, ..merit }, was_counted: None }
    }

    pub fn play(&self) -> &Play {
        &self.play
    }

    pub fn id(&self) -> RoundId {
        self.play.round().id()
    }

    pub fn difficulty(&self) -> Difficulty {
        self.play.round().puzzle().difficulty()
    }

    pub fn merit(&self) -> Merit {
        self.merit
    }

    pub fn was_counted(&self) -> Option<bool> {
        self.was_counted
    }

    pub fn is_over(&self) -> bool {
        self.play.outcome().is_some()
    }

    pub fn has_escaped(&self) -> bool {
        self.play.outcome() == Some(Outcome::Escaped)
    }

    /// Whether it is an escape that a link has made, and not the player.
    pub fn is_replay(&self) -> bool {
        self.has_escaped() && !self.merit.has_moved
    }

    pub fn is_lost(&self) -> bool {
        self.is_over() && !self.has_escaped()
    }

    /// Whether it has moves that have led to no end yet.
    pub fn is_under_way(&self) -> bool {
        !self.is_over() && !self.play.moves().is_empty()
    }

    pub fn step(&mut self, to: Cell, ledger: &mut Ledger) -> Result<(), Refusal> {
        self.play.step(to)?;
        let id = self.id();
        if !std::mem::replace(&mut self.merit.has_moved, true) {
            ledger.note_attempt(id);
        }
        if self.has_escaped() && !matches!(id, RoundId::Lesson(_)) {
            self.merit.stars =
                Some(Stars::of(&self.play, ledger.effort(id), self.merit.head_start));
            self.was_counted = Some(ledger.note_win(id));
        }
        Ok(())
    }

    /// Goes on from another position of its round. After a loss, that is still the same attempt.
    pub fn continued_from(&self, play: Play) -> Self {
        let has_moved = self.merit.has_moved && self.is_lost();
        Self::resume(play, Merit { has_moved, stars: None, ..self.merit })
    }

    /// Takes back all but the first `turns` turns, which counts as help.
    pub fn go_back_to(&mut self, turns: usize, ledger: &mut Ledger) {
        self.play.go_back_to(turns);
        ledger.note_help(self.id(), Help::Undo);
    }
}
