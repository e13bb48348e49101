//! What macroquad and the window system tell, in one form for all systems.

use std::path::PathBuf;

use super::keys::Stroke;
use crate::ui::Point;

/// Positions are in pixels, and the button is the left one.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only X11 tells all of it"))]
pub enum Report {
    Moved(Point),
    Pressed(Point),
    Released(Point),
    /// The button is up, whether or not its release was told.
    ButtonIsUp,
    Entered,
    /// The pointer is not over the window.
    Left,
    /// In points, downwards.
    Wheel(f32),
    Key(Stroke),
    /// What the keys type that lie where a US keyboard has A to Z.
    Layout([char; 26]),
    Focused(bool),
    Hidden(bool),
    Dropped(PathBuf),
}

impl Report {
    pub fn is_of_button(&self) -> bool {
        matches!(self, Self::Pressed(_) | Self::Released(_))
    }
}

/// A report, and its time on the window's clock.
pub type Timed = (f64, Report);

/// Tells what macroquad does not tell of the window. Only X11 and Windows have one.
pub trait Watcher {
    /// Returns all that has happened since the last call.
    fn reports(&mut self) -> Vec<Report>;
}
