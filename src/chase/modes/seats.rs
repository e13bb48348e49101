//! Which round is on the table, and where the others wait.

use super::deal::{Deal, Mode};
use crate::chase::play::RoundId;

/// A second new round within so many seconds is part of the same accident.
const ONE_ACCIDENT: f64 = 2.0;
/// An accident is noticed within so many moves. Later, one undo too many would be the greater loss.
const MOVES_TO_NOTICE: usize = 3;

#[derive(Default)]
pub struct Seats {
    table: Option<Deal>,
    /// The round that was left for the start panel.
    set_aside: Option<Deal>,
    /// A live streak that is off the table. No other round ends it.
    streak: Option<Deal>,
    /// Whether it was left later than `set_aside`.
    streak_is_newer: bool,
    /// The round that the present one pushed off, perhaps by accident, and when.
    displaced: Option<(Deal, f64)>,
}

fn has_moves(deal: &Deal) -> bool {
    !deal.attempt.play().moves().is_empty()
}

impl Seats {
    pub fn table(&self) -> Option<&Deal> {
        self.table.as_ref()
    }

    pub fn table_mut(&mut self) -> Option<&mut Deal> {
        self.table.as_mut()
    }

    /// The round that Resume goes back to.
    pub fn waiting(&self) -> Option<&Deal> {
        let unfinished = self.set_aside.as_ref().filter(|old| !old.attempt.is_over());
        self.streak
            .as_ref()
            .filter(|_| self.streak_is_newer)
            .or(unfinished)
            .or(self.streak.as_ref())
    }

    pub fn waiting_streak(&self) -> Option<&Deal> {
        self.streak.as_ref()
    }

    /// The round that Undo brings back, from the start of the present one.
    pub fn displaced(&self) -> Option<&Deal> {
        self.displaced.as_ref().map(|(old, _)| old)
    }

    pub fn find(&self, round: RoundId) -> Option<&Deal> {
        [&self.table, &self.streak, &self.set_aside]
            .into_iter()
            .flatten()
            .find(|it| it.attempt.id() == round)
    }

    /// Puts a round on the table. The streak's own round leads back into the streak, or it could
    /// be tried out beside it with hints.
    pub fn seat(&mut self, deal: Deal, now: f64) {
        if deal.streak().is_some() {
            // A round that was set aside stays so.
            return (self.table, self.streak, self.displaced) = (Some(deal), None, None);
        }
        let old = self.clear_table();
        if let Some(streak) = self.streak.take_if(|streak| streak.attempt.id() == deal.attempt.id())
        {
            return self.seat(streak, now);
        }
        let old = old.or(self.set_aside.take().filter(|old| !old.attempt.is_over()));
        let is_same_accident =
            self.displaced.as_ref().is_some_and(|&(_, at)| now < at + ONE_ACCIDENT);
        if !is_same_accident || old.as_ref().is_none_or(has_moves) {
            let is_next_lesson = |old: &Deal| old.mode == Mode::Tutorial && deal.mode == old.mode;
            self.displaced = old.filter(|old| !is_next_lesson(old)).map(|old| (old, now));
        }
        self.table = Some(deal);
    }

    /// Starts the round on the table again. Only a loss is not worth taking back.
    pub fn retry(&mut self, fresh: Deal, now: f64) {
        if let Some(old) = self.table.replace(fresh).filter(has_moves) {
            self.displaced = (!old.attempt.is_lost()).then_some((old, now));
        }
    }

    pub fn leave_table(&mut self) {
        if let Some(deal) = self.table.take() {
            self.put_aside(deal);
        }
    }

    /// A streak that is lost waits nowhere.
    pub fn put_aside(&mut self, deal: Deal) {
        match deal.streak() {
            Some(_) if deal.attempt.is_lost() => {}
            Some(_) => (self.streak, self.streak_is_newer) = (Some(deal), true),
            None => (self.set_aside, self.streak_is_newer) = (Some(deal), false),
        }
    }

    /// Brings a waiting round back to the table. Returns whether it is there now.
    pub fn resume(&mut self, round: RoundId, now: f64) -> bool {
        if let Some(streak) = self.streak.take_if(|it| it.attempt.id() == round) {
            self.seat(streak, now);
        } else if self.table.is_none() {
            self.table = self.set_aside.take_if(|it| it.attempt.id() == round);
        }
        self.table.as_ref().is_some_and(|it| it.attempt.id() == round)
    }

    /// Takes an unfinished attempt at the same round, in the same mode, from wherever it waits.
    pub fn reclaim(&mut self, like: &Deal) -> Option<Deal> {
        let is_it = |old: &Deal| {
            (old.mode, old.attempt.id()) == (like.mode, like.attempt.id()) && !old.attempt.is_over()
        };
        let displaced = self.displaced.take_if(|(old, _)| is_it(old)).map(|(old, _)| old);
        self.set_aside.take_if(|old| is_it(old)).or(displaced)
    }

    pub fn take_back(&mut self) {
        self.table = self.displaced.take().map(|(old, _)| old).or(self.table.take());
    }

    /// Lets go of the displaced round once the player has settled into the new one.
    pub fn forget_accident(&mut self) {
        let moves = self.table.as_ref().map_or(0, |deal| deal.attempt.play().moves().len());
        self.displaced.take_if(|(old, _)| {
            moves > if old.attempt.is_under_way() { MOVES_TO_NOTICE } else { 0 }
        });
    }

    /// Empties the table, and returns what was there unless it has a seat of its own.
    fn clear_table(&mut self) -> Option<Deal> {
        if self.table.as_ref().is_some_and(|it| it.streak().is_some() && !it.attempt.is_lost()) {
            self.leave_table();
        }
        self.table.take()
    }
}
