//! The settings and the chase's records, as they are kept from one launch to the next.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize};

use super::document::{Document, take_change};
use super::format::{Format, Migration, Version};
use crate::chase::{Day, Difficulty, Effort, Stars};
use crate::language::Language;

/// The largest stored file holds over fifteen years of dailies.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Profile {
    version: Version<Self>,
    /// None follows the system.
    pub language: Option<Language>,
    pub sound: bool,
    /// None follows the system.
    pub motion: Option<bool>,
    /// In percent. None follows the system.
    pub text_size: Option<u8>,
    #[serde(deserialize_with = "as_typed")]
    pub difficulty: Difficulty,
    pub tutorial_played: bool,
    pub best_streak: u32,
    /// By date and difficulty, as `2026-12-25 hard`.
    dailies: BTreeMap<String, Daily>,
    told_of: Vec<u32>,
}

/// How a daily round has gone.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Daily {
    pub effort: Effort,
    pub escape: Option<Escape>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Escape {
    /// As in a link.
    pub moves: String,
    #[serde(rename = "rating")]
    pub stars: Stars,
}

impl Default for Profile {
    fn default() -> Self {
        Self {
            version: Version::default(),
            language: None,
            sound: true,
            motion: None,
            text_size: None,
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

    /// How many dailies of any day have been escaped.
    pub fn dailies_done(&self) -> usize {
        self.dailies.values().filter(|daily| daily.escape.is_some()).count()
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
}

impl Format for Profile {
    // Version 2 adds `text_size`, which may be left out.
    const MIGRATIONS: &[Migration] = &[Ok];
}

impl Document for Profile {
    const NAMES: [&str; 3] = ["profile.json", "profile-2.json", "profile-3.json"];

    fn absorb(&mut self, other: &Self) {
        self.tutorial_played |= other.tutorial_played;
        self.best_streak = self.best_streak.max(other.best_streak);
        other.dailies.iter().for_each(|(name, daily)| self.join_daily(name.clone(), daily));
    }

    fn take_changes(&mut self, old: &Self, new: &Self) {
        take_change(&mut self.language, &old.language, &new.language);
        take_change(&mut self.sound, &old.sound, &new.sound);
        take_change(&mut self.motion, &old.motion, &new.motion);
        take_change(&mut self.text_size, &old.text_size, &new.text_size);
        take_change(&mut self.difficulty, &old.difficulty, &new.difficulty);
    }

    fn told_of(&self) -> &[u32] {
        &self.told_of
    }

    fn set_told_of(&mut self, checksums: Vec<u32>) {
        self.told_of = checksums;
    }
}

fn daily_name(day: Day, difficulty: Difficulty) -> String {
    format!("{day} {difficulty}")
}

/// In any letter case, as a flag takes it.
fn as_typed<'de, D: Deserializer<'de>>(source: D) -> Result<Difficulty, D::Error> {
    String::deserialize(source)?.parse().map_err(serde::de::Error::custom)
}
