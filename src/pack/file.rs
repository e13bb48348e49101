//! A pack that a command's argument gives: a path, `-` for standard input, or the pack's own link.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;

use anyhow::{Context, Result};

use super::listing::Listing;
use super::playable::Pack;
use crate::envelope;

pub fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    Ok(match as_link(path) {
        Some(link) => Box::new(Cursor::new(link.to_owned())),
        None if path == Path::new("-") => Box::new(io::stdin()),
        None => Box::new(File::open(path)?),
    })
}

/// Its bytes, up to one past the limit.
pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    envelope::read_from(open(path)?)
}

/// What a message calls the file of [`open`].
pub fn file_name(path: &Path) -> String {
    match as_link(path) {
        Some(_) => "the link".to_owned(),
        None if path == Path::new("-") => "standard input".to_owned(),
        None => path.display().to_string(),
    }
}

fn as_link(path: &Path) -> Option<&str> {
    path.to_str().filter(|text| Pack::of_link(text).is_some() && !path.exists())
}

impl Listing {
    pub fn read(path: &Path) -> Result<Self> {
        let listing = || anyhow::Ok(Self::decode(&read_file(path)?)?);
        listing().with_context(|| format!("cannot read {}", file_name(path)))
    }
}

impl Pack {
    /// It refuses a map that has no solution.
    pub fn read(path: &Path) -> Result<Self> {
        Listing::read(path)?.into_pack().with_context(|| format!("cannot play {}", file_name(path)))
    }
}
