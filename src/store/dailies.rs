//! How each daily round has gone, and the figures that follow from that.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::earlier::{Effort, OldStars};
use crate::chase::{DailyKind, Day, Mode, RoundKey, Stars};

/// They go by date and kind, as `2026-12-25 hard`.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Dailies(BTreeMap<String, Daily>);

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "StoredDaily")]
pub struct Daily {
    /// It counts the attempts up to the first escape.
    pub attempts: u32,
    /// These count the setbacks up to then. See [`Self::setbacks`].
    #[serde(skip_serializing_if = "is_zero")]
    pub failures: u32,
    #[serde(skip_serializing_if = "is_zero")]
    pub hints: u32,
    pub escape: Option<Escape>,
    /// See [`Dailies::is_late`].
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub late: bool,
}

impl Daily {
    /// Returns the failed attempts and the hints. Up to version 6 of the profile neither was
    /// counted, so the attempts and the stars give the least of each.
    pub fn setbacks(&self) -> (u32, u32) {
        let was_hinted = self.escape.as_ref().is_some_and(|it| !it.stars.no_hint);
        (self.failures.max(self.attempts.saturating_sub(1)), self.hints.max(was_hinted.into()))
    }
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "StoredEscape")]
pub struct Escape {
    /// They are written as in a link.
    pub moves: String,
    pub stars: Stars,
}

/// Up to version 5 of the profile, the attempts were within `effort`.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct StoredDaily {
    attempts: u32,
    failures: u32,
    hints: u32,
    effort: Effort,
    escape: Option<Escape>,
    late: bool,
}

impl From<StoredDaily> for Daily {
    fn from(StoredDaily { attempts, failures, hints, effort, escape, late }: StoredDaily) -> Self {
        Self { attempts: attempts.max(effort.attempts), failures, hints, escape, late }
    }
}

/// Up to that version, an escape had a `rating` in place of `stars`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredEscape {
    moves: String,
    stars: Option<Stars>,
    rating: Option<OldStars>,
}

impl TryFrom<StoredEscape> for Escape {
    type Error = &'static str;

    fn try_from(StoredEscape { moves, stars, rating }: StoredEscape) -> Result<Self, Self::Error> {
        let stars =
            stars.or(rating.as_ref().map(OldStars::stars)).ok_or("missing field `stars`")?;
        Ok(Self { moves, stars })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DailyFigures {
    pub tried: usize,
    pub escaped: usize,
    pub three_stars: usize,
    /// The days in a row with an escape, up to today or yesterday, and the longest such run.
    pub run: usize,
    pub best_run: usize,
}

impl Dailies {
    pub fn get(&self, day: Day, kind: DailyKind) -> Daily {
        self.0.get(&name_of(day, kind)).cloned().unwrap_or_default()
    }

    pub fn is_opened(&self, day: Day, kind: DailyKind) -> bool {
        self.0.contains_key(&name_of(day, kind))
    }

    /// Whether an escape today would add no day to a run. A daily that was opened on its date may
    /// be finished on the next.
    pub fn is_late(&self, day: Day, kind: DailyKind, today: Day) -> bool {
        let is_begun_in_time = self.is_opened(day, kind) && !self.get(day, kind).late;
        today > day.plus(is_begun_in_time.into())
    }

    /// Whether a day has an escape that was made in time, and so counts for the run.
    pub fn counts(&self, day: Day) -> bool {
        let dailies = DailyKind::ALL.map(|kind| self.get(day, kind));
        dailies.iter().any(|daily| daily.escape.is_some() && !daily.late)
    }

    pub(super) fn is_solved(&self, RoundKey { mode, round }: RoundKey) -> bool {
        matches!(mode, Mode::Daily(day) if self.get(day, DailyKind::of(round)).escape.is_some())
    }

    /// Returns the stars of each of a day's rounds, or 0 without an escape.
    pub fn stars(&self, day: Day) -> [u8; 4] {
        DailyKind::ALL.map(|kind| self.get(day, kind).escape.map_or(0, |it| it.stars.count()))
    }

    /// Returns how many of a day's rounds have been escaped.
    pub fn done_on(&self, day: Day) -> usize {
        self.stars(day).into_iter().filter(|&stars| stars > 0).count()
    }

    /// Returns how many dailies of any day have been escaped.
    pub fn done(&self) -> usize {
        self.0.values().filter(|daily| daily.escape.is_some()).count()
    }

    pub(super) fn all_stars(&self) -> usize {
        let escapes = self.0.values().filter_map(|daily| daily.escape.as_ref());
        escapes.map(|escape| usize::from(escape.stars.count())).sum()
    }

    pub fn figures(&self, today: Day) -> DailyFigures {
        let mut figures = DailyFigures::default();
        let mut run = 0;
        let mut last = None;
        for (name, daily) in &self.0 {
            figures.tried += usize::from(daily.attempts > 0 || daily.escape.is_some());
            let Some(escape) = &daily.escape else { continue };
            figures.escaped += 1;
            figures.three_stars += usize::from(escape.stars.count() == 3);
            // The names sort by date.
            if let Some(day) =
                Day::at_start_of(name).filter(|&day| !daily.late && last != Some(day))
            {
                run = if last.replace(day) == Some(day.plus(-1)) { run + 1 } else { 1 };
                figures.best_run = figures.best_run.max(run);
                if today.in_any_zone().contains(&day) {
                    figures.run = figures.run.max(run);
                }
            }
        }
        figures
    }

    pub fn note(&mut self, day: Day, kind: DailyKind, daily: &Daily) {
        self.join(name_of(day, kind), daily);
    }

    pub(super) fn absorb(&mut self, other: &Self) {
        other.0.iter().for_each(|(name, daily)| self.join(name.clone(), daily));
    }

    /// The first escape stands.
    fn join(&mut self, name: String, daily: &Daily) {
        let known = self.0.entry(name).or_insert_with(|| daily.clone());
        known.attempts = known.attempts.max(daily.attempts);
        known.failures = known.failures.max(daily.failures);
        known.hints = known.hints.max(daily.hints);
        match (&known.escape, &daily.escape) {
            (None, Some(escape)) => {
                known.escape = Some(escape.clone());
                known.late = daily.late;
            }
            (Some(_), None) => {}
            _ => known.late &= daily.late,
        }
    }
}

fn name_of(day: Day, kind: DailyKind) -> String {
    format!("{day} {kind}")
}
