//! Where rounds wait while they are off the table, through a reload or a close.

use super::prelude::*;
use crate::store::{KeptRound, Progress, Saved};

pub struct Shelf {
    pub progress: Saved<Progress>,
    /// The round that this window has last put here.
    pub own: Option<KeptRound>,
}

impl Shelf {
    /// Saves a round as it stands, unless that is how it was left last of all.
    pub fn put(&mut self, mut round: KeptRound, utc: f64) {
        self.progress.refresh();
        let progress = self.progress.get();
        round.serial = progress.rounds().next().map_or(0, |last| last.serial);
        if progress.rounds().next() != Some(&round) {
            round.serial = progress.next_serial(utc);
            self.progress.change(|progress| progress.note(&round));
        }
        self.own = Some(round);
    }

    /// What another window has since made of a daily or of the streak. Each has only one attempt
    /// at a time, however many windows show it.
    pub fn later_than(&self, round: &KeptRound) -> Option<KeptRound> {
        let is_single = matches!(round.mode, Mode::Daily(_) | Mode::Streak(_));
        let differs = |it: &KeptRound| (&it.round, &it.moves) != (&round.round, &round.moves);
        self.find(|it| {
            is_single && it.shares_place(round) && it.serial > round.serial && differs(it)
        })
    }

    /// This window's own round, if there is more of it to play.
    pub fn own_waiting(&self) -> Option<KeptRound> {
        self.own
            .as_ref()
            .map(|own| self.later_than(own).unwrap_or(own.clone()))
            .filter(|it| it.waits)
    }

    /// The round that Resume goes back to: this window's own, or else the one that was left last.
    /// After one that is over, it is the streak or an ordinary round. The dailies and
    /// the tutorial have buttons of their own.
    pub fn waiting(&self) -> Option<KeptRound> {
        let progress = self.progress.get();
        let is_last_free =
            |it: &KeptRound| progress.rounds().find(|it| it.mode == Mode::Free) == Some(it);
        let is_due = |it: &KeptRound| {
            progress.rounds().next() == Some(it)
                || it.wins().is_some()
                || it.mode == Mode::Free && (it.is_attempt || is_last_free(it))
        };
        self.own_waiting().or_else(|| self.find(|it| it.waits && is_due(it)))
    }

    pub fn streak(&self) -> Option<KeptRound> {
        self.progress.get().streak().cloned()
    }

    /// The latest of a kind.
    pub fn find(&self, is_it: impl Fn(&KeptRound) -> bool) -> Option<KeptRound> {
        self.progress.get().rounds().find(|it| is_it(it)).cloned()
    }
}
