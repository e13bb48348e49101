//! The system's fonts, which the platform lends for lines that the embedded ones do not cover.

use std::cell::RefCell;
use std::collections::HashMap;
use std::hash::BuildHasher;

use super::Font;
#[cfg(not(target_arch = "wasm32"))]
use super::letter::Letter;

/// Where a line is cut. No screen shows more, and shaping a longer one would hold up a frame.
const MAX_CHARACTERS: usize = 500;
const MAX_WIDTHS: usize = 3000;

/// Shapes and draws a line in the system's fonts, as part of a text that runs left to right.
/// It is given no control characters, and at most 500 others.
pub trait Typesetter {
    /// The line's width at a size of 1.
    fn width(&mut self, text: &str, bold: bool) -> f32;

    /// Draws on a clear picture, with the baseline starting at `origin`. Emoji keep their colours.
    fn draw(&mut self, text: &str, font: Font, rgb: [u8; 3], origin: (f32, f32), on: &mut Picture);

    /// Returns the line's glyphs for print, or `None` if it can give only pixels. A browser never
    /// gives outlines, so the page's programs are spared this method.
    #[cfg(not(target_arch = "wasm32"))]
    fn letters(&mut self, _text: &str, _bold: bool) -> Option<Vec<Letter>> {
        None
    }
}

/// Pixels row by row, with their colours multiplied by their opacity.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<[u8; 4]>,
}

struct Installed {
    typesetter: Box<dyn Typesetter>,
    /// By the hash of a line and its weight, so that a long line takes no more room.
    widths: HashMap<u64, f32>,
}

thread_local! {
    static INSTALLED: RefCell<Option<Installed>> = const { RefCell::new(None) };
}

/// From now on, this thread sets in the system's fonts each line that the embedded ones do not cover.
pub fn install(typesetter: impl Typesetter + 'static) {
    INSTALLED.set(Some(Installed { typesetter: Box::new(typesetter), widths: HashMap::new() }));
}

pub fn is_installed() -> bool {
    INSTALLED.with_borrow(Option::is_some)
}

pub fn width(text: &str, font: Font) -> Option<f32> {
    INSTALLED.with_borrow_mut(|installed| {
        let Installed { typesetter, widths } = installed.as_mut()?;
        if widths.len() >= MAX_WIDTHS {
            widths.clear();
        }
        let known = widths.entry(widths.hasher().hash_one((text, font.bold)));
        Some(*known.or_insert_with(|| typesetter.width(&one_line(text), font.bold)) * font.size)
    })
}

pub fn draw(text: &str, font: Font, rgb: [u8; 3], on: &mut Picture) {
    INSTALLED.with_borrow_mut(|installed| {
        if let Some(Installed { typesetter, .. }) = installed {
            typesetter.draw(&one_line(text), font, rgb, font.origin(), on);
        }
    });
}

#[cfg(not(target_arch = "wasm32"))]
pub fn letters(text: &str, bold: bool) -> Option<Vec<Letter>> {
    INSTALLED.with_borrow_mut(|it| it.as_mut()?.typesetter.letters(&one_line(text), bold))
}

pub fn one_line(text: &str) -> String {
    let is_blank = |it: char| it.is_control() || matches!(it, '\u{2028}' | '\u{2029}');
    text.chars().take(MAX_CHARACTERS).map(|it| if is_blank(it) { ' ' } else { it }).collect()
}
