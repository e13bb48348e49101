//! Every match of Planes, across the three kinds of file that hold them.
//!
//! A match under way is in a small file of its own. Once it is over it joins the record, and some
//! time after it has lost its replay it goes to the archive. It is always written to its new place
//! before it leaves the old one, so an interruption can double it and never lose it.

use std::cell::{Cell, Ref, RefCell};
use std::rc::Rc;

use super::archive::{Archive, Volume};
use super::files::Store;
use super::flaw::SaveFault;
use super::record::{OpenMatches, Record};
use super::saved::{Saved, Saving};
use super::settings::SettingName;
use crate::planes::{Career, Entry, Habits, History};
use crate::serial;

/// Matches with no replay go to the archive once the record has so many.
const BATCH: usize = 100;

pub struct Logbook {
    pub record: Saved<Record>,
    pub(super) open: Saved<OpenMatches>,
    archive: RefCell<Archive>,
    /// What [`Saved::refresh`] last said of the open matches.
    reading: Cell<u32>,
}

/// What an import has brought to Planes.
pub(super) struct MatchGains {
    pub finished: usize,
    pub unfinished: usize,
    /// Whether the tutorial has been won only on the other device.
    pub has_tutorial: bool,
    pub settings: Vec<SettingName>,
}

impl Logbook {
    pub fn new(store: &Rc<dyn Store>) -> Self {
        Self {
            record: Saved::new(store.clone()),
            open: Saved::new(store.clone()),
            archive: Archive::new(store.clone()).into(),
            reading: Cell::new(0),
        }
    }

    pub fn files(&self) -> Vec<Rc<dyn Saving>> {
        vec![Rc::new(self.record.clone()), Rc::new(self.open.clone())]
    }

    pub fn fault(&self) -> Option<SaveFault> {
        self.record.fault().or(self.open.fault())
    }

    /// Takes in what other windows have saved, puts each match where it belongs, and saves
    /// whatever is missing.
    pub fn refresh(&self) {
        self.reading.set(self.open.refresh());
        self.record.refresh();
        self.archive.borrow_mut().refresh();
        self.tidy_open_matches();
        // In a nearly full browser, each turn makes room for the next.
        while self.tidy_record() {}
        self.tidy_open_matches();
        self.record.tell_also_of(&self.archive.borrow().troubles);
    }

    /// The same, but only if another window has moved in some match. This is what a move calls.
    pub fn keep_up(&self) {
        if self.open.refresh() != self.reading.get() {
            self.refresh();
        }
    }

    /// The latest state of a match that has not gone to the archive.
    pub fn find(&self, id: u32) -> Option<Entry> {
        let record = self.record.get();
        let open = self.open.get();
        let copies = [&record.matches, &open.matches].map(|matches| matches.find(id));
        copies.into_iter().flatten().max_by_key(|entry| entry.progress()).cloned()
    }

    pub fn holds(&self, id: u32) -> bool {
        self.archive().holds(id) || self.find(id).is_some()
    }

    /// The matches that can be reviewed or resumed.
    pub fn recent(&self) -> History {
        let mut recent = self.open.get().matches.clone();
        let record = self.record.get();
        let kept = record.matches.entries().iter().filter(|it| it.replay.is_some());
        recent.note(&Vec::from_iter(kept.cloned()));
        recent
    }

    pub fn habits(&self) -> Habits {
        self.record.get().matches.habits()
    }

    pub fn career(&self) -> Career {
        let archive = self.archive();
        let record = self.record.get();
        let mut career = archive.career.clone();
        let later = record.matches.entries().iter().filter(|it| !archive.holds(it.id));
        later.for_each(|entry| career.add(entry));
        career.tutorial_played = record.tutorial_played;
        career
    }

    /// The serial that puts a match last.
    pub fn next_serial(&self, utc: f64) -> u64 {
        let last =
            self.record.get().matches.last_serial().max(self.open.get().matches.last_serial());
        serial::after(last, utc)
    }

    pub fn note(&self, entry: Entry) {
        if entry.score.is_none() {
            return self.open.change(|open| open.matches.note(&[entry]));
        }
        self.record.hold(|record| record.matches.note(&[entry]));
        self.refresh();
    }

    /// The tutorial, if it is half played.
    pub fn tutorial(&self) -> Option<Entry> {
        self.open.get().tutorial.clone()
    }

    pub fn note_tutorial(&self, entry: Entry) {
        if entry.score.is_some_and(|score| score.won) {
            self.record.change(|record| record.tutorial_played = true);
        }
        self.open.change(|open| open.tutorial = Some(entry).filter(|it| it.score.is_none()));
    }

    pub(super) fn volumes(&self) -> Vec<Volume> {
        self.archive().volumes()
    }

    /// Takes in the files of another device.
    pub(super) fn import(&self, record: &Record, open: &OpenMatches, old: &[Volume]) -> MatchGains {
        self.refresh();
        let finished_before = self.career().finished;
        let open_before = self.open.get();
        let had_tutorial = self.record.get().tutorial_played;

        let settings = self.record.import(record);
        let old = Vec::from_iter(old.iter().flat_map(Volume::entries));
        self.record.hold(|record| record.matches.note(&old));
        let has_tutorial = self.record.get().tutorial_played;
        self.open.hold(|own| own.import(open, has_tutorial));
        self.refresh();

        MatchGains {
            finished: self.career().finished.saturating_sub(finished_before) as usize,
            unfinished: self.open.get().count_further_than(&open_before),
            has_tutorial: has_tutorial && !had_tutorial,
            settings,
        }
    }

    fn archive(&self) -> Ref<'_, Archive> {
        if self.reading.get() == 0 {
            self.refresh();
        }
        self.archive.borrow()
    }

    /// They gain those of a record of version 1, and lose those that are safely over.
    fn tidy_open_matches(&self) {
        let archive = self.archive.borrow();
        let record = self.record.get();
        let unfinished = record.matches.entries().iter().filter(|it| it.score.is_none());
        let stored = self.record.stored();
        let is_over = |id| stored.matches.find(id).is_some_and(|it| it.score.is_some());
        self.open.hold(|open| {
            open.matches.note(&Vec::from_iter(unfinished.cloned()));
            open.matches.retain(|it| !archive.holds(it.id) && !is_over(it.id));
        });
        self.open.mend();
    }

    /// Returns whether some matches have gone to the archive.
    fn tidy_record(&self) -> bool {
        let mut archive = self.archive.borrow_mut();
        let record = self.record.get();
        let is_old = |it: &&Entry| it.replay.is_none() && !archive.holds(it.id);
        let old = Vec::from_iter(record.matches.entries().iter().filter(is_old).cloned());
        let has_added = old.len() >= BATCH && archive.add(&old);
        let is_safe = self.open.is_saved();
        self.record.hold(|record| {
            record.matches.retain(|it| !(archive.holds(it.id) || is_safe && it.score.is_none()));
        });
        self.record.mend();
        has_added
    }
}
