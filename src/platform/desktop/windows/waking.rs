//! Wakes macroquad's blocking loop, by posting a message to its window.
//!
//! A loop that never blocked would do harm here: in every frame macroquad frees the pointer, even
//! where another program has confined it.

use std::ffi::c_void;
use std::thread::{self, sleep};

use windows::Win32::Foundation::{HWND, LPARAM, POINT, WPARAM};
use windows::Win32::UI::WindowsAndMessaging::{
    GetCursorPos, GetForegroundWindow, IsIconic, PostMessageW, WM_MOUSEHWHEEL, WindowFromPoint,
};

use crate::platform::desktop::alarm;

/// What can change about a window with no frame from macroquad.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Standing {
    pub has_pointer: bool,
    pub is_in_front: bool,
    pub is_minimised: bool,
}

impl Standing {
    pub fn of(window: HWND) -> Self {
        let mut at = POINT::default();
        // SAFETY: the first call fills the point that it is given, and the others take no pointer.
        unsafe {
            Self {
                has_pointer: GetCursorPos(&raw mut at).is_ok() && WindowFromPoint(at) == window,
                is_in_front: GetForegroundWindow() == window,
                is_minimised: IsIconic(window).as_bool(),
            }
        }
    }
}

/// From now on the alarm causes a frame, and so does each change in the window's standing.
pub fn keep_waking(window: HWND) {
    // Any thread may use a window's handle, but its type does not say so.
    let handle = window.0 as usize;
    thread::spawn(move || {
        let (window, mut before) = (HWND(handle as *mut c_void), Standing::default());
        loop {
            let standing = Standing::of(window);
            if alarm::take() || standing != before {
                // macroquad draws a frame for a turn of the wheel sideways, and the game ignores it.
                // SAFETY: this message holds no pointer. It only fails once the window has closed.
                _ = unsafe { PostMessageW(Some(window), WM_MOUSEHWHEEL, WPARAM(0), LPARAM(0)) };
            }
            before = standing;
            sleep(alarm::TICK);
        }
    });
}
