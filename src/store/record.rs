//! The player's record in Planes, as it is kept from one launch to the next.

use serde::{Deserialize, Serialize};

use super::document::{Document, Migration, Version};
use crate::planes::{Career, History, Level, Opponent, Options, nickname};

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
    pub matches: History,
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

    pub fn career(&self) -> Career<'_> {
        Career::of(&self.matches, self.tutorial_played)
    }
}

impl Document for Record {
    const NAMES: [&str; 3] = ["planes.json", "planes-2.json", "planes-3.json"];
    const MIGRATIONS: &[Migration] = &[];

    fn absorb(&mut self, other: &Self) {
        self.tutorial_played |= other.tutorial_played;
        self.matches.join(&other.matches);
    }

    fn told_of(&self) -> &[u32] {
        &self.told_of
    }

    fn set_told_of(&mut self, checksums: Vec<u32>) {
        self.told_of = checksums;
    }
}
