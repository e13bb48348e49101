//! The system's fonts in a web page. `assets/web/text.js` is the other side.

use crate::ui::font::{Font, Picture, Typesetter};

#[link(wasm_import_module = "fonts")]
unsafe extern "C" {
    fn text_width(text: *const u8, length: usize, bold: bool) -> f32;
    fn draw_text(
        text: *const u8,
        length: usize,
        bold: bool,
        size: f32,
        rgb: u32,
        x: f32,
        y: f32,
        into: *mut [u8; 4],
        width: usize,
        height: usize,
    );
}

pub struct CanvasText;

impl Typesetter for CanvasText {
    fn width(&mut self, text: &str, bold: bool) -> f32 {
        // SAFETY: the page reads just these bytes, before it returns.
        unsafe { text_width(text.as_ptr(), text.len(), bold) }
    }

    fn draw(&mut self, text: &str, font: Font, rgb: [u8; 3], (x, y): (f32, f32), on: &mut Picture) {
        let (Font { size, bold }, rgb) = (font, u32::from_be_bytes([0, rgb[0], rgb[1], rgb[2]]));
        let (into, width, height) = (on.pixels.as_mut_ptr(), on.width, on.height);
        assert_eq!(on.pixels.len(), width * height);
        // SAFETY: the page reads just the text, and writes `width` times `height` pixels.
        unsafe { draw_text(text.as_ptr(), text.len(), bold, size, rgb, x, y, into, width, height) };
        for [color @ .., alpha] in &mut on.pixels {
            *color = color.map(|value| (u16::from(value) * u16::from(*alpha) / 255) as u8);
        }
    }
}
