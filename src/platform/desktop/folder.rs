//! The user's config folder, as the store of settings and records.

use std::any::Any;
use std::cell::Cell;
use std::fs::{self, File, TryLockError};
use std::io::{ErrorKind, Read};
use std::path::PathBuf;
use std::thread::sleep;
use std::time::Duration;

use anyhow::{Result, ensure};
use directories::BaseDirs;

use super::destination::Destination;
use crate::store::{MAX_STORED_BYTES, Store, StoreRefused};

/// A window that hangs while it saves holds the others up for so many milliseconds at most.
const PATIENCE: u32 = 2000;

pub struct ConfigFolder {
    /// None for a user with no home.
    path: Option<PathBuf>,
    has_warned: Cell<bool>,
}

impl ConfigFolder {
    pub fn of_user() -> Self {
        Self::at(BaseDirs::new().map(|folders| folders.config_dir().join("hex-chase")))
    }

    /// The folder is made when something is first saved.
    pub fn at(path: Option<PathBuf>) -> Self {
        Self { path, has_warned: Cell::new(false) }
    }
}

impl Store for ConfigFolder {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StoreRefused> {
        let path = self.path.as_ref().ok_or(StoreRefused::Failed)?.join(name);
        let read = || -> Result<_> {
            match fs::metadata(&path) {
                Err(fault) if fault.kind() == ErrorKind::NotFound && !path.is_symlink() => {
                    return Ok(None);
                }
                // To open a pipe would wait for ever.
                found => ensure!(found?.is_file()),
            }
            let mut content = Vec::new();
            File::open(&path)?.take(MAX_STORED_BYTES as u64 + 1).read_to_end(&mut content)?;
            Ok(Some(content))
        };
        read().or(Err(StoreRefused::Failed))
    }

    fn write(&self, name: &str, content: &[u8]) -> Result<(), StoreRefused> {
        let folder = self.path.as_ref().ok_or(StoreRefused::Failed)?;
        let path = folder.join(name);
        let write = || -> Result<()> {
            fs::create_dir_all(folder)?;
            Destination::check(&path)?.replace(content)
        };
        write().map_err(|fault| {
            if !self.has_warned.replace(true) {
                eprintln!("warning: cannot save {}: {fault}", path.display());
            }
            StoreRefused::Failed
        })
    }

    fn lock(&self) -> Option<Box<dyn Any>> {
        let folder = self.path.as_ref()?;
        fs::create_dir_all(folder).ok()?;
        // Windows cannot lock a folder.
        let file = if cfg!(unix) { File::open(folder) } else { File::create(folder.join("lock")) };
        let file = file.ok()?;
        for _ in 0..PATIENCE {
            match file.try_lock() {
                Ok(()) => return Some(Box::new(file)),
                Err(TryLockError::WouldBlock) => sleep(Duration::from_millis(1)),
                Err(TryLockError::Error(_)) => break,
            }
        }
        None
    }
}
