//! A file that is replaced in one step, so that a failure at any moment leaves the old one whole.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use atomic_write_file::AtomicWriteFile;

/// A path that could be written when it was checked.
pub struct Destination(PathBuf);

impl Destination {
    /// Refuses a bad path now, before any long work. A symbolic link is followed.
    pub fn check(path: &Path) -> Result<Self> {
        // `file_name` overlooks a trailing `/` or `/.`.
        let name = path.file_name().context("it names a folder")?;
        ensure!(
            path.as_os_str().as_encoded_bytes().ends_with(name.as_encoded_bytes()),
            "it names a folder"
        );
        let path = match fs::metadata(path) {
            Ok(existing) => {
                ensure!(existing.is_file(), "it is not a regular file");
                let denied = io::Error::new(ErrorKind::PermissionDenied, "it is read-only");
                ensure!(!existing.permissions().readonly(), denied);
                fs::canonicalize(path)?
            }
            Err(_) if path.is_symlink() => bail!("it is a link that leads to no file"),
            Err(_) => path.to_owned(),
        };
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
