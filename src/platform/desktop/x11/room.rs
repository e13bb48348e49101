//! Fits the new window into the screen's work area.

use macroquad::miniquad::window;

use super::xlib::{Window, Xlib};
use crate::platform::desktop::placement::fitted;
use crate::ui::Rect;

const ANYWHERE: Rect = Rect::new(0.0, 0.0, f32::MAX, f32::MAX);

/// For a window whose display cannot be reached.
pub fn grow_window() {
    let Rect { w, h, .. } = fitted(ANYWHERE, ANYWHERE, window::dpi_scale());
    window::set_window_size(w as u32, h as u32);
}

/// Call it once the window is mapped, by when a window manager has placed it.
pub fn fit_window(xlib: &Xlib, id: Window) {
    let (mut x, mut y, mut child) = (0, 0, 0);
    let locate = xlib.more.XTranslateCoordinates;
    // SAFETY: the display is open, and each pointer is to a number.
    unsafe { locate(xlib.display, id, xlib.root, 0, 0, &raw mut x, &raw mut y, &raw mut child) };
    let (w, h) = window::screen_size();
    let old = Rect::new(x as f32, y as f32, w, h);
    let room = match xlib.numbers(xlib.root, xlib.atom(c"_NET_WORKAREA"))[..] {
        [x, y, w, h, ..] => Rect::new(x as f32, y as f32, w as f32, h as f32),
        _ => ANYWHERE,
    };
    let new = fitted(old, room, window::dpi_scale());
    if (new.w, new.h) != (old.w, old.h) {
        window::set_window_size(new.w as u32, new.h as u32);
    }
    if (new.x, new.y) != (old.x, old.y) {
        window::set_window_position(new.x as u32, new.y as u32);
    }
}
