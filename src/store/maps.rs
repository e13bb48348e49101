//! The maps that a player has made: those that he has kept, and the one that he is working on.

use serde::{Deserialize, Serialize};

use super::document::{Document, take_change};
use super::flaw::Flaw;
use super::format::{Format, Migration, Version, parse};
use super::kept_map::{KeptMap, MapVersion};
use super::known_drafts::KnownDrafts;
use crate::chase::Draft;
use crate::serial;

/// So many states of the editor are kept, the present one included.
const STEPS: usize = 100;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Maps {
    version: Version<Self>,
    /// The editor's last few states, which Undo goes back through. The present one comes last.
    pub work: Vec<Work>,
    /// How many steps the editor has ever made, forwards or back.
    edits: u32,
    /// The oldest first.
    maps: Vec<KeptMap>,
    known_drafts: KnownDrafts,
    told_of: Vec<u32>,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Work {
    pub draft: Draft,
    /// The id of the kept map that it is a new version of.
    pub source: Option<u64>,
}

pub struct OwnMap<'a> {
    pub id: u64,
    /// It is empty for another device's draft.
    pub name: &'a str,
    pub draft: Draft,
}

/// What an import has done to the list.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct MapGains {
    pub new: usize,
    pub changed: usize,
    pub deleted: usize,
    /// These maps were changed on both devices, and both versions are now in the list.
    pub doubled: usize,
    /// The other device's draft has become a map.
    pub has_draft: bool,
}

impl Maps {
    /// The game keeps no more than this. An import may bring more.
    pub const MOST: usize = 200;

    /// The oldest first.
    pub fn kept(&self) -> impl DoubleEndedIterator<Item = OwnMap<'_>> {
        self.maps
            .iter()
            .filter_map(|it| Some(OwnMap { id: it.id, name: &it.name, draft: it.draft? }))
    }

    pub fn get(&self, id: u64) -> Option<OwnMap<'_>> {
        self.kept().find(|it| it.id == id)
    }

    /// Returns its id.
    pub fn add(&mut self, name: &str, draft: Draft, utc: f64) -> u64 {
        let id = self.next_id(utc);
        self.maps.push(KeptMap::new(id, name, draft));
        id
    }

    /// With no draft, this deletes it.
    pub fn set(&mut self, id: u64, name: &str, draft: Option<Draft>) {
        let Some(map) = self.maps.iter_mut().find(|it| it.id == id) else { return };
        // Another device may have the old version in its editor.
        if let Some(old) = map.draft.filter(|&old| Some(old) != draft) {
            self.known_drafts.note(old, KnownDrafts::FOR_GOOD);
        }
        map.set(name, draft);
    }

    /// Makes one step in the editor.
    pub fn add_step(&mut self, step: Work) {
        let first = self.work.is_empty().then(Work::default);
        self.work.extend(first.into_iter().chain([step]));
        self.work.drain(..self.work.len().saturating_sub(STEPS));
        self.edits = self.edits.saturating_add(1);
    }

    /// Returns the state that it has left.
    pub fn undo_step(&mut self) -> Option<Work> {
        if self.work.len() < 2 {
            return None;
        }
        self.edits = self.edits.saturating_add(1);
        self.work.pop()
    }

    /// Merges another device's list into this one, and adds its draft as a map. The draft here stays.
    pub(super) fn import(&mut self, other: &Self) -> MapGains {
        // This device's own draft does not come back as a map.
        let is_echo = |map: &&KeptMap| {
            map.as_imported_draft().is_some_and(|it| self.knows(it, KnownDrafts::FOR_GOOD))
        };
        let (echoes, maps): (Vec<_>, Vec<_>) = other.maps.iter().partition(is_echo);
        for draft in echoes.iter().filter_map(|map| map.draft) {
            self.known_drafts.note(draft, KnownDrafts::FOR_GOOD);
        }
        let gains = self.merge(&maps);
        let has_draft = self.import_draft(other);
        self.drop_drafts_that_were_kept();
        MapGains { has_draft, ..gains }
    }

    /// Returns whether the other device's draft has joined the list.
    fn import_draft(&mut self, other: &Self) -> bool {
        let Some(&Work { draft, .. }) = other.work.last() else { return false };
        let is_old = self.knows(draft, other.edits);
        for step in &other.work {
            self.known_drafts.note(step.draft, other.edits);
        }
        if is_old || draft.cell_count() == 0 {
            return false;
        }
        self.known_drafts.note(draft, KnownDrafts::FOR_GOOD);
        let is_kept = self.kept().chain(other.kept()).any(|map| map.draft == draft);
        !is_kept && self.merge(&[&KeptMap::of_draft(self.next_id(0.0), draft)]).new > 0
    }

    /// An imported draft goes once the list has the same map under a name.
    fn drop_drafts_that_were_kept(&mut self) {
        let named = Vec::from_iter(self.kept().filter(|it| !it.name.is_empty()).map(|it| it.draft));
        for map in &mut self.maps {
            if map.as_imported_draft().is_some_and(|draft| named.contains(&draft)) {
                map.set("", None);
            }
        }
    }

    /// Whether a draft is this device's own, or is old news from a device that has made so many edits.
    fn knows(&self, draft: Draft, edits: u32) -> bool {
        self.work.iter().any(|step| step.draft == draft) || self.known_drafts.holds(draft, edits)
    }

    /// A later version takes the place of an earlier one. One that follows from none here is added.
    fn merge(&mut self, others: &[&KeptMap]) -> MapGains {
        let before = self.maps.clone();
        let ours = Vec::from_iter(before.iter().map(KeptMap::version));
        let theirs = Vec::from_iter(others.iter().map(|map| map.version()));
        let mut gains = MapGains::default();
        for other in &theirs {
            if ours.iter().any(|own| own.is(other) || own.follows(other)) {
                continue;
            }
            // Where two versions follow from one, the first has taken its place already.
            let is_outdated = |(place, own): &(usize, &MapVersion)| {
                other.follows(own)
                    && self.maps[*place] == *own.map
                    && !theirs.iter().any(|it| it.is(own))
            };
            match ours.iter().enumerate().find(is_outdated) {
                Some((place, own)) => {
                    gains.count_change(own.map, other.map);
                    self.maps[place].advance_to(other.map);
                }
                None => {
                    let is_rival = |own: &KeptMap| own.draft.is_some() && own.is_akin_to(other.map);
                    gains.count_addition(other.map, self.maps.iter().any(is_rival));
                    self.append(other.map);
                }
            }
        }
        gains
    }

    fn append(&mut self, map: &KeptMap) {
        let is_taken = self.maps.iter().any(|own| own.id == map.id);
        self.maps.push(if is_taken { map.with_id(self.next_id(0.0)) } else { map.clone() });
    }

    fn next_id(&self, utc: f64) -> u64 {
        serial::after(self.maps.iter().map(|it| it.id).max().unwrap_or(0), utc * 1000.0)
    }
}

impl MapGains {
    fn count_change(&mut self, old: &KeptMap, new: &KeptMap) {
        match (old.draft, new.draft) {
            (Some(_), None) => self.deleted += 1,
            _ if (&old.name, old.draft) != (&new.name, new.draft) => self.changed += 1,
            _ => {}
        }
    }

    fn count_addition(&mut self, map: &KeptMap, has_rival: bool) {
        match map.draft {
            Some(_) if has_rival => self.doubled += 1,
            Some(_) => self.new += 1,
            None => {}
        }
    }
}

impl Format for Maps {
    const MIGRATIONS: &[Migration] = &[give_maps_a_past];
}

fn give_maps_a_past(file: Vec<u8>) -> Result<Vec<u8>, Flaw> {
    let mut maps = parse::<Maps>(&file)?;
    maps.maps.iter_mut().for_each(KeptMap::migrate);
    Ok(serde_json::to_vec(&maps).expect("it is plain data"))
}

impl Document for Maps {
    const NAMES: [&str; 3] = ["maps.json", "maps-2.json", "maps-3.json"];

    fn absorb(&mut self, other: &Self) {
        self.merge(&Vec::from_iter(&other.maps));
    }

    fn take_changes(&mut self, old: &Self, new: &Self) {
        take_change(&mut self.known_drafts, &old.known_drafts, &new.known_drafts);
        take_change(&mut self.edits, &old.edits, &new.edits);
        take_change(&mut self.work, &old.work, &new.work);
    }

    fn told_of(&self) -> &[u32] {
        &self.told_of
    }

    fn set_told_of(&mut self, checksums: Vec<u32>) {
        self.told_of = checksums;
    }
}
