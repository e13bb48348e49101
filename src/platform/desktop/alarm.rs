//! The time of the next frame that no input will cause. Any thread can set it.
//!
//! Only X11 and Windows heed it. Elsewhere the window looks for news by itself, 30 times a second.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// How often the alarm is looked at, and so how late it can be.
#[cfg(not(target_os = "macos"))]
pub const TICK: std::time::Duration = std::time::Duration::from_millis(16);

static DUE: Mutex<f64> = Mutex::new(f64::INFINITY);

/// Asks for a frame at this time of the window's clock, unless an earlier one is asked for.
pub fn set(time: f64) {
    let mut due = due();
    *due = due.min(time);
}

/// Asks for a frame now.
pub fn ring() {
    set(0.0);
}

/// Returns whether a frame is due, and then forgets that.
#[cfg(not(target_os = "macos"))]
pub fn take() -> bool {
    let mut due = due();
    let is_due = *due <= super::clock::now();
    if is_due {
        *due = f64::INFINITY;
    }
    is_due
}

fn due() -> MutexGuard<'static, f64> {
    DUE.lock().unwrap_or_else(PoisonError::into_inner)
}
