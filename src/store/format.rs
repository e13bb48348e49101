//! JSON objects with a version, and the chain of migrations that brings an old one up to date.

use std::io::Read;
use std::marker::PhantomData;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::field_path;
use super::files::MAX_STORED_BYTES;
use super::flaw::{Cause, Damage, Flaw};
use crate::text;

/// Turns a file of one version into a file of the next. It need not change `version` itself.
/// Where the next version only adds fields that may be left out, it is `Ok`.
pub type Migration = fn(Vec<u8>) -> Result<Vec<u8>, Flaw>;

/// A JSON object with a [`Version`]. It must refuse a field that it does not know, as saving would
/// drop that.
pub trait Format: Serialize + DeserializeOwned {
    /// The first leads from version 1 to version 2, and so on. Any new field needs one more: an
    /// older release would take that field for damage.
    const MIGRATIONS: &[Migration] = &[];
    const MAX_BYTES: usize = MAX_STORED_BYTES;
}

/// The field `version`. It is always written as the end of the chain of migrations.
#[derive(Clone, Default, PartialEq)]
pub struct Version<F>(PhantomData<F>);

impl<F: Format> Serialize for Version<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u64(F::MIGRATIONS.len() as u64 + 1)
    }
}

impl<'de, F> Deserialize<'de> for Version<F> {
    fn deserialize<S: Deserializer<'de>>(source: S) -> Result<Self, S::Error> {
        u64::deserialize(source).map(|_| Self(PhantomData))
    }
}

pub fn decode<F: Format>(file: &[u8]) -> Result<F, Flaw> {
    if file.len() > F::MAX_BYTES {
        return Err(Flaw::TooLarge(F::MAX_BYTES));
    }
    decode_any_size(file)
}

/// Decodes a part of an export, which may have grown too large to be saved.
pub(super) fn decode_any_size<F: Format>(file: &[u8]) -> Result<F, Flaw> {
    parse(&up_to_date(file, F::MIGRATIONS)?)
}

/// Returns `None` where the file would be too large to be read back.
pub fn encode<F: Format>(content: &F) -> Option<Vec<u8>> {
    serde_json::to_vec(content).ok().filter(|file| file.len() <= F::MAX_BYTES)
}

fn up_to_date(file: &[u8], migrations: &[Migration]) -> Result<Vec<u8>, Flaw> {
    #[derive(Deserialize)]
    struct Header {
        version: std::num::NonZeroU64,
    }

    let mut json = Vec::new();
    text::decoded(file).read_to_end(&mut json).or(Err(Flaw::Unreadable))?;
    // serde would also read a list as these fields.
    if json.trim_ascii_start().first().is_some_and(|&first| first != b'{') {
        return Err(Flaw::Damaged(Damage { line: 1, field: String::new(), cause: Cause::NotJson }));
    }
    let Header { version } = parse(&json)?;
    let due = usize::try_from(version.get() - 1).ok().and_then(|done| migrations.get(done..));
    due.ok_or(Flaw::Newer)?.iter().try_fold(json, |json, step| step(json))
}

/// Reads JSON that has no version.
pub fn parse<T: DeserializeOwned>(json: &[u8]) -> Result<T, Flaw> {
    let read = |json: &[u8]| serde_json::from_slice::<T>(json);
    read(json).map_err(|fault| {
        let is_refused = |start: &[u8]| read(start).is_err_and(|fault| fault.is_data());
        Flaw::damaged(field_path::of(&fault, json, &is_refused), &fault)
    })
}
