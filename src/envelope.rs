//! The header that identifies and guards a file that was searched ahead of time.
//!
//! `build.rs` includes this file too, so it uses nothing else from the crate.

use std::io::{self, Read};
use std::path::Path;

use crate::checksum::crc32;

/// The largest file that is read.
pub const MAX_BYTES: usize = 16 << 20;

/// A kind of file.
pub struct Envelope {
    name: &'static str,
    magic: &'static [u8; 8],
    /// Rises when the payload's layout changes.
    format: u16,
    /// Rises when the same payload would mean something else.
    generator: u16,
}

/// The chase's rounds. Its generator changes when any seed gives another round.
pub const CATALOGUE: Envelope =
    Envelope { name: "catalogue", magic: b"HEXCHASE", format: 1, generator: 2 };
/// The chase's deep rounds. Its generator changes with the meaning of a stored grade.
pub const DEEP: Envelope =
    Envelope { name: "deep catalogue", magic: b"HEXDEPTH", format: 1, generator: 1 };
/// The chase's catches, builds and cuts. Its generator changes with the meaning of a stored grade.
pub const QUESTIONS: Envelope =
    Envelope { name: "catalogue of questions", magic: b"HEXQUEST", format: 1, generator: 1 };

/// The master's shots in Planes. Its generator changes with the score that the tree departs from.
pub const TREE: Envelope =
    Envelope { name: "tree of shots", magic: b"HEXPLANE", format: 1, generator: 1 };

/// Why some bytes are not a sound file of the kind that was asked for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EnvelopeError {
    #[error("the file is empty")]
    Empty,
    #[error("the file is not a Hex Chase {0}")]
    OtherKind(&'static str),
    #[error("the file is larger than the limit of {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("the file is cut short")]
    CutShort,
    #[error("the file has extra bytes after the {0}")]
    ExtraBytes(&'static str),
    #[error("the file is damaged: its checksum does not match")]
    Checksum,
    #[error("the file has format version {found}, and this release reads version {known}")]
    Format { found: u16, known: u16 },
    #[error("the file is from generator version {found}, and this release has {known}")]
    Generator { found: u16, known: u16 },
}

impl Envelope {
    /// Puts the header before a payload of less than [`MAX_BYTES`].
    pub fn seal(&self, payload: &[u8]) -> Vec<u8> {
        [
            self.magic.as_slice(),
            &self.format.to_le_bytes(),
            &self.generator.to_le_bytes(),
            &(payload.len() as u32).to_le_bytes(),
            &crc32(payload).to_le_bytes(),
            payload,
        ]
        .concat()
    }

    /// Whether a file claims to be of this kind.
    pub fn marks(&self, file: &[u8]) -> bool {
        file.starts_with(self.magic)
    }

    /// Checks the header, and returns the payload.
    pub fn open<'a>(&self, file: &'a [u8]) -> Result<&'a [u8], EnvelopeError> {
        let mut rest = match file.strip_prefix(self.magic) {
            Some(_) if file.len() > MAX_BYTES => return Err(EnvelopeError::TooLarge),
            Some(rest) => rest,
            None if file.is_empty() => return Err(EnvelopeError::Empty),
            None if self.magic.starts_with(file) => return Err(EnvelopeError::CutShort),
            None => return Err(EnvelopeError::OtherKind(self.name)),
        };
        let found = u16::from_le_bytes(take(&mut rest)?);
        if found != self.format {
            return Err(EnvelopeError::Format { found, known: self.format });
        }
        let found = u16::from_le_bytes(take(&mut rest)?);
        if found != self.generator {
            return Err(EnvelopeError::Generator { found, known: self.generator });
        }
        let length = u32::from_le_bytes(take(&mut rest)?) as usize;
        let checksum = u32::from_le_bytes(take(&mut rest)?);
        if rest.len() < length {
            Err(EnvelopeError::CutShort)
        } else if rest.len() > length {
            Err(EnvelopeError::ExtraBytes(self.name))
        } else if crc32(rest) != checksum {
            Err(EnvelopeError::Checksum)
        } else {
            Ok(rest)
        }
    }
}

/// Whether a file begins as one of any kind does.
pub fn is_sealed(file: &[u8]) -> bool {
    let is_cut_from = |kind: &Envelope| !file.is_empty() && kind.magic.starts_with(file);
    [CATALOGUE, DEEP, QUESTIONS, TREE].iter().any(|kind| kind.marks(file) || is_cut_from(kind))
}

/// A file's bytes, up to one past [`MAX_BYTES`].
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    read_from(std::fs::File::open(path)?)
}

pub fn read_from(input: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Result<[u8; N], EnvelopeError> {
    let (head, rest) = bytes.split_first_chunk().ok_or(EnvelopeError::CutShort)?;
    *bytes = rest;
    Ok(*head)
}
