//! A file that is replaced in one step, so that a failure at any moment leaves the old one whole.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use atomic_write_file::AtomicWriteFile;

/// A path that could be written when it was checked.
pub struct Destination(PathBuf);

impl Destination {
    /// Refuses a bad path now, before any long work. A symbolic link is followed.
    pub fn check(path: &Path) -> Result<Self> {
        if let Ok(existing) = fs::metadata(path) {
            ensure!(existing.is_file(), "it is not a regular file");
            ensure!(!existing.permissions().readonly(), "it is read-only");
        }
        let names_a_folder = path.to_string_lossy().ends_with(std::path::is_separator);
        ensure!(!names_a_folder, "it names a folder");
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        // Holding the temporary file open would leave it behind when the work is interrupted.
        let mut trial = AtomicWriteFile::open(&path)?;
        trial.write_all(&[0])?;
        trial.discard()?;
        Ok(Self(path))
    }

    pub fn replace(&self, bytes: &[u8]) -> Result<()> {
        let mut file = AtomicWriteFile::open(&self.0)?;
        file.write_all(bytes)?;
        Ok(file.commit()?)
    }
}
