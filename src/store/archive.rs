//! The old matches of Planes, in numbered files that are written once and never changed.
//!
//! Only their ids and their sums stay in memory.

use std::collections::BTreeSet;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::files::Store;
use super::flaw::{Flaw, Trouble};
use super::format::{Format, Migration, Version, decode, encode};
use crate::day::Day;
use crate::planes::{Career, Entry, Opponent, Score};

/// The most matches in one file.
const VOLUME: usize = 1000;

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Volume {
    version: Version<Self>,
    matches: Vec<Row>,
}

/// An [`Entry`] and its [`Score`], without the names of the fields: a browser has little room.
#[derive(Serialize, Deserialize)]
struct Row(u32, u64, Day, Opponent, u32, bool, u8, u8, u8, u8);

impl Format for Volume {
    // Version 2 may hold matches online.
    const MIGRATIONS: &[Migration] = &[Ok];
}

impl Volume {
    /// It counts from 0.
    pub fn name(index: usize) -> String {
        format!("planes-old-{}.json", index + 1)
    }

    fn of(entries: &[Entry]) -> Self {
        let row = |&Entry { id, serial, day, opponent, seconds, score, .. }: &Entry| {
            let Score { won, shots, hits, destroyed, lost } = score?;
            Some(Row(id, serial, day, opponent, seconds, won, shots, hits, destroyed, lost))
        };
        Self { matches: entries.iter().filter_map(row).collect(), ..Self::default() }
    }

    pub fn count(&self) -> usize {
        self.matches.len()
    }

    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        self.matches.iter().map(|row| {
            let &Row(id, serial, day, opponent, seconds, won, shots, hits, destroyed, lost) = row;
            let score = Some(Score { won, shots, hits, destroyed, lost });
            Entry { id, serial, day, opponent, rival: None, seconds, score, replay: None }
        })
    }
}

pub struct Archive {
    store: Rc<dyn Store>,
    /// How many files have been read.
    length: usize,
    ids: BTreeSet<u32>,
    pub career: Career,
    pub troubles: Vec<Trouble>,
}

impl Archive {
    pub fn new(store: Rc<dyn Store>) -> Self {
        Self {
            store,
            length: 0,
            ids: BTreeSet::new(),
            career: Career::default(),
            troubles: Vec::new(),
        }
    }

    pub fn holds(&self, id: u32) -> bool {
        self.ids.contains(&id)
    }

    /// Reads the files that are new. Returns whether the next name is free.
    pub fn refresh(&mut self) -> bool {
        self.troubles.retain(|trouble| trouble.flaw != Flaw::Unreadable);
        loop {
            let name = Volume::name(self.length);
            let file = match self.store.read(&name) {
                Ok(Some(file)) => file,
                Ok(None) => return true,
                Err(_) => {
                    self.troubles.push(Trouble::new(&name, Flaw::Unreadable, &[]));
                    return false;
                }
            };
            match decode::<Volume>(&file) {
                Ok(volume) => {
                    let new = volume.entries().filter(|entry| self.ids.insert(entry.id));
                    new.for_each(|entry| self.career.add(&entry));
                }
                Err(flaw) => self.troubles.push(Trouble::new(&name, flaw, &file)),
            }
            self.length += 1;
        }
    }

    /// Files as many of these matches as the store takes. Returns whether it took any.
    pub fn add(&mut self, entries: &[Entry]) -> bool {
        let _lock = self.store.lock();
        let before = self.length;
        for part in entries.chunks(VOLUME) {
            let file = encode(&Volume::of(part)).filter(|_| self.refresh());
            if file.is_none_or(|file| self.store.write(&Volume::name(self.length), &file).is_err())
            {
                break;
            }
        }
        self.refresh();
        self.length > before
    }

    /// The sound files, read afresh.
    pub fn volumes(&self) -> Vec<Volume> {
        let read = |index| decode(&self.store.read(&Volume::name(index)).ok()??).ok();
        (0..self.length).filter_map(read).collect()
    }
}
