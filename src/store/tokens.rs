//! The player's key to each server of Planes. It is a secret, so an export leaves it out.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::document::{Document, take_change};
use super::format::{Format, Version};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tokens {
    version: Version<Self>,
    /// By the server's address.
    pub tokens: BTreeMap<String, String>,
    /// The servers on which he has an unfinished match, as far as is known.
    pub seated: BTreeSet<String>,
    told_of: Vec<u32>,
}

impl Format for Tokens {}

impl Document for Tokens {
    const NAMES: [&str; 3] = ["planes-online.json", "planes-online-2.json", "planes-online-3.json"];

    fn absorb(&mut self, other: &Self) {
        for (server, token) in &other.tokens {
            self.tokens.entry(server.clone()).or_insert_with(|| token.clone());
        }
    }

    fn take_changes(&mut self, old: &Self, new: &Self) {
        take_change(&mut self.seated, &old.seated, &new.seated);
        let changed =
            new.tokens.iter().filter(|&(server, token)| old.tokens.get(server) != Some(token));
        self.tokens.extend(changed.map(|(server, token)| (server.clone(), token.clone())));
    }

    fn told_of(&self) -> &[u32] {
        &self.told_of
    }

    fn set_told_of(&mut self, checksums: Vec<u32>) {
        self.told_of = checksums;
    }
}
