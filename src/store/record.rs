//! The two documents of Planes: the settings with the latest results, and the matches under way.

use serde::{Deserialize, Serialize};

use super::document::{Document, take_change};
use super::format::{Format, Migration, Version};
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
            tutorial_played: false,
            matches: History::default(),
            told_of: Vec::new(),
        }
    }
}

impl Record {
    /// The nickname, if there is one that keeps the rules. The file may have been edited.
    pub fn name(&self) -> Option<String> {
        nickname::clean(&self.nickname).ok().filter(|name| !name.is_empty())
    }
}

impl Format for Record {
    // Version 2 has the same fields, but leaves old and unfinished matches to other files.
    // Version 3 may hold matches online.
    const MIGRATIONS: &[Migration] = &[Ok, Ok];
}

impl Document for Record {
    const NAMES: [&str; 3] = ["planes.json", "planes-2.json", "planes-3.json"];

    fn absorb(&mut self, other: &Self) {
        self.tutorial_played |= other.tutorial_played;
        self.matches.note(other.matches.entries());
    }

    fn take_changes(&mut self, old: &Self, new: &Self) {
        take_change(&mut self.nickname, &old.nickname, &new.nickname);
        take_change(&mut self.avatar, &old.avatar, &new.avatar);
        take_change(&mut self.opponent, &old.opponent, &new.opponent);
        take_change(&mut self.options, &old.options, &new.options);
    }

    fn told_of(&self) -> &[u32] {
        &self.told_of
    }

    fn set_told_of(&mut self, checksums: Vec<u32>) {
        self.told_of = checksums;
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
