//! The system's clipboard.

use macroquad::miniquad::window;

/// The text on the clipboard, if there is any.
///
/// miniquad's own reader gives nothing on macOS, and on X11 it drops input while it waits, for as
/// long as the clipboard's owner takes. It serves where arboard cannot: on Wayland.
pub fn text() -> Option<String> {
    if let Ok(mut clipboard) = arboard::Clipboard::new() {
        return clipboard.get_text().ok();
    }
    window::clipboard_get()
}
