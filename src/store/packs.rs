//! The packs that a player has made or opened, and his best attempt at each of their rounds.

use serde::{Deserialize, Serialize};

use super::document::{Document, take_change};
use super::format::{Format, Version};
use crate::checksum::crc32;
use crate::pack::{Pack, Try};

/// A pack remembers so many of its versions. A copy that is older than those is kept beside it.
const VERSIONS: usize = 200;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Packs {
    version: Version<Self>,
    /// The oldest comes first.
    packs: Vec<KeptPack>,
    /// This is the id of the pack that was opened or played last.
    pub last: u32,
    tries: Vec<Try>,
    /// The player last handed in under this name.
    pub name: String,
    told_of: Vec<u32>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct KeptPack {
    id: u32,
    /// A deleted pack keeps its entry, so that another window or an import does not put it back.
    pack: Option<Pack>,
    /// Each version has a fingerprint that follows from the one before. The present one comes last.
    versions: Vec<u32>,
}

impl KeptPack {
    fn set(&mut self, pack: Option<Pack>) {
        let before = self.versions.last().unwrap_or(&self.id);
        let content = pack.as_ref().map_or(0, fingerprint);
        self.versions.push(crc32([before.to_le_bytes(), content.to_le_bytes()].as_flattened()));
        self.versions.drain(..self.versions.len().saturating_sub(VERSIONS));
        self.pack = pack;
    }

    /// Whether it is the other's version, or was made from that.
    fn includes(&self, other: &Self) -> bool {
        self == other || other.versions.last().is_some_and(|it| self.versions.contains(it))
    }
}

fn fingerprint(pack: &Pack) -> u32 {
    crc32(&serde_json::to_vec(pack).expect("a pack is plain data"))
}

impl Packs {
    /// The game keeps no more than this. An import may bring more.
    pub const MOST: usize = 100;

    /// Returns each pack with its id. The newest comes first.
    pub fn kept(&self) -> impl Iterator<Item = (u32, &Pack)> {
        self.packs.iter().rev().filter_map(|it| Some((it.id, it.pack.as_ref()?)))
    }

    /// Returns the first pack that passes a test, and tries the last one played before the others.
    pub fn find(&self, passes: &dyn Fn(&Pack) -> bool) -> Option<(u32, &Pack)> {
        let last = self.get(self.last).map(|pack| (self.last, pack));
        last.into_iter().chain(self.kept()).find(|(_, pack)| passes(pack))
    }

    pub fn get(&self, id: u32) -> Option<&Pack> {
        self.entry(id)?.pack.as_ref()
    }

    /// Returns a number that changes whenever the pack does, or `None` if it never was here.
    pub fn version(&self, id: u32) -> Option<u32> {
        self.entry(id)?.versions.last().copied()
    }

    pub fn is_full(&self) -> bool {
        self.kept().count() >= Self::MOST
    }

    /// Starts a pack of the player's own. Returns its id, or `None` if the list is full.
    pub fn create(&mut self, pack: Pack, utc: f64) -> Option<u32> {
        (!self.is_full()).then(|| self.add(pack, crc32(&utc.to_le_bytes())))
    }

    /// Takes a pack that the player was given, unless he has just that one. It replaces none, as
    /// anyone can make a link. Returns its id, or `None` if the list is full.
    pub fn join(&mut self, pack: Pack) -> Option<u32> {
        let is_known = self.kept().any(|(_, own)| *own == pack);
        (is_known || !self.is_full()).then(|| self.join_past_the_limit(pack))
    }

    /// The same for the pack that the game is launched with, which must not be refused.
    pub fn join_past_the_limit(&mut self, pack: Pack) -> u32 {
        let known = self.kept().find(|(_, own)| **own == pack).map(|(id, _)| id);
        // Two devices that open one link give it the same id, and so merge it into one.
        let id = fingerprint(&pack);
        self.last = known.unwrap_or_else(|| self.add(pack, id));
        self.last
    }

    /// Returns `None` if there is no such pack.
    pub fn edit<T>(&mut self, id: u32, edit: impl FnOnce(&mut Pack) -> T) -> Option<T> {
        let mut pack = self.get(id)?.clone();
        let answer = edit(&mut pack);
        self.set(id, Some(pack));
        Some(answer)
    }

    pub fn delete(&mut self, id: u32) {
        self.set(id, None);
    }

    /// Returns the best attempt at a round, which is written as in a link.
    pub fn best_try(&self, round: &str) -> Option<&Try> {
        self.tries.iter().find(|it| it.round == round)
    }

    pub fn note_try(&mut self, attempt: &Try) {
        match self.tries.iter_mut().find(|it| it.round == attempt.round) {
            Some(best) if attempt.is_better_than(best) => *best = attempt.clone(),
            Some(_) => {}
            None => self.tries.push(attempt.clone()),
        }
    }

    /// Takes in another copy. Returns how many packs it has added, changed or deleted.
    pub(super) fn import(&mut self, other: &Self) -> usize {
        if self.name.is_empty() {
            self.name.clone_from(&other.name);
        }
        other.tries.iter().for_each(|it| self.note_try(it));
        other.packs.iter().filter(|pack| self.merge(pack)).count()
    }

    /// A later version takes the place of an earlier one, a change outlives a deletion, and a pack
    /// that was changed on both sides is kept twice. Returns whether the list shows a change.
    fn merge(&mut self, other: &KeptPack) -> bool {
        if self.packs.iter().any(|own| own.includes(other)) {
            return false;
        }
        let is_outlived =
            |own: &KeptPack| own.id == other.id && own.pack.is_none() && other.pack.is_some();
        if let Some(own) = self.packs.iter_mut().find(|it| other.includes(it) || is_outlived(it)) {
            let is_change = own.pack != other.pack;
            *own = KeptPack { id: own.id, ..other.clone() };
            return is_change;
        }
        if other.pack.is_some() || self.entry(other.id).is_none() {
            self.packs.push(KeptPack { id: self.free_id(other.id), ..other.clone() });
        }
        other.pack.is_some()
    }

    fn entry(&self, id: u32) -> Option<&KeptPack> {
        self.packs.iter().find(|it| it.id == id)
    }

    fn add(&mut self, pack: Pack, wanted_id: u32) -> u32 {
        let id = self.free_id(wanted_id);
        self.packs.push(KeptPack { id, pack: None, versions: Vec::new() });
        self.set(id, Some(pack));
        id
    }

    fn set(&mut self, id: u32, pack: Option<Pack>) {
        if let Some(own) = self.packs.iter_mut().find(|it| it.id == id && it.pack != pack) {
            own.set(pack);
        }
    }

    fn free_id(&self, mut id: u32) -> u32 {
        while self.entry(id).is_some() {
            id = id.wrapping_add(1);
        }
        id
    }
}

impl Format for Packs {}

impl Document for Packs {
    const NAMES: [&str; 3] = ["packs.json", "packs-2.json", "packs-3.json"];

    fn absorb(&mut self, other: &Self) {
        self.import(other);
    }

    fn take_changes(&mut self, old: &Self, new: &Self) {
        take_change(&mut self.last, &old.last, &new.last);
        take_change(&mut self.name, &old.name, &new.name);
    }

    fn told_of(&self) -> &[u32] {
        &self.told_of
    }

    fn set_told_of(&mut self, checksums: Vec<u32>) {
        self.told_of = checksums;
    }
}
