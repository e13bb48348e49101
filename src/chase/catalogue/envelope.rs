//! The header that identifies and guards a catalogue file.
//!
//! `build.rs` includes this file too, so it uses nothing else from the crate.

const MAGIC: &[u8; 8] = b"HEXCHASE";
/// Rises when the payload's layout changes.
const FORMAT_VERSION: u16 = 1;
/// Rises when any seed gives another round.
const GENERATOR_VERSION: u16 = 2;
/// The largest file that is read.
pub const MAX_BYTES: usize = 16 << 20;

/// Why some bytes are not a sound catalogue file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EnvelopeError {
    #[error("the file is empty")]
    Empty,
    #[error("the file is not a Hex Chase catalogue")]
    NotACatalogue,
    #[error("the file is larger than the limit of {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("the file is cut short")]
    CutShort,
    #[error("the file has extra bytes after the catalogue")]
    ExtraBytes,
    #[error("the file is damaged: its checksum does not match")]
    Checksum,
    #[error("the file has format version {0}, and this release reads version {FORMAT_VERSION}")]
    Format(u16),
    #[error("the file is from generator version {0}, and this release has {GENERATOR_VERSION}")]
    Generator(u16),
}

/// Puts the header before a payload of less than [`MAX_BYTES`].
pub fn seal(payload: &[u8]) -> Vec<u8> {
    [
        MAGIC.as_slice(),
        &FORMAT_VERSION.to_le_bytes(),
        &GENERATOR_VERSION.to_le_bytes(),
        &(payload.len() as u32).to_le_bytes(),
        &crc32fast::hash(payload).to_le_bytes(),
        payload,
    ]
    .concat()
}

/// Checks the header, and returns the payload.
pub fn open(file: &[u8]) -> Result<&[u8], EnvelopeError> {
    let mut rest = match file.strip_prefix(MAGIC) {
        Some(_) if file.len() > MAX_BYTES => return Err(EnvelopeError::TooLarge),
        Some(rest) => rest,
        None if file.is_empty() => return Err(EnvelopeError::Empty),
        None if MAGIC.starts_with(file) => return Err(EnvelopeError::CutShort),
        None => return Err(EnvelopeError::NotACatalogue),
    };
    match u16::from_le_bytes(take(&mut rest)?) {
        FORMAT_VERSION => {}
        other => return Err(EnvelopeError::Format(other)),
    }
    match u16::from_le_bytes(take(&mut rest)?) {
        GENERATOR_VERSION => {}
        other => return Err(EnvelopeError::Generator(other)),
    }
    let length = u32::from_le_bytes(take(&mut rest)?) as usize;
    let checksum = u32::from_le_bytes(take(&mut rest)?);
    if rest.len() < length {
        Err(EnvelopeError::CutShort)
    } else if rest.len() > length {
        Err(EnvelopeError::ExtraBytes)
    } else if crc32fast::hash(rest) != checksum {
        Err(EnvelopeError::Checksum)
    } else {
        Ok(rest)
    }
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Result<[u8; N], EnvelopeError> {
    let (head, rest) = bytes.split_first_chunk().ok_or(EnvelopeError::CutShort)?;
    *bytes = rest;
    Ok(*head)
}
