//! Which round is on the screen, and where the others wait.

use crate::chase::Round;
use crate::ui::chase::table::{Mode, Table};

/// A second new round within so many seconds is part of the same slip.
const ONE_SLIP: f64 = 2.0;
/// A slip is noticed within so many moves. Later, one undo too many would be the greater loss.
const MOVES_TO_NOTICE: usize = 3;

#[derive(Default)]
pub struct Seats {
    /// The round on the screen. Without one, the start panel shows.
    pub table: Option<Table>,
    /// The round that was left for the start panel.
    set_aside: Option<Table>,
    /// A live streak that is off the screen. No other round ends it.
    streak: Option<Table>,
    /// Whether it was left later than `set_aside`.
    streak_is_newer: bool,
    /// The round that the present one pushed off, perhaps by a slip of the finger, and when.
    displaced: Option<(Table, f64)>,
    changes: u64,
}

impl Seats {
    /// A number that changes whenever another table, or none, comes to the screen.
    pub fn changes(&self) -> u64 {
        self.changes
    }

    /// The round that Resume goes back to.
    pub fn waiting(&self) -> Option<&Table> {
        if self.resumes_streak() { self.streak.as_ref() } else { self.unfinished() }
    }

    pub fn waiting_streak(&self) -> Option<&Table> {
        self.streak.as_ref()
    }

    /// The round that Undo brings back, from the start of the present one.
    pub fn displaced(&self) -> Option<&Table> {
        self.displaced.as_ref().map(|(old, _)| old)
    }

    pub fn last_seed(&self) -> Option<u32> {
        self.table.as_ref().or(self.set_aside.as_ref()).map(|table| table.play().round().seed())
    }

    /// Brings a table to the screen. The streak's own round leads back into the streak, or it could
    /// be tried out beside it with hints.
    pub fn seat(&mut self, table: Table, now: f64) {
        let old = self.clear_table();
        if self.streak.as_ref().is_some_and(|streak| streak.play().round() == table.play().round())
        {
            return self.resume_streak();
        }
        let old = old.or(self.set_aside.take().filter(Table::is_unfinished));
        let is_same_slip = self.displaced.as_ref().is_some_and(|&(_, at)| now < at + ONE_SLIP);
        if !(is_same_slip && old.as_ref().is_some_and(|old| old.play().moves().is_empty())) {
            let is_next_lesson = |old: &Table| old.lesson().is_some() && table.lesson().is_some();
            self.displaced = old.filter(|old| !is_next_lesson(old)).map(|old| (old, now));
        }
        self.table = Some(table);
    }

    /// Starts the round on the screen again. Only a loss is not worth taking back.
    pub fn retry(&mut self, fresh: Table, now: f64) {
        let old = self.table.replace(fresh).filter(|old| !old.play().moves().is_empty());
        if let Some(old) = old {
            self.displaced = (!old.is_lost()).then_some((old, now));
        }
        self.changes += 1;
    }

    /// Brings a streak's next round to the screen. A round that was set aside stays so.
    pub fn seat_in_streak(&mut self, table: Table) {
        (self.table, self.streak, self.displaced) = (Some(table), None, None);
        self.changes += 1;
    }

    pub fn leave_for_panel(&mut self) {
        if let Some(old) = self.clear_table().filter(|old| old.streak().is_none()) {
            (self.set_aside, self.streak_is_newer) = (Some(old), false);
        }
    }

    pub fn resume(&mut self) {
        if self.resumes_streak() {
            return self.resume_streak();
        }
        self.table = self.set_aside.take();
        self.changes += 1;
    }

    pub fn resume_streak(&mut self) {
        if let Some(streak) = self.streak.take() {
            self.seat_in_streak(streak);
        }
    }

    /// Takes an unfinished table of this round from wherever it waits.
    pub fn reclaim(&mut self, round: &Round, mode: Mode) -> Option<Table> {
        let is_it =
            |old: &Table| old.mode() == mode && old.play().round() == round && old.is_unfinished();
        let displaced = self.displaced.take_if(|(old, _)| is_it(old)).map(|(old, _)| old);
        self.set_aside.take_if(|old| is_it(old)).or(displaced)
    }

    pub fn take_back(&mut self) -> Option<&mut Table> {
        let (old, _) = self.displaced.take()?;
        self.changes += 1;
        Some(self.table.insert(old))
    }

    /// Lets go of the displaced round once the player has settled into the new one.
    pub fn forget_slip(&mut self) {
        let moves = self.table.as_ref().map_or(0, |table| table.play().moves().len());
        self.displaced
            .take_if(|(old, _)| moves > if old.is_under_way() { MOVES_TO_NOTICE } else { 0 });
    }

    /// Empties the screen, and returns what was there unless it has a seat of its own.
    fn clear_table(&mut self) -> Option<Table> {
        self.changes += 1;
        if let Some(streak) = self.table.take_if(|table| table.has_live_streak()) {
            (self.streak, self.streak_is_newer) = (Some(streak), true);
        }
        self.table.take()
    }

    fn unfinished(&self) -> Option<&Table> {
        self.set_aside.as_ref().filter(|old| old.is_unfinished())
    }

    fn resumes_streak(&self) -> bool {
        self.streak.is_some() && (self.streak_is_newer || self.unfinished().is_none())
    }
}
