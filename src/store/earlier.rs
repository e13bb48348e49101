//! The forms that `profile.json` had up to version 5, and `chase.json` up to version 4.
//!
//! The profile's parts are read in either form, so that damage anywhere in it keeps its line.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::flaw::Flaw;
use super::format::parse;
use super::kept_round::{KeptRound, Slot};
use crate::chase::{Day, FirstTry, Idea, Mode, RoundId, Standing, Stars, Topic};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredMark {
    pub map: String,
    pub stars: u8,
    #[serde(default, rename = "day")]
    _day: IgnoredAny,
    #[serde(default, rename = "effort")]
    _effort: IgnoredAny,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Effort {
    pub attempts: u32,
    helped: bool,
    nudged: bool,
}

/// This is what the stars of an escape depended on.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OldStars {
    effort: Effort,
    head_start: bool,
    #[serde(rename = "lucky")]
    _lucky: bool,
    over_par: bool,
    #[serde(default)]
    by_moves: bool,
}

impl OldStars {
    /// They are never fewer than before. A seed's round lost only one star for a link's moves and
    /// for going over par together.
    pub fn stars(&self) -> Stars {
        let link_counts = self.head_start && (self.by_moves || !self.over_par);
        let is_hinted = self.effort.helped || self.effort.nudged && self.by_moves || link_counts;
        Stars { within_par: !self.over_par, no_hint: !is_hinted }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RoundsFile<R> {
    version: u64,
    #[serde(default = "Vec::new")]
    rounds: Vec<R>,
    #[serde(default)]
    told_of: Vec<u32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OldRound {
    round: RoundId,
    #[serde(default)]
    moves: String,
    #[serde(default)]
    serial: u64,
    mode: OldMode,
    #[serde(default)]
    waits: bool,
    effort: Effort,
    is_attempt: bool,
    head_start: bool,
    rating: Option<OldStars>,
    #[serde(default)]
    left: Vec<u32>,
}

#[derive(Clone, Copy, Deserialize)]
enum OldMode {
    Free,
    Daily(Day),
    Streak(u32),
    Tutorial,
    Trail,
    Rated(Option<Idea>),
    Missed,
    Pack(usize),
    Own,
}

impl OldRound {
    fn brought_up_to_date(self) -> KeptRound {
        let (mode, slot) = match self.mode {
            OldMode::Free => (Mode::Free, Slot::Passing),
            OldMode::Daily(day) => (Mode::Daily(day), Slot::PerRound),
            OldMode::Streak(_) => (Mode::Streak, Slot::PerMode),
            OldMode::Tutorial => (Mode::Tutorial, Slot::PerMode),
            OldMode::Trail => (Mode::Trail, Slot::PerRound),
            OldMode::Rated(idea) => (Mode::Rated(idea.map(Topic::Idea)), Slot::PerMode),
            OldMode::Missed => (Mode::Missed, Slot::PerMode),
            OldMode::Pack(place) => (Mode::Pack(place), Slot::PerRound),
            OldMode::Own => (Mode::TryOut, Slot::Nowhere),
        };
        let stars = self.rating.as_ref().map(OldStars::stars);
        let had_help = self.head_start || self.effort.helped || self.effort.nudged;
        let standing = Standing {
            has_moved: self.is_attempt,
            is_hinted: stars.map_or(had_help, |stars| !stars.no_hint),
            first_try: match (stars, self.waits) {
                (Some(_), _) => FirstTry::Won,
                (None, true) => FirstTry::Open,
                (None, false) => FirstTry::Missed,
            },
            wins_before: if let OldMode::Streak(wins) = self.mode { wins } else { 0 },
            best: stars.map_or(0, Stars::count),
        };
        let Self { round, moves, serial, waits, left, .. } = self;
        KeptRound { mode, round, slot, moves, serial, waits, standing, left }
    }
}

/// Turns `chase.json` of version 4 into version 5.
pub fn give_rounds_a_standing(file: Vec<u8>) -> Result<Vec<u8>, Flaw> {
    let RoundsFile::<OldRound> { version, rounds, told_of } = parse(&file)?;
    let rounds = rounds.into_iter().map(OldRound::brought_up_to_date);
    let rounds = rounds.filter(|round| round.slot != Slot::Nowhere).collect();
    Ok(serde_json::to_vec(&RoundsFile { version, rounds, told_of }).expect("it is plain data"))
}
