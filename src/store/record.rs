//! The two documents of Planes: the settings with the latest results, and the matches under way.

use serde::{Deserialize, Serialize};

use super::document::{Document, take_change};
use super::format::{Format, Migration, Version};
use super::settings::{self, ChangeTimes, HasSettings, Setting, setting};
use crate::planes::{Entry, History, Level, Opponent, Options, nickname};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Record {
    version: Version<Self>,
    /// Empty until the player gives one.
    pub nickname: String,
    pub avatar: u32,
    pub opponent: Opponent,
    pub options: Options,
    changed: ChangeTimes,
    pub tutorial_played: bool,
    /// Ask the [`Logbook`](super::Logbook), which has the others too.
    pub(super) matches: History,
    told_of: Vec<u32>,
}

/// All that a move rewrites. It stays small, however long the record grows.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct OpenMatches {
    version: Version<Self>,
    pub matches: History,
    pub tutorial: Option<Entry>,
    told_of: Vec<u32>,
}

impl Default for Record {
    fn default() -> Self {
        Self {
            version: Version::default(),
            nickname: String::new(),
            avatar: 0,
            opponent: Opponent::Ai(Level::Beginner),
            options: Options::default(),
            changed: ChangeTimes::new(),
            tutorial_played: false,
            matches: History::default(),
            told_of: Vec::new(),
        }
    }
}

impl Record {
    /// The nickname, if there is one that keeps the rules. The file may have been edited.
    pub fn name(&self) -> Option<String> {
        nickname::clean(&self.nickname).ok().filter(|name| nickname::is_fit_to_show(name))
    }
}

impl Format for Record {
    // Version 2 has the same fields, but leaves old and unfinished matches to other files.
    // Version 3 may hold matches online, and version 4 adds `changed`.
    const MIGRATIONS: &[Migration] = &[Ok, Ok, Ok];
}

impl HasSettings for Record {
    const SETTINGS: &[Setting<Self>] = &[
        setting!(Nickname, nickname),
        setting!(Avatar, avatar),
        setting!(Opponent, opponent),
        setting!(Temperament, options.temperament),
        setting!(Learning, options.learning),
        setting!(Limit, options.limit),
        setting!(Ticking, options.ticking),
    ];

    fn change_times(&self) -> &ChangeTimes {
        &self.changed
    }

    fn change_times_mut(&mut self) -> &mut ChangeTimes {
        &mut self.changed
    }
}

impl Document for Record {
    const NAMES: [&str; 3] = ["planes.json", "planes-2.json", "planes-3.json"];

    fn absorb(&mut self, other: &Self) {
        self.tutorial_played |= other.tutorial_played;
        self.matches.note(other.matches.entries());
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

impl OpenMatches {
    /// Of two tutorials the further one stays. Once it has been won, another device's is of no use.
    pub(super) fn import(&mut self, other: &Self, is_tutorial_won: bool) {
        self.absorb(other);
        let length = |matches: &Self| matches.tutorial.as_ref().map(Entry::length);
        if !is_tutorial_won && length(other) > length(self) {
            self.tutorial.clone_from(&other.tutorial);
        }
    }

    /// How many of its matches are new since `earlier`, or have gone further.
    pub(super) fn count_further_than(&self, earlier: &Self) -> usize {
        let is_further = |entry: &&Entry| {
            earlier.matches.find(entry.id).is_none_or(|old| old.length() < entry.length())
        };
        let matches = self.matches.entries().iter().filter(is_further).count();
        matches + usize::from(self.tutorial != earlier.tutorial)
    }
}

impl Format for OpenMatches {}

impl Document for OpenMatches {
    const NAMES: [&str; 3] = ["planes-open.json", "planes-open-2.json", "planes-open-3.json"];

    fn absorb(&mut self, other: &Self) {
        self.matches.note(other.matches.entries());
    }

    fn take_changes(&mut self, old: &Self, new: &Self) {
        take_change(&mut self.tutorial, &old.tutorial, &new.tutorial);
    }

    fn told_of(&self) -> &[u32] {
        &self.told_of
    }

    fn set_told_of(&mut self, checksums: Vec<u32>) {
        self.told_of = checksums;
    }
}
