//! The settings and the chase's records, as they are kept from one launch to the next.

use serde::{Deserialize, Deserializer, Serialize};

use super::dailies::Dailies;
use super::document::Document;
use super::format::{Format, Migration, Version};
use super::marks::Marks;
use super::settings::{self, ChangeTimes, HasSettings, Setting, setting};
use crate::chase::{Difficulty, History, RoundKey};
use crate::language::Language;

/// The largest stored file holds over ten years of dailies.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Profile {
    version: Version<Self>,
    /// With `None`, the game follows the system.
    pub language: Option<Language>,
    pub sound: bool,
    /// With `None`, the game follows the system.
    pub motion: Option<bool>,
    /// It is in percent. With `None`, the game follows the system.
    pub text_size: Option<u8>,
    /// The desktop's shared links begin with this or, with `None`, with the build's address.
    pub address: Option<String>,
    #[serde(deserialize_with = "as_typed")]
    pub difficulty: Difficulty,
    changed: ChangeTimes,
    pub tutorial_played: bool,
    pub best_streak: u32,
    pub dailies: Dailies,
    pub trail: Marks,
    pub packs: Marks,
    #[serde(rename = "deep_play")]
    pub rated: History,
    told_of: Vec<u32>,
}

impl Default for Profile {
    fn default() -> Self {
        Self {
            version: Version::default(),
            language: None,
            sound: true,
            motion: None,
            text_size: None,
            address: None,
            difficulty: Difficulty::default(),
            changed: ChangeTimes::new(),
            tutorial_played: false,
            best_streak: 0,
            dailies: Dailies::default(),
            trail: Marks::default(),
            packs: Marks::default(),
            rated: History::default(),
            told_of: Vec::new(),
        }
    }
}

impl Profile {
    /// Returns all the stars of the dailies, the trail and packs.
    pub(super) fn stars(&self) -> usize {
        self.dailies.all_stars() + self.trail.all_stars() + self.packs.all_stars()
    }

    /// Whether the dailies, the trail or a pack have stars for this round.
    pub(super) fn has_stars_for(&self, key: RoundKey) -> bool {
        let name = key.round.to_string();
        let on_trail = self.trail.stars(name.trim_start_matches("map="));
        self.dailies.is_solved(key) || on_trail > 0 || self.packs.stars(&name) > 0
    }
}

impl Format for Profile {
    // Version 2 adds `text_size`, version 3 the trail, rated play and more of each daily, version 4
    // `address` and `packs`, and version 5 `changed`. All of that may be left out. Version 6 has
    // simpler dailies and marks, whose readers take the earlier forms too. Version 7 adds each daily's
    // `failures` and `hints`.
    const MIGRATIONS: &[Migration] = &[Ok, Ok, Ok, Ok, Ok, Ok];
}

impl HasSettings for Profile {
    const SETTINGS: &[Setting<Self>] = &[
        setting!(Language, language),
        setting!(Sound, sound),
        setting!(Motion, motion),
        setting!(TextSize, text_size),
        setting!(Address, address),
        setting!(Difficulty, difficulty),
    ];

    fn change_times(&self) -> &ChangeTimes {
        &self.changed
    }

    fn change_times_mut(&mut self) -> &mut ChangeTimes {
        &mut self.changed
    }
}

impl Document for Profile {
    const NAMES: [&str; 3] = ["profile.json", "profile-2.json", "profile-3.json"];

    fn absorb(&mut self, other: &Self) {
        self.tutorial_played |= other.tutorial_played;
        self.best_streak = self.best_streak.max(other.best_streak);
        self.dailies.absorb(&other.dailies);
        self.trail.absorb(&other.trail);
        self.packs.absorb(&other.packs);
        other.rated.attempts().iter().for_each(|attempt| self.rated.note(attempt));
    }

    fn take_changes(&mut self, old: &Self, new: &Self) {
        settings::take_changes(self, old, new);
    }

    fn told_of(&self) -> &[u32] {
        &self.told_of
    }

    fn set_told_of(&mut self, checksums: Vec<u32>) {
        self.told_of = checksums;
    }
}

/// Reads a difficulty in any letter case, as a flag takes it.
fn as_typed<'de, D: Deserializer<'de>>(source: D) -> Result<Difficulty, D::Error> {
    String::deserialize(source)?.parse().map_err(serde::de::Error::custom)
}
