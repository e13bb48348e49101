//! The daily rounds: a main one and one for each difficulty, the same for everyone on a date.

use std::fmt;

use crate::chase::catalogue::{DeepCatalogue, QuestionCatalogue, Seeds, Stage};
use crate::chase::generate::generate;
use crate::chase::play::{Round, RoundId};
use crate::chase::rules::Difficulty::{self, Easy, Hard, Normal};
use crate::chase::rules::Question;
use crate::day::Day;
use crate::rng::Rng;

/// Sets the dailies' shuffle apart from every other stream of random numbers.
const KEY: u64 = u64::from_be_bytes(*b"dailies.");

/// From this Monday, 2027-01-04, the main daily asks the questions of [`WEEK`].
const FIRST_WEEK: Day = Day(20_822);
/// It lists the question of each day from Monday on, and the buckets that its rounds come from.
/// A day with none has a deep escape.
const WEEK: [Option<(Question, &[Difficulty])>; 7] = [
    Some((Question::Catch, &[Easy])),
    None,
    Some((Question::Build, &[Easy, Normal])),
    None,
    Some((Question::Cut, &[Normal, Hard])),
    Some((Question::Catch, &[Hard])),
    None,
];

/// Which of a day's rounds one is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DailyKind {
    Main,
    Seeded(Difficulty),
}

impl DailyKind {
    pub const ALL: [Self; 4] =
        [Self::Main, Self::Seeded(Easy), Self::Seeded(Normal), Self::Seeded(Hard)];

    /// The kind that a round would be as a daily.
    pub fn of(round: RoundId) -> Self {
        if let RoundId::Seeded(_, level) = round { Self::Seeded(level) } else { Self::Main }
    }
}

/// This is its name in the profile.
impl fmt::Display for DailyKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Seeded(difficulty) => difficulty.fmt(f),
            Self::Main => f.write_str("deep"),
        }
    }
}

impl Day {
    /// The seed of the day's round. The days walk a fixed shuffle of the built-in catalogue, so
    /// none comes again until its bucket is used up. A build without one takes the day's number.
    pub fn seed(self, difficulty: Difficulty) -> u32 {
        let Some(seeds) = Seeds::embedded() else { return self.0 };
        let order =
            Rng::keyed(&[KEY, difficulty as u64]).shuffled(0..seeds.bucket(difficulty).len());
        seeds.bucket(difficulty)[order[self.0 as usize % order.len()]]
    }

    pub fn round(self, difficulty: Difficulty) -> Round {
        generate(self.seed(difficulty), difficulty)
    }

    pub fn daily(self, kind: DailyKind) -> RoundId {
        match kind {
            DailyKind::Seeded(difficulty) => RoundId::Seeded(self.seed(difficulty), difficulty),
            DailyKind::Main => self.asked_daily().unwrap_or_else(|| self.deep_escape()),
        }
    }

    /// Each such day of the week walks a fixed shuffle of its own buckets.
    fn asked_daily(self) -> Option<RoundId> {
        let week = self.0.checked_sub(FIRST_WEEK.0)? as usize / 7;
        let (question, levels) = WEEK[self.weekday()]?;
        let rounds = QuestionCatalogue::built_in();
        let own = (0..rounds.len()).filter(|&index| {
            rounds[index].code().question() == question && levels.contains(&rounds[index].level())
        });
        let order = Rng::keyed(&[KEY, FIRST_WEEK.0.into(), self.weekday() as u64]).shuffled(own);
        Some(RoundId::Mapped(rounds[order[week.checked_rem(order.len())?]].code()))
    }

    /// Each day of the week walks a fixed shuffle of its own seventh of the deep catalogue. Monday
    /// has the gentlest. A build without that catalogue takes the old trail's rounds.
    pub fn deep_escape(self) -> RoundId {
        let (rounds, weekday, week) =
            (DeepCatalogue::built_in(), self.weekday(), self.0 as usize / 7);
        let [first, end] = [weekday, weekday + 1].map(|day| rounds.len() * day / 7);
        let order = Rng::keyed(&[KEY, Difficulty::ALL.len() as u64]).shuffled(first..end);
        match week.checked_rem(order.len()) {
            Some(place) => RoundId::Mapped(rounds[order[place]].1.code()),
            None => {
                let place = (weekday + 1) * Stage::PER_CHAPTER + week % Stage::PER_CHAPTER;
                Stage::all_old().nth(place).expect("a test counts the old trail").id()
            }
        }
    }

    /// The date whose daily a round is, if that is today somewhere.
    pub fn of_daily(round: RoundId, today: Self) -> Option<Self> {
        today.in_any_zone().into_iter().find(|day| day.daily(DailyKind::of(round)) == round)
    }
}
