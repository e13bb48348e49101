//! A round in a window's hand, and how it keeps in step with its place in the store.

use crate::screens::chase::modes;
use crate::screens::chase::prelude::*;
use crate::store::{KeptRound, Progress, Slot};

pub struct Hand {
    pub attempt: Attempt,
    /// This is the attempt as it was last saved or read.
    pub kept: KeptRound,
}

/// The result has no serial yet.
pub fn to_kept(attempt: &Attempt) -> KeptRound {
    let rules = modes::rules(attempt.mode);
    KeptRound {
        mode: attempt.mode,
        round: attempt.id(),
        slot: rules.slot(),
        moves: moves::of(&attempt.play),
        serial: 0,
        waits: rules.waits(attempt),
        standing: attempt.standing,
        left: Vec::new(),
    }
}

impl Hand {
    /// A new attempt comes after all that is stored, and keeps the round's best stars.
    pub fn new(mut attempt: Attempt, progress: &Progress) -> Self {
        if let Some(earlier) = progress.rounds().find(|it| it.key() == attempt.key()) {
            attempt.standing.best = earlier.standing.best;
        }
        Self { kept: KeptRound { serial: progress.next_serial(0.0), ..to_kept(&attempt) }, attempt }
    }

    /// Returns `None` if the round or its moves cannot be played.
    pub fn of_kept(kept: &KeptRound) -> Option<Self> {
        let play = moves::replay(kept.round.checked_round()?, &kept.moves).ok()?;
        let attempt = Attempt { mode: kept.mode, play, standing: kept.standing };
        Some(Self { attempt, kept: KeptRound { left: Vec::new(), ..kept.clone() } })
    }

    /// A round has one state in all windows, so this goes over to a later one in its place.
    /// Returns whether that has another board.
    pub fn follow(&mut self, progress: &Progress) -> bool {
        let is_news = |it: &&KeptRound| it.serial >= self.kept.serial && !it.stands_as(&self.kept);
        let Some(later) = progress.in_place_of(&self.kept).filter(is_news).and_then(Self::of_kept)
        else {
            return false;
        };
        std::mem::replace(self, later).attempt.play != self.attempt.play
    }

    /// A round that is given up waits no more, unless it is one of a list and half played.
    pub fn save(&mut self, progress: &mut Progress, is_given_up: bool, utc: f64) {
        let mut round = to_kept(&self.attempt);
        if is_given_up && !self.attempt.is_solved() {
            round.waits &= round.slot == Slot::PerRound && round.is_half_played();
        }
        match progress.rounds().next().filter(|latest| latest.stands_as(&round)) {
            Some(latest) => round.serial = latest.serial,
            None => round.serial = progress.next_serial(utc),
        }
        progress.note(&round);
        self.kept = round;
    }

    /// Whether the player has only looked at this round, and to save it would hide what he has played
    /// in it before.
    pub fn would_hide_play(&self, progress: &Progress) -> bool {
        let is_played = |it: &KeptRound| it.slot == Slot::Passing && it.standing.has_moved;
        let hides_play = progress.in_place_of(&self.kept).is_some_and(is_played);
        !self.attempt.standing.has_moved && (hides_play || self.attempt.is_over())
    }
}
