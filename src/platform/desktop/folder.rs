//! The user's config folder, as the store of settings and records.

use std::any::Any;
use std::cell::Cell;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read};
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
        let folder = Self { path, has_warned: Cell::new(false) };
        folder.sweep();
        folder
    }

    /// Removes the temporary files of saves that were cut off. Under the lock, none is in use.
    fn sweep(&self) {
        let files = self.path.iter().flat_map(fs::read_dir).flatten().flatten();
        let litter =
            Vec::from_iter(files.filter(|it| it.file_name().to_str().is_some_and(is_temporary)));
        if !litter.is_empty()
            && let Some(_lock) = self.lock()
        {
            // What cannot be removed does no harm.
            litter.iter().for_each(|file| _ = fs::remove_file(file.path()));
        }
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
        read().map_err(|fault| refusal(&fault))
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
            refusal(&fault)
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

/// As `.planes.json.x7QbZ2`: six random letters and digits follow a file's name. A word or a date
/// there, as in `.planes.json.backup`, is the player's.
fn is_temporary(name: &str) -> bool {
    name.strip_prefix('.').and_then(|name| name.rsplit_once(".json.")).is_some_and(|(_, end)| {
        let all = |test: fn(&u8) -> bool| end.as_bytes().iter().all(test);
        let is_chosen = all(u8::is_ascii_lowercase) || all(u8::is_ascii_digit);
        end.len() == 6 && all(u8::is_ascii_alphanumeric) && !is_chosen
    })
}

fn refusal(fault: &anyhow::Error) -> StoreRefused {
    match fault.downcast_ref::<io::Error>().map(io::Error::kind) {
        Some(ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge) => {
            StoreRefused::Full
        }
        Some(ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem) => StoreRefused::Denied,
        _ => StoreRefused::Failed,
    }
}
