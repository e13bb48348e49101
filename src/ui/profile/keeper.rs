//! Keeps the profile in a store, and never writes over a file that it cannot use.
//!
//! Such a file stays where it is, for its owner or a later release, and the next name takes over.
//! Each change reads the store afresh, so two windows lose none of each other's records.

use super::{Flaw, Profile};

const NAMES: [&str; 3] = ["profile.json", "profile-2.json", "profile-3.json"];

/// Named files: a folder, or a browser's storage.
pub trait Store {
    /// None if there is no such file. It may stop one byte past [`super::MAX_STORED_BYTES`].
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StoreRefused>;
    /// Replaces a file whole, or not at all.
    fn write(&mut self, name: &str, content: &[u8]) -> Result<(), StoreRefused>;
}

#[derive(Debug)]
pub struct StoreRefused;

/// A file that is passed over.
#[derive(Clone, Copy, PartialEq)]
pub struct Trouble {
    pub name: &'static str,
    pub flaw: Flaw,
    checksum: u32,
}

pub struct Keeper {
    store: Box<dyn Store>,
    profile: Profile,
    troubles: Vec<Trouble>,
    is_saving: bool,
}

impl Keeper {
    pub fn open(store: Box<dyn Store>) -> Self {
        let mut keeper =
            Self { store, profile: Profile::default(), troubles: Vec::new(), is_saving: true };
        keeper.profile = keeper.load().map(|(_, stored)| stored).unwrap_or_default();
        keeper
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    /// False while changes last only until the game is closed.
    pub fn is_saving(&self) -> bool {
        self.is_saving
    }

    /// A file that the player has yet to be told of.
    pub fn news(&self) -> Option<Trouble> {
        let is_news = |trouble: &Trouble| !self.profile.told_of.contains(&trouble.checksum);
        self.troubles.iter().copied().find(is_news)
    }

    /// Notes that the player has seen the [`Self::news`], and forgets files that have gone.
    pub fn acknowledge(&mut self) {
        let mut told = self.profile.told_of.clone();
        told.extend(self.news().map(|trouble| trouble.checksum));
        told.retain(|&checksum| self.troubles.iter().any(|trouble| trouble.checksum == checksum));
        self.change(|profile| profile.told_of.clone_from(&told));
    }

    /// Takes in the records of other windows.
    pub fn refresh(&mut self) {
        self.load();
    }

    /// Makes one edit to the profile in use and to the stored one. To repeat it must do no harm.
    pub fn change(&mut self, edit: impl Fn(&mut Profile)) {
        let before = self.profile.clone();
        edit(&mut self.profile);
        if self.profile == before {
            return;
        }
        if let Some((name, mut stored)) = self.load() {
            edit(&mut stored);
            self.is_saving = self.store.write(name, &stored.encode()).is_ok();
        }
    }

    /// Takes in the records of every sound file. Returns the one to save to: the first of them or,
    /// with the profile in use, the first free name.
    fn load(&mut self) -> Option<(&'static str, Profile)> {
        let (mut sound, mut free) = (None, None);
        self.troubles.clear();
        for name in NAMES {
            let (decoded, file) = match self.store.read(name) {
                Ok(Some(file)) => (Profile::decode(&file), file),
                Err(StoreRefused) => (Err(Flaw::Unreadable), Vec::new()),
                Ok(None) => {
                    free.get_or_insert(name);
                    continue;
                }
            };
            match decoded {
                Ok(stored) => {
                    self.profile.absorb(&stored);
                    sound.get_or_insert((name, stored));
                }
                Err(flaw) => {
                    self.troubles.push(Trouble { name, flaw, checksum: crc32fast::hash(&file) })
                }
            }
        }
        let mut target = sound.or_else(|| Some((free?, self.profile.clone())));
        match &mut target {
            Some((_, stored)) => stored.absorb(&self.profile),
            None => {
                // A store that refuses everything has no file to tell of.
                self.troubles.retain(|trouble| trouble.flaw != Flaw::Unreadable);
                self.is_saving = false;
            }
        }
        target
    }
}
