//! The player's key to each server of Planes. It is a secret, so an export leaves it out.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::document::{Document, take_change};
use super::format::{Format, Migration, Version};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tokens {
    version: Version<Self>,
    /// By the server's address.
    pub tokens: BTreeMap<String, String>,
    /// The servers on which he has an unfinished match, as far as is known.
    pub seated: BTreeSet<String>,
    /// The nickname and the avatar that each server last had. They tell which side has changed them since.
    pub pilots: BTreeMap<String, (String, u32)>,
    told_of: Vec<u32>,
}

impl Format for Tokens {
    const MIGRATIONS: &[Migration] = &[Ok];
}

impl Document for Tokens {
    const NAMES: [&str; 3] = ["planes-online.json", "planes-online-2.json", "planes-online-3.json"];

    fn absorb(&mut self, other: &Self) {
        for (server, token) in &other.tokens {
            self.tokens.entry(server.clone()).or_insert_with(|| token.clone());
        }
    }

    fn take_changes(&mut self, old: &Self, new: &Self) {
        take_change(&mut self.seated, &old.seated, &new.seated);
        take_entries(&mut self.tokens, &old.tokens, &new.tokens);
        take_entries(&mut self.pilots, &old.pilots, &new.pilots);
    }

    fn told_of(&self) -> &[u32] {
        &self.told_of
    }

    fn set_told_of(&mut self, checksums: Vec<u32>) {
        self.told_of = checksums;
    }
}

fn take_entries<T: Clone + PartialEq>(
    own: &mut BTreeMap<String, T>,
    old: &BTreeMap<String, T>,
    new: &BTreeMap<String, T>,
) {
    for server in old.keys().chain(new.keys()).filter(|&it| old.get(it) != new.get(it)) {
        match new.get(server) {
            Some(value) => own.insert(server.clone(), value.clone()),
            None => own.remove(server),
        };
    }
}
