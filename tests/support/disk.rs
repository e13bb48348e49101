//! A store for tests.

use std::cell::{self, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use hex_chase::store::{Store, StoreRefused};

/// Files in memory. Its clones share them, as two windows share a folder.
#[derive(Clone, Default)]
pub struct Disk {
    pub files: Rc<RefCell<BTreeMap<String, Vec<u8>>>>,
    /// The name in every call to read.
    pub reads: Rc<RefCell<Vec<String>>>,
    pub refuses_reading: bool,
    pub is_full: Rc<cell::Cell<bool>>,
    /// The bytes that have been read and written.
    pub traffic: Rc<cell::Cell<usize>>,
}

impl Disk {
    pub fn holding(profile: impl AsRef<[u8]>) -> Self {
        let disk = Self::default();
        disk.put("profile.json", profile);
        disk
    }

    pub fn full() -> Self {
        Self { is_full: Rc::new(true.into()), ..Self::default() }
    }

    pub fn put(&self, name: &str, content: impl AsRef<[u8]>) {
        self.files.borrow_mut().insert(name.to_owned(), content.as_ref().to_vec());
    }
}

impl Store for Disk {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StoreRefused> {
        self.reads.borrow_mut().push(name.to_owned());
        if self.refuses_reading {
            Err(StoreRefused::Denied)
        } else {
            let file = self.files.borrow().get(name).cloned();
            self.traffic.update(|bytes| bytes + file.as_ref().map_or(0, Vec::len));
            Ok(file)
        }
    }

    fn write(&self, name: &str, content: &[u8]) -> Result<(), StoreRefused> {
        self.traffic.update(|bytes| bytes + content.len());
        (!self.is_full.get()).then(|| self.put(name, content)).ok_or(StoreRefused::Full)
    }
}
