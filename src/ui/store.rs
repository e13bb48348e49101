//! Named files, and the versioned JSON documents in them.

use std::any::Any;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// The largest file that is read or written.
pub const MAX_STORED_BYTES: usize = 4 << 20;

/// Named files: a folder, or a browser's storage.
pub trait Store {
    /// None if there is no such file. It may stop one byte past [`MAX_STORED_BYTES`].
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StoreRefused>;
    /// Replaces a file whole, or not at all.
    fn write(&mut self, name: &str, content: &[u8]) -> Result<(), StoreRefused>;
    /// Keeps other windows from saving until the result is dropped, where that can be done.
    fn lock(&self) -> Option<Box<dyn Any>> {
        None
    }
}

#[derive(Debug)]
pub struct StoreRefused;

/// A JSON object with a `version`. It must refuse a field that it does not know, as saving would
/// drop that.
pub trait Document: Clone + Default + PartialEq + Serialize + DeserializeOwned {
    /// Its file's name, and those that take over while that cannot be used.
    const NAMES: [&str; 3];
    /// Raise it with any new field: an older release would take that for damage.
    const VERSION: u64;

    /// Takes in another copy's records, and keeps its own settings.
    fn absorb(&mut self, other: &Self);

    /// The checksums of the unusable files that the player has been told of.
    fn told_of(&self) -> &[u32];
    fn set_told_of(&mut self, checksums: Vec<u32>);
}

/// Why a stored file cannot be used.
#[derive(Clone, Copy, PartialEq)]
pub enum Flaw {
    Unreadable,
    TooLarge,
    /// At this line.
    Damaged(usize),
    /// A later release wrote it.
    Newer,
}

pub fn decode<D: Document>(file: &[u8]) -> Result<D, Flaw> {
    #[derive(Deserialize)]
    struct Header {
        version: u64,
    }

    if file.len() > MAX_STORED_BYTES {
        return Err(Flaw::TooLarge);
    }
    // Some editors put a byte order mark first.
    let json = file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(file);
    let damaged = |fault: serde_json::Error| Flaw::Damaged(fault.line());
    match serde_json::from_slice::<Header>(json).map_err(damaged)?.version {
        // serde would also read a list as these fields.
        _ if !json.trim_ascii_start().starts_with(b"{") => Err(Flaw::Damaged(1)),
        0 => Err(Flaw::Damaged(1)),
        version if version == D::VERSION => serde_json::from_slice(json).map_err(damaged),
        _ => Err(Flaw::Newer),
    }
}

/// None past [`MAX_STORED_BYTES`], where it could not be read back.
pub fn encode(document: &impl Document) -> Option<Vec<u8>> {
    serde_json::to_vec(document).ok().filter(|file| file.len() <= MAX_STORED_BYTES)
}
