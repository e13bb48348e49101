//! Keeps a document in a store, and never writes over a file that it cannot use.
//!
//! Such a file stays where it is, for its owner or a later release, and the next name takes over.
//! Each change reads the store afresh, so two windows lose none of each other's changes.

use std::cell::{RefCell, RefMut};
use std::rc::Rc;

use super::document::Document;
use super::files::{Store, StoreRefused};
use super::flaw::{Flaw, SaveFault, Trouble};
use super::format::{decode, encode};
use super::settings::{self, HasSettings, SettingName};
use crate::checksum::crc32;

/// A document that is read when it is first used. Its clones share it.
#[derive(Clone)]
pub struct Saved<D>(Rc<RefCell<Shared<D>>>);

/// How any document's saving stands.
pub trait Saving {
    /// Returns `None` while all that has changed is saved.
    fn fault(&self) -> Option<SaveFault>;
    /// A file that the player has yet to be told of.
    fn news(&self) -> Option<Trouble>;
    /// Notes that the player has seen the [`Self::news`], and forgets files that have gone.
    fn acknowledge(&self);
}

/// For each of a document's names: the checksum of its file, if it has one.
type Checksums = [Result<Option<u32>, StoreRefused>; 3];

struct Shared<D> {
    store: Rc<dyn Store>,
    document: Rc<D>,
    /// The file as it was last read or written. What `document` has beyond this is yet to be saved.
    stored: Option<Rc<D>>,
    /// This is `None` until the store is first read.
    seen: Option<Checksums>,
    /// The index of the name to save under: that of the first sound file, or else a free one.
    target: Result<usize, SaveFault>,
    troubles: Vec<Trouble>,
    /// These are the troubles of files that belong with this one.
    side_troubles: Vec<Trouble>,
    fault: Option<SaveFault>,
    readings: u32,
}

impl<D: Document> Saved<D> {
    pub fn new(store: Rc<dyn Store>) -> Self {
        let shared = Shared {
            store,
            document: Rc::default(),
            stored: None,
            seen: None,
            target: Ok(0),
            troubles: Vec::new(),
            side_troubles: Vec::new(),
            fault: None,
            readings: 0,
        };
        Self(Rc::new(RefCell::new(shared)))
    }

    /// The document as it is now. Later changes do not reach this copy.
    pub fn get(&self) -> Rc<D> {
        Rc::clone(&self.open().document)
    }

    pub fn is_in_use(&self) -> bool {
        self.0.borrow().seen.is_some()
    }

    /// Takes in what other windows have saved. Returns a number that changes whenever they have.
    pub fn refresh(&self) -> u32 {
        let mut shared = self.0.borrow_mut();
        shared.load();
        shared.readings
    }

    /// Refreshes the document, and saves what is missing: after a failure, or because tabs have no lock and
    /// another's save has crossed one of ours. A document that was never used stays unread.
    pub fn mend(&self) {
        if !self.is_in_use() {
            return;
        }
        self.refresh();
        self.0.borrow_mut().fault = None;
        if !self.is_saved() {
            self.change(|_| {});
        }
    }

    /// Edits the document as it is in the store now, and saves it. It reads the store once, and holds
    /// the store's lock meanwhile, so `edit` must save nothing itself.
    pub fn change<T>(&self, edit: impl FnOnce(&mut D) -> T) -> T {
        let mut shared = self.0.borrow_mut();
        let _lock = shared.store.lock();
        shared.load();
        let answer = edit(Rc::make_mut(&mut shared.document));
        shared.fault = if shared.is_saved() { None } else { shared.write().err() };
        answer
    }

    /// Edits the document, and leaves the saving to the next change.
    pub fn hold(&self, edit: impl FnOnce(&mut D)) {
        edit(Rc::make_mut(&mut self.open().document));
    }

    /// The document as its file has it.
    pub(super) fn stored(&self) -> Rc<D> {
        self.open().stored.clone().unwrap_or_default()
    }

    pub(super) fn is_saved(&self) -> bool {
        self.open().is_saved()
    }

    pub(super) fn tell_also_of(&self, troubles: &[Trouble]) {
        self.open().side_troubles = troubles.to_vec();
    }

    /// Every file that is passed over, told of or not.
    pub(super) fn troubles(&self) -> Vec<Trouble> {
        let shared = self.open();
        // A store that refuses everything has no file to tell of.
        let is_shut = matches!(shared.target, Err(SaveFault::Refused(_)));
        let all = shared.troubles.iter().chain(&shared.side_troubles);
        all.filter(|it| !is_shut || it.flaw != Flaw::Unreadable).cloned().collect()
    }

    fn open(&self) -> RefMut<'_, Shared<D>> {
        if !self.is_in_use() {
            self.refresh();
        }
        self.0.borrow_mut()
    }
}

impl<D: HasSettings> Saved<D> {
    /// As [`Self::change`], for an edit of settings at this time.
    pub fn change_settings(&self, utc: f64, edit: impl FnOnce(&mut D)) {
        self.change(|document| {
            let before = document.clone();
            edit(document);
            settings::note_changes(document, &before, utc);
        });
    }

    /// Takes in another device's records, and the settings that it has changed later. Returns those
    /// that have a new value. It leaves the saving to the next change.
    pub(super) fn import(&self, other: &D) -> Vec<SettingName> {
        self.refresh();
        let mut changed = Vec::new();
        self.hold(|document| {
            document.absorb(other);
            changed = settings::import(document, other);
        });
        changed
    }
}

impl<D: Document> Saving for Saved<D> {
    fn fault(&self) -> Option<SaveFault> {
        let shared = self.0.borrow();
        shared.target.err().or(shared.fault)
    }

    fn news(&self) -> Option<Trouble> {
        let document = self.get();
        self.troubles().into_iter().find(|it| !document.told_of().contains(&it.checksum))
    }

    fn acknowledge(&self) {
        let mut told = self.get().told_of().to_vec();
        let troubles = self.troubles();
        told.extend(self.news().map(|trouble| trouble.checksum));
        told.retain(|&checksum| troubles.iter().any(|it| it.checksum == checksum));
        self.change(|document| document.set_told_of(told));
    }
}

impl<D: Document> Shared<D> {
    fn is_saved(&self) -> bool {
        self.document == self.stored.clone().unwrap_or_default()
    }

    fn write(&mut self) -> Result<(), SaveFault> {
        let index = self.target?;
        let file = encode(&*self.document).ok_or(SaveFault::TooLarge)?;
        self.store.write(D::NAMES[index], &file).map_err(SaveFault::Refused)?;
        self.seen.iter_mut().for_each(|seen| seen[index] = Ok(Some(crc32(&file))));
        self.stored = Some(Rc::clone(&self.document));
        Ok(())
    }

    /// Takes in the records of every sound file, and the settings of the first.
    fn load(&mut self) {
        let files = D::NAMES.map(|name| self.store.read(name));
        let checksums: Checksums =
            files.each_ref().map(|file| Ok(file.as_ref().map_err(|it| *it)?.as_deref().map(crc32)));
        if self.seen.replace(checksums) == Some(checksums) {
            return;
        }
        self.readings += 1;
        self.troubles.clear();
        let mut sound = Vec::new();
        for (index, (name, file)) in D::NAMES.into_iter().zip(&files).enumerate() {
            match file {
                Ok(None) => {}
                Ok(Some(file)) => match decode::<D>(file) {
                    Ok(stored) => sound.push((index, stored)),
                    Err(flaw) => self.troubles.push(Trouble::new(name, flaw, file)),
                },
                Err(_) => self.troubles.push(Trouble::new(name, Flaw::Unreadable, &[])),
            }
        }
        let free = checksums.iter().position(|file| *file == Ok(None));
        let refusal = checksums[0].err().map_or(SaveFault::NoFreeName, SaveFault::Refused);
        self.target = sound.first().map(|first| first.0).or(free).ok_or(refusal);
        self.merge(sound.into_iter().map(|(_, stored)| stored));
    }

    /// What is stored comes first, so that two tabs that mend each other's saves come to rest.
    fn merge(&mut self, mut files: impl Iterator<Item = D>) {
        let earlier = self.stored.take().unwrap_or_default();
        let Some(first) = files.next() else { return };
        let mut merged = first.clone();
        files.for_each(|other| merged.absorb(&other));
        merged.absorb(&self.document);
        merged.take_changes(&earlier, &self.document);
        if self.document.told_of() != earlier.told_of() {
            merged.set_told_of(self.document.told_of().to_vec());
        }
        self.document = Rc::new(merged);
        self.stored = Some(Rc::new(first));
    }
}
