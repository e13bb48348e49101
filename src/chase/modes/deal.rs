//! A round that has been dealt, and what it is played for.

use serde::{Deserialize, Serialize};

use super::attempt::Attempt;
use crate::chase::play::{Lesson, Play, Round};
use crate::day::Day;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Mode {
    Free,
    /// It stays that of the day on which it was opened.
    Daily(Day),
    /// After so many wins.
    Streak(u32),
    Tutorial,
}

pub struct Deal {
    pub attempt: Attempt,
    pub mode: Mode,
}

impl Deal {
    pub fn new(round: Round, mode: Mode) -> Self {
        Self { attempt: Attempt::new(Play::new(round)), mode }
    }

    pub fn of_lesson(lesson: Lesson) -> Self {
        Self::new(Round::of_lesson(lesson), Mode::Tutorial)
    }

    /// A round that the player has named. A daily is that however it was opened, also for a friend
    /// whose date differs.
    pub fn named(play: Play, today: Day) -> Self {
        let mode = Day::of_daily(play.round().id(), today).map_or(Mode::Free, Mode::Daily);
        Self { attempt: Attempt::new(play), mode }
    }

    /// The wins of the streak that it belongs to, its own included.
    pub fn streak(&self) -> Option<u32> {
        let Mode::Streak(before) = self.mode else { return None };
        Some(before.saturating_add(self.attempt.has_escaped().into()))
    }
}
