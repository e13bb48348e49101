//! Keeps a document in a store, and never writes over a file that it cannot use.
//!
//! Such a file stays where it is, for its owner or a later release, and the next name takes over.
//! Each change reads the store afresh, so two windows lose none of each other's records.

use std::cell::{RefCell, RefMut};
use std::rc::Rc;

use super::document::{Document, Flaw, decode, encode};
use super::files::Store;

/// A file that is passed over.
#[derive(Clone, Copy, PartialEq)]
pub struct Trouble {
    pub name: &'static str,
    pub flaw: Flaw,
    checksum: u32,
}

/// A document that is read when it is first used. Its clones share it.
#[derive(Clone)]
pub struct Saved<D>(Rc<RefCell<Shared<D>>>);

struct Shared<D> {
    store: Rc<dyn Store>,
    document: Rc<D>,
    troubles: Vec<Trouble>,
    is_open: bool,
    is_saving: bool,
}

impl<D: Document> Saved<D> {
    pub fn new(store: Rc<dyn Store>) -> Self {
        let (document, troubles) = (Rc::default(), Vec::new());
        Self(Rc::new(RefCell::new(Shared {
            store,
            document,
            troubles,
            is_open: false,
            is_saving: true,
        })))
    }

    /// The document as it is now. Later changes do not reach this copy.
    pub fn get(&self) -> Rc<D> {
        Rc::clone(&self.open().document)
    }

    /// False while changes last only until the game is closed.
    pub fn is_saving(&self) -> bool {
        self.open().is_saving
    }

    /// A file that the player has yet to be told of.
    pub fn news(&self) -> Option<Trouble> {
        let shared = self.open();
        let is_news = |trouble: &Trouble| !shared.document.told_of().contains(&trouble.checksum);
        shared.troubles.iter().copied().find(is_news)
    }

    /// Notes that the player has seen the [`Self::news`], and forgets files that have gone.
    pub fn acknowledge(&self) {
        let mut told = self.get().told_of().to_vec();
        told.extend(self.news().map(|trouble| trouble.checksum));
        told.retain(|&checksum| self.open().troubles.iter().any(|it| it.checksum == checksum));
        self.change(|document| document.set_told_of(told.clone()));
    }

    /// Takes in the records of other windows.
    pub fn refresh(&self) {
        self.open().load();
    }

    /// The same after another tab has saved. Tabs have no lock, so that save may have crossed one
    /// of ours: then it puts back what is missing. A document that was never used stays unread.
    pub fn mend(&self) {
        if self.0.borrow().is_open {
            self.open().save(&|_| {});
        }
    }

    /// Makes one edit to the document in use and to the stored one. To repeat it must do no harm.
    pub fn change(&self, edit: impl Fn(&mut D)) {
        let before = self.get();
        let mut shared = self.open();
        edit(Rc::make_mut(&mut shared.document));
        if shared.document != before {
            drop(before);
            shared.save(&edit);
        }
    }

    /// Goes on with another copy's settings, and saves nothing.
    pub fn adopt(&self, mut other: D) {
        other.absorb(&self.get());
        self.open().document = Rc::new(other);
    }

    fn open(&self) -> RefMut<'_, Shared<D>> {
        let mut shared = self.0.borrow_mut();
        if !std::mem::replace(&mut shared.is_open, true)
            && let Some((_, mut stored)) = shared.load()
        {
            stored.absorb(&shared.document);
            shared.document = Rc::new(stored);
        }
        shared
    }
}

impl<D: Document> Shared<D> {
    fn save(&mut self, edit: &dyn Fn(&mut D)) {
        let _lock = self.store.lock();
        let Some((name, mut stored)) = self.load() else { return };
        stored.absorb(&self.document);
        edit(&mut stored);
        self.is_saving = encode(&stored).is_some_and(|file| {
            let is_there = matches!(self.store.read(name), Ok(Some(old)) if old == file);
            is_there || self.store.write(name, &file).is_ok()
        });
    }

    /// Takes in the records of every sound file. Returns the one to save to: the first of them or,
    /// with the document in use, the first free name.
    fn load(&mut self) -> Option<(&'static str, D)> {
        let (mut sound, mut free) = (None, None);
        self.troubles.clear();
        for name in D::NAMES {
            let (decoded, file) = match self.store.read(name) {
                Ok(Some(file)) => (decode(&file), file),
                Err(_) => (Err(Flaw::Unreadable), Vec::new()),
                Ok(None) => {
                    free.get_or_insert(name);
                    continue;
                }
            };
            match decoded {
                Ok(stored) => {
                    Rc::make_mut(&mut self.document).absorb(&stored);
                    sound.get_or_insert((name, stored));
                }
                Err(flaw) => {
                    self.troubles.push(Trouble { name, flaw, checksum: crc32fast::hash(&file) })
                }
            }
        }
        let target = sound.or_else(|| Some((free?, D::clone(&self.document))));
        if target.is_none() {
            // A store that refuses everything has no file to tell of.
            self.troubles.retain(|trouble| trouble.flaw != Flaw::Unreadable);
            self.is_saving = false;
        }
        target
    }
}
