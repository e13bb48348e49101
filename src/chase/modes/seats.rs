//! The round on the table, and the one that it pushed off.

use super::deal::{Deal, Mode};

/// A second new round within so many seconds is part of the same accident.
const ONE_ACCIDENT: f64 = 2.0;
/// An accident is noticed within so many moves. Later, one undo too many would be the greater loss.
const MOVES_TO_NOTICE: usize = 3;

#[derive(Default)]
pub struct Seats {
    table: Option<Deal>,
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

    /// The round that Undo brings back, from the start of the present one.
    pub fn displaced(&self) -> Option<&Deal> {
        self.displaced.as_ref().map(|(old, _)| old)
    }

    /// Puts a round on the table, in place of the one that is there or else the one that `waited`.
    /// Undo leads neither into a streak or a rated round, nor out of one.
    pub fn seat(&mut self, deal: Deal, waited: Option<Deal>, now: f64) {
        let is_other = |old: &Deal| !old.mode.is_binding() && !deal.mode.is_binding();
        let old = self.table.take().or(waited).filter(is_other);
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

    /// Goes on with a round, or with none, and pushes nothing off.
    pub fn resume(&mut self, deal: Option<Deal>) {
        self.displaced.take_if(|(old, _)| {
            deal.as_ref().is_some_and(|deal| {
                deal.mode.is_binding() || deal.attempt.play() == old.attempt.play()
            })
        });
        self.table = deal;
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
}
