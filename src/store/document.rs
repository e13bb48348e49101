//! JSON documents with a version, and the chain of migrations that brings an old one up to date.

use std::marker::PhantomData;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::files::MAX_STORED_BYTES;

/// Turns a file of one version into a file of the next. It need not change `version` itself.
/// Where the next version only adds fields that may be left out, it is `Ok`.
pub type Migration = fn(Vec<u8>) -> serde_json::Result<Vec<u8>>;

/// A JSON object with a [`Version`]. It must refuse a field that it does not know, as saving would
/// drop that.
pub trait Document: Clone + Default + PartialEq + Serialize + DeserializeOwned {
    /// Its file's name, and those that take over while that cannot be used.
    const NAMES: [&str; 3];
    /// The first leads from version 1 to version 2, and so on. Any new field needs one more: an
    /// older release would take that field for damage.
    const MIGRATIONS: &[Migration];

    /// Takes in another copy's records, and keeps its own settings.
    fn absorb(&mut self, other: &Self);

    /// The checksums of the unusable files that the player has been told of.
    fn told_of(&self) -> &[u32];
    fn set_told_of(&mut self, checksums: Vec<u32>);
}

/// A document's field `version`. It is always written as the end of the chain of migrations.
#[derive(Clone, Default, PartialEq)]
pub struct Version<D>(PhantomData<D>);

impl<D: Document> Serialize for Version<D> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u64(D::MIGRATIONS.len() as u64 + 1)
    }
}

impl<'de, D> Deserialize<'de> for Version<D> {
    fn deserialize<S: Deserializer<'de>>(source: S) -> Result<Self, S::Error> {
        u64::deserialize(source).map(|_| Self(PhantomData))
    }
}

/// Why a stored file cannot be used.
#[derive(Clone, Copy, Debug, PartialEq)]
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
    let damaged = |fault: serde_json::Error| Flaw::Damaged(fault.line().max(1));
    let Header { version } = serde_json::from_slice(json).map_err(damaged)?;
    // serde would also read a list as these fields.
    if version == 0 || !json.trim_ascii_start().starts_with(b"{") {
        return Err(Flaw::Damaged(1));
    }
    let due = usize::try_from(version - 1).ok().and_then(|done| D::MIGRATIONS.get(done..));
    let json = due.ok_or(Flaw::Newer)?.iter().try_fold(json.to_vec(), |json, step| step(json));
    serde_json::from_slice(&json.map_err(damaged)?).map_err(damaged)
}

/// None past [`MAX_STORED_BYTES`], where it could not be read back.
pub fn encode(document: &impl Document) -> Option<Vec<u8>> {
    serde_json::to_vec(document).ok().filter(|file| file.len() <= MAX_STORED_BYTES)
}
