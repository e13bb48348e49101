//! What the game remembers from one launch to the next, and its stored form.

mod keeper;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use self::keeper::{Keeper, Store, StoreRefused, Trouble};
use super::strings::Language;
use crate::chase::{Day, Difficulty, Effort, Rating};

/// Raise it with any new field: an older release would take that for damage.
const VERSION: u64 = 1;
/// The largest file that is read. It holds over fifteen years of dailies.
pub const MAX_STORED_BYTES: usize = 4 << 20;

/// A field that the game does not know makes the file a damaged one, as saving would drop it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Profile {
    version: u64,
    /// None follows the system.
    pub language: Option<Language>,
    pub sound: bool,
    /// None follows the system.
    pub motion: Option<bool>,
    pub difficulty: Difficulty,
    pub tutorial_played: bool,
    pub best_streak: u32,
    /// By date and difficulty, as `2026-12-25 hard`.
    dailies: BTreeMap<String, Daily>,
    /// The checksums of the unusable files that the player has been told of.
    told_of: Vec<u32>,
}

/// How a daily round has gone.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Daily {
    pub effort: Effort,
    pub escape: Option<Escape>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Escape {
    /// As in a link.
    pub moves: String,
    pub rating: Rating,
}

/// Why a stored file cannot be used.
#[derive(Clone, Copy, PartialEq)]
pub enum Flaw {
    Unreadable,
    TooLarge,
    /// At this line.
    Damaged(usize),
    /// A later release wrote it.
    Newer,
}

impl Default for Profile {
    fn default() -> Self {
        Self {
            version: VERSION,
            language: None,
            sound: true,
            motion: None,
            difficulty: Difficulty::default(),
            tutorial_played: false,
            best_streak: 0,
            dailies: BTreeMap::new(),
            told_of: Vec::new(),
        }
    }
}

impl Profile {
    pub fn daily(&self, day: Day, difficulty: Difficulty) -> Daily {
        self.dailies.get(&daily_name(day, difficulty)).cloned().unwrap_or_default()
    }

    pub fn record_daily(&mut self, day: Day, difficulty: Difficulty, daily: &Daily) {
        self.join_daily(daily_name(day, difficulty), daily);
    }

    /// The first escape stands: effort only grows, so no later one has more stars.
    fn join_daily(&mut self, name: String, daily: &Daily) {
        let known = self.dailies.entry(name).or_default();
        known.effort = known.effort.join(daily.effort);
        known.escape = known.escape.take().or_else(|| daily.escape.clone());
    }

    /// Takes in another copy's records, and keeps its own settings.
    fn absorb(&mut self, other: &Self) {
        self.tutorial_played |= other.tutorial_played;
        self.best_streak = self.best_streak.max(other.best_streak);
        other.dailies.iter().for_each(|(name, daily)| self.join_daily(name.clone(), daily));
    }

    fn decode(file: &[u8]) -> Result<Self, Flaw> {
        #[derive(Deserialize)]
        struct Header {
            version: u64,
        }

        if file.len() > MAX_STORED_BYTES {
            return Err(Flaw::TooLarge);
        }
        // Some editors put a byte order mark first.
        let json = file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(file);
        let damaged = |fault: serde_json::Error| Flaw::Damaged(fault.line());
        match serde_json::from_slice::<Header>(json).map_err(damaged)?.version {
            // serde would also read a list as these fields.
            _ if !json.trim_ascii_start().starts_with(b"{") => Err(Flaw::Damaged(1)),
            VERSION => serde_json::from_slice(json).map_err(damaged),
            0 => Err(Flaw::Damaged(1)),
            _ => Err(Flaw::Newer),
        }
    }

    fn encode(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("a profile is plain data")
    }
}

fn daily_name(day: Day, difficulty: Difficulty) -> String {
    format!("{day} {difficulty}")
}
