//! Each system's dialogue for choosing a file. `show` starts it in a folder, blocks until it
//! closes, and returns the chosen path, or `None` after a cancel.

use std::path::{Path, PathBuf};

/// The system has no dialogue to show.
pub struct Unavailable;

/// rfd asks the desktop's portal, or else runs zenity.
#[cfg(target_os = "linux")]
pub fn show(folder: &Path) -> Result<Option<PathBuf>, Unavailable> {
    // Of these two, the portal is given only the directory, and zenity only the name.
    let dialogue = rfd::FileDialog::new()
        .set_directory(folder)
        .set_file_name(format!("{}/", folder.display()));
    // Unlike `pick_file`, this tells a cancel from a failure: a cancel is an empty list.
    let paths = dialogue.pick_files().ok_or(Unavailable)?;
    Ok(paths.into_iter().next())
}

#[cfg(target_os = "windows")]
pub fn show(folder: &Path) -> Result<Option<PathBuf>, Unavailable> {
    Ok(rfd::FileDialog::new().set_directory(folder).pick_file())
}

/// Another process shows the dialogue here. rfd relies on AppKit's own loop, which miniquad does
/// not run. Without that, it panics on any other thread and stops the game on the main one.
#[cfg(target_os = "macos")]
pub fn show(folder: &Path) -> Result<Option<PathBuf>, Unavailable> {
    const SCRIPT: &str = "on run argv
        set startFolder to (POSIX file (item 1 of argv)) as alias
        activate
        return POSIX path of (choose file default location startFolder)
    end run";
    /// A script's error ends in its number, and this one is that of a cancel.
    const CANCELLED: &[u8] = b"(-128)";

    let mut command = std::process::Command::new("/usr/bin/osascript");
    command.args(["-e", SCRIPT]).arg(folder);
    let output = command.output().or(Err(Unavailable))?;
    if output.status.success() {
        let line = String::from_utf8_lossy(&output.stdout);
        Ok(Some(line.trim_end_matches('\n').into()))
    } else if output.stderr.trim_ascii_end().ends_with(CANCELLED) {
        Ok(None)
    } else {
        Err(Unavailable)
    }
}
