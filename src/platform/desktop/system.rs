//! Which window system there is.

use std::env;
use std::path::PathBuf;

#[derive(Clone, Copy, PartialEq)]
pub enum System {
    X11,
    Wayland,
    Windows,
    MacOs,
}

impl System {
    /// Whether another thread can wake the loop. Only then may that block.
    pub fn has_alarm(self) -> bool {
        matches!(self, Self::X11 | Self::Windows)
    }

    /// On Linux it is X11 where there is one, as miniquad's Wayland support is the younger.
    pub fn find() -> Option<Self> {
        if cfg!(target_os = "windows") {
            Some(Self::Windows)
        } else if cfg!(target_os = "macos") {
            Some(Self::MacOs)
        } else if setting("DISPLAY").is_some() {
            Some(Self::X11)
        } else {
            wayland_socket().filter(|path| path.exists()).map(|_| Self::Wayland)
        }
    }
}

fn wayland_socket() -> Option<PathBuf> {
    Some(setting("XDG_RUNTIME_DIR").unwrap_or_default().join(setting("WAYLAND_DISPLAY")?))
}

fn setting(name: &str) -> Option<PathBuf> {
    env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}
