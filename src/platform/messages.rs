//! How each of the page's programs talks with the page's scripts. `assets/web/wire.js` is the other side.

use crate::ui::font;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// The bytes in the message that the page has ready.
    safe fn message_length() -> usize;
    fn copy_message(into: *mut u8);
    fn reply(json: *const u8, length: usize);
    /// Makes a font of the game the message, if that has come since the last call.
    safe fn load_font(is_bold: bool) -> bool;
}

pub fn message_bytes() -> Vec<u8> {
    let mut bytes = vec![0; message_length()];
    // SAFETY: the page writes as many bytes as it has just stated.
    unsafe { copy_message(bytes.as_mut_ptr()) };
    bytes
}

pub fn send_reply(json: &[u8]) {
    // SAFETY: the page reads just these bytes, before it returns.
    unsafe { reply(json.as_ptr(), json.len()) };
}

/// Takes the game's fonts, if they have come. That replaces the message.
pub fn take_fonts() {
    let fonts = [false, true].map(|is_bold| load_font(is_bold).then(message_bytes));
    if let [Some(regular), Some(bold)] = fonts {
        font::supply([regular.leak(), bold.leak()]);
    }
}
