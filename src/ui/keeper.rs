//! Keeps a document in a store, and never writes over a file that it cannot use.
//!
//! Such a file stays where it is, for its owner or a later release, and the next name takes over.
//! Each change reads the store afresh, so two windows lose none of each other's records.

use std::cell::RefCell;
use std::rc::Rc;

use super::store::{self, Document, Flaw, Store, StoreRefused};

/// A file that is passed over.
#[derive(Clone, Copy, PartialEq)]
pub struct Trouble {
    pub name: &'static str,
    pub flaw: Flaw,
    checksum: u32,
}

/// Each game's keeper has a share in it.
pub type SharedStore = Rc<RefCell<Box<dyn Store>>>;

pub struct Keeper<D> {
    store: SharedStore,
    document: D,
    troubles: Vec<Trouble>,
    is_saving: bool,
}

impl<D: Document> Keeper<D> {
    pub fn open(store: SharedStore) -> Self {
        let mut keeper =
            Self { store, document: D::default(), troubles: Vec::new(), is_saving: true };
        if let Some((_, mut stored)) = keeper.load() {
            stored.absorb(&keeper.document);
            keeper.document = stored;
        }
        keeper
    }

    pub fn store(&self) -> SharedStore {
        Rc::clone(&self.store)
    }

    pub fn get(&self) -> &D {
        &self.document
    }

    /// False while changes last only until the game is closed.
    pub fn is_saving(&self) -> bool {
        self.is_saving
    }

    /// A file that the player has yet to be told of.
    pub fn news(&self) -> Option<Trouble> {
        let is_news = |trouble: &Trouble| !self.document.told_of().contains(&trouble.checksum);
        self.troubles.iter().copied().find(is_news)
    }

    /// Notes that the player has seen the [`Self::news`], and forgets files that have gone.
    pub fn acknowledge(&mut self) {
        let mut told = self.document.told_of().to_vec();
        told.extend(self.news().map(|trouble| trouble.checksum));
        told.retain(|&checksum| self.troubles.iter().any(|trouble| trouble.checksum == checksum));
        self.change(|document| document.set_told_of(told.clone()));
    }

    /// Takes in the records of other windows.
    pub fn refresh(&mut self) {
        self.load();
    }

    /// The same after another tab has saved. Tabs have no lock, so that save may have crossed one
    /// of ours: then it puts back what is missing.
    pub fn mend(&mut self) {
        self.save(&|_| {});
    }

    /// Makes one edit to the document in use and to the stored one. To repeat it must do no harm.
    pub fn change(&mut self, edit: impl Fn(&mut D)) {
        let before = self.document.clone();
        edit(&mut self.document);
        if self.document != before {
            self.save(&edit);
        }
    }

    fn save(&mut self, edit: &dyn Fn(&mut D)) {
        let _lock = self.store.borrow().lock();
        let Some((name, mut stored)) = self.load() else { return };
        stored.absorb(&self.document);
        edit(&mut stored);
        let mut store = self.store.borrow_mut();
        self.is_saving = store::encode(&stored).is_some_and(|file| {
            let is_there = matches!(store.read(name), Ok(Some(old)) if old == file);
            is_there || store.write(name, &file).is_ok()
        });
    }

    /// Takes in the records of every sound file. Returns the one to save to: the first of them or,
    /// with the document in use, the first free name.
    fn load(&mut self) -> Option<(&'static str, D)> {
        let (mut sound, mut free) = (None, None);
        self.troubles.clear();
        for name in D::NAMES {
            let (decoded, file) = match self.store.borrow().read(name) {
                Ok(Some(file)) => (store::decode(&file), file),
                Err(StoreRefused) => (Err(Flaw::Unreadable), Vec::new()),
                Ok(None) => {
                    free.get_or_insert(name);
                    continue;
                }
            };
            match decoded {
                Ok(stored) => {
                    self.document.absorb(&stored);
                    sound.get_or_insert((name, stored));
                }
                Err(flaw) => {
                    self.troubles.push(Trouble { name, flaw, checksum: crc32fast::hash(&file) })
                }
            }
        }
        let target = sound.or_else(|| Some((free?, self.document.clone())));
        if target.is_none() {
            // A store that refuses everything has no file to tell of.
            self.troubles.retain(|trouble| trouble.flaw != Flaw::Unreadable);
            self.is_saving = false;
        }
        target
    }
}
