//! Files that the player takes away or brings along.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use directories::UserDirs;

use crate::store::MAX_EXPORT_BYTES;
use crate::text::decoded;
use crate::ui::FileNews;

/// The highest number that a file's name is given.
const MOST_COPIES: u32 = 9999;

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("it is not a regular file")]
    NotAFile,
    #[error("it is larger than {} MB", MAX_EXPORT_BYTES >> 20)]
    TooLarge,
    #[error("it is not text in UTF-8 or UTF-16")]
    NotText,
    #[error(transparent)]
    System(#[from] io::Error),
}

/// The text of a regular file of at most [`MAX_EXPORT_BYTES`].
pub fn read_text(path: &Path) -> Result<String, ReadError> {
    String::from_utf8(read_decoded(path)?).or(Err(ReadError::NotText))
}

/// Reads a file with [`decoded`], which passes on any bytes that have no byte order mark.
fn read_decoded(path: &Path) -> Result<Vec<u8>, ReadError> {
    // To open a pipe would wait for ever.
    if !fs::metadata(path)?.is_file() {
        return Err(ReadError::NotAFile);
    }
    let mut bytes = Vec::new();
    if File::open(path)?.take(MAX_EXPORT_BYTES as u64 + 1).read_to_end(&mut bytes)?
        > MAX_EXPORT_BYTES
    {
        return Err(ReadError::TooLarge);
    }
    let mut text = Vec::new();
    decoded(&bytes[..]).read_to_end(&mut text)?;
    Ok(text)
}

/// Writes a new file, and returns its path. If `a.json` is taken that is `a-2.json`, and so on.
pub fn write_new(path: &Path, content: impl AsRef<[u8]>) -> io::Result<PathBuf> {
    // `file_name` overlooks a trailing `/`.
    let whole = path.as_os_str().as_encoded_bytes();
    if path.is_dir() || !path.file_name().is_some_and(|it| whole.ends_with(it.as_encoded_bytes())) {
        return Err(io::Error::new(ErrorKind::IsADirectory, "it names a folder"));
    }
    for path in (1..=MOST_COPIES).map(|number| numbered(path, number)) {
        let mut file = match File::create_new(&path) {
            Err(fault) if fault.kind() == ErrorKind::AlreadyExists => continue,
            created => created?,
        };
        let written = file.write_all(content.as_ref()).and_then(|()| file.sync_all());
        drop(file);
        if written.is_err() {
            // Half a file would pass for the newest copy.
            let _ = fs::remove_file(&path);
        }
        return written.map(|()| path);
    }
    Err(ErrorKind::AlreadyExists.into())
}

fn numbered(path: &Path, number: u32) -> PathBuf {
    if number == 1 {
        return path.to_owned();
    }
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}"));
    if let Some(extension) = path.extension() {
        name.push(".");
        name.push(extension);
    }
    path.with_file_name(name)
}

/// Reads a file for the interface. Bytes that are no text become U+FFFD, as they do on the page.
pub fn opened(path: &Path) -> FileNews {
    let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned();
    match read_decoded(path) {
        Ok(bytes) => FileNews::Opened { name, text: String::from_utf8_lossy(&bytes).into_owned() },
        Err(ReadError::TooLarge) => FileNews::TooLarge(name),
        Err(_) => FileNews::Unreadable(name),
    }
}

/// The folder where files are saved and looked for. It is `None` for a user with no home.
pub struct Downloads(Option<PathBuf>);

impl Downloads {
    pub fn of_user() -> Self {
        Self(UserDirs::new().map(|user| {
            // On Linux the folder is named only if a desktop has set it up.
            let usual = user.home_dir().join("Downloads");
            let found = user.download_dir().into_iter().chain([&*usual]).find(|it| it.is_dir());
            found.unwrap_or(user.home_dir()).to_owned()
        }))
    }

    /// Returns the folder, or the current one for a user with no home.
    pub fn folder(&self) -> &Path {
        self.0.as_deref().unwrap_or(Path::new("."))
    }

    pub fn open_newest_export(&self) -> FileNews {
        let Some(folder) = &self.0 else { return FileNews::NoneIn("Downloads".to_owned()) };
        match newest_export(folder) {
            Some(path) => opened(&path),
            None => FileNews::NoneIn(folder.display().to_string()),
        }
    }

    pub fn save(&self, name: &str, content: &[u8]) -> FileNews {
        let Some(folder) = &self.0 else { return FileNews::NotSaved("no home folder".to_owned()) };
        match write_new(&folder.join(name), content) {
            Ok(path) => FileNews::Saved(path.display().to_string()),
            Err(fault) => FileNews::NotSaved(fault.to_string()),
        }
    }
}

fn newest_export(folder: &Path) -> Option<PathBuf> {
    let is_export = |entry: &fs::DirEntry| {
        let name = entry.file_name().into_encoded_bytes();
        name.starts_with(b"hex-chase") && name.ends_with(b".json")
    };
    let dated = |entry: fs::DirEntry| {
        let file = fs::metadata(entry.path()).ok().filter(fs::Metadata::is_file)?;
        Some((file.modified().ok()?, entry.path()))
    };
    Some(fs::read_dir(folder).ok()?.flatten().filter(is_export).filter_map(dated).max()?.1)
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, UNIX_EPOCH};

    use super::*;

    #[test]
    fn a_save_replaces_nothing_and_a_failure_has_a_cause() {
        let folder = tempfile::tempdir().unwrap();
        let save = |folder: PathBuf, text: &str| {
            Downloads(Some(folder)).save("hex-chase.json", text.as_bytes())
        };
        let names = ["hex-chase.json", "hex-chase-2.json", "hex-chase-3.json"];
        for name in names {
            let path = folder.path().join(name).display().to_string();
            assert_eq!(save(folder.path().into(), name), FileNews::Saved(path));
        }
        for name in names {
            assert_eq!(read_text(&folder.path().join(name)).unwrap(), name);
        }
        let news = save(folder.path().join("gone"), "");
        assert!(matches!(news, FileNews::NotSaved(cause) if cause.contains("os error")));
        for path in [folder.path().to_owned(), folder.path().join("new/")] {
            assert_eq!(write_new(&path, "").unwrap_err().kind(), ErrorKind::IsADirectory);
        }
    }

    #[test]
    fn the_export_that_was_changed_last_is_opened() {
        let folder = tempfile::tempdir().unwrap();
        let open = || Downloads(Some(folder.path().into())).open_newest_export();
        fs::create_dir(folder.path().join("hex-chase-folder.json")).unwrap();
        assert_eq!(open(), FileNews::NoneIn(folder.path().display().to_string()));
        let names = ["hex-chase.json", "hex-chase (1).json", "hex-chase.txt", "other.json"];
        for (day, name) in (1..).zip(names) {
            let mut file = File::create(folder.path().join(name)).unwrap();
            file.write_all(b"\xff\xfe{\0}\0").unwrap();
            file.set_modified(UNIX_EPOCH + Duration::from_secs(day * 86_400)).unwrap();
        }
        assert_eq!(open(), FileNews::Opened { name: names[1].into(), text: "{}".into() });
    }

    #[test]
    fn bad_bytes_are_replaced_for_the_interface_and_refused_for_a_command() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("picture");
        fs::write(&path, b"\x89PNG").unwrap();
        let replaced = FileNews::Opened { name: "picture".into(), text: "\u{fffd}PNG".into() };
        assert_eq!(opened(&path), replaced);
        assert!(matches!(read_text(&path), Err(ReadError::NotText)));
    }

    #[test]
    fn what_is_no_regular_file_of_a_fair_size_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name| folder.path().join(name);
        File::create(path("huge")).unwrap().set_len(MAX_EXPORT_BYTES as u64 + 1).unwrap();
        assert_eq!(opened(&path("huge")), FileNews::TooLarge("huge".into()));
        fs::create_dir(path("folder")).unwrap();
        #[cfg(unix)]
        assert!(std::process::Command::new("mkfifo").arg(path("pipe")).status().unwrap().success());
        for name in ["folder", "pipe", "missing"] {
            assert_eq!(opened(&path(name)), FileNews::Unreadable(name.into()));
        }
    }
}
