//! The system's clipboard.
//!
//! miniquad's own reader gives nothing on macOS, and on X11 it drops input while it waits, for as
//! long as the clipboard's owner takes. It serves where arboard cannot: on Wayland.

use macroquad::miniquad::window;

/// The text on the clipboard, if there is any.
pub fn text() -> Option<String> {
    if let Ok(mut clipboard) = arboard::Clipboard::new() {
        return clipboard.get_text().ok();
    }
    window::clipboard_get()
}

/// On X11 a copied text is there only while its owner is.
#[derive(Default)]
pub struct Owner(Option<arboard::Clipboard>);

impl Owner {
    /// Whether the text is now on the clipboard.
    pub fn copy(&mut self, text: &str, has_focus: bool) -> bool {
        self.0 = self.0.take().or_else(|| arboard::Clipboard::new().ok());
        if let Some(clipboard) = &mut self.0 {
            return clipboard.set_text(text).is_ok();
        }
        window::clipboard_set(text);
        // Wayland lets the window with the focus copy, and no other. Reading the text back would
        // give the old one until the compositor has answered.
        has_focus
    }
}
