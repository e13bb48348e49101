//! What a window system tells, in one form for all of them, and the queue where it waits.

use std::cell::RefCell;
use std::path::PathBuf;

use super::keys::Stroke;
use crate::ui::Point;

/// How many points a notch of the wheel scrolls.
pub const NOTCH: f32 = 60.0;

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

/// A report, and its time on the window's clock.
pub type Timed = (f64, Report);

thread_local! {
    /// miniquad's callbacks and our own on Windows share it, which keeps their reports in order.
    pub static QUEUE: RefCell<Vec<Report>> = const { RefCell::new(Vec::new()) };
}

pub fn push(report: Report) {
    QUEUE.with_borrow_mut(|queue| queue.push(report));
}
