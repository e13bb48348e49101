//! Sets a line for print. Its glyphs are outlines where the fonts give those, and else bitmaps.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::rc::Rc;

use unicode_segmentation::UnicodeSegmentation;

use super::embedded::Glyph;
use super::letter::{Bitmap, Form, Letter};
use super::system::{self, Picture};
use super::{Font, MAX_WIDTH};

/// A title of 7 mm then has nearly the 600 dots to the inch of a laser printer.
const PIXELS_PER_EM: f32 = 160.0;
/// Hebrew, Arabic, and the scripts of India and South-East Asia lie here. Their letters join or
/// change places, so they cannot be drawn one by one.
const JOINED: [RangeInclusive<char>; 3] =
    ['\u{590}'..='\u{1cff}', '\u{fb1d}'..='\u{fdff}', '\u{fe70}'..='\u{fefc}'];
/// No font has this, so it shows what the system draws for a character that it lacks.
const NO_CHARACTER: &str = "\u{10ffff}";

/// Keeps each glyph that it has made, because a browser is slow to draw one.
#[derive(Default)]
pub struct TypeCase(HashMap<Piece, Letter>);

/// Text that is printed as one glyph.
#[derive(PartialEq, Eq, Hash)]
struct Piece {
    text: String,
    bold: bool,
    uses_system: bool,
}

impl TypeCase {
    /// Returns the glyphs of a line at a size of 1.
    pub fn set(&mut self, text: &str, bold: bool) -> Vec<Letter> {
        let text = &system::one_line(text);
        let uses_system = Font { size: 1.0, bold }.uses_system(text);
        #[cfg(not(target_arch = "wasm32"))]
        if uses_system && let Some(letters) = system::letters(text, bold) {
            return letters;
        }
        let mut letters = Vec::new();
        let mut pen = 0.0;
        for text in pieces(text, uses_system) {
            let piece = Piece { text: text.to_owned(), bold, uses_system };
            let letter = self.0.entry(piece).or_insert_with_key(Piece::letter);
            letters.push(Letter { at: (pen, 0.0), ..letter.clone() });
            pen += letter.advance;
        }
        letters
    }
}

/// From the first letter of a joined script, the rest of a line stays whole. The system then puts
/// its words in order too.
fn pieces(text: &str, uses_system: bool) -> impl Iterator<Item = &str> {
    let is_joined = |it: char| uses_system && JOINED.iter().any(|range| range.contains(&it));
    let (separate, joined) = text.split_at(text.find(is_joined).unwrap_or(text.len()));
    separate.graphemes(true).chain([joined]).filter(|piece| !piece.is_empty())
}

impl Piece {
    fn letter(&self) -> Letter {
        let (advance, form) = if self.uses_system { self.in_pixels() } else { self.in_outline() };
        Letter { text: self.text.clone(), at: (0.0, 0.0), advance, form: Rc::new(form) }
    }

    fn in_outline(&self) -> (f32, Form) {
        let character = self.text.parse::<char>().ok();
        match character.and_then(|it| Glyph::find(it, self.bold)) {
            Some(glyph) => (glyph.advance(1.0), Form::Outline(glyph.contours())),
            None if self.text.trim().is_empty() => (0.25, Form::BLANK),
            None => (1.0, Form::Lacking),
        }
    }

    fn in_pixels(&self) -> (f32, Form) {
        let advance = system::width(&self.text, Font { size: 1.0, bold: self.bold });
        let advance = advance.unwrap_or_default();
        // A very long piece is drawn smaller, so that a phone can hold its picture.
        let size = (MAX_WIDTH as f32 / (advance + 1.0)).clamp(1.0, PIXELS_PER_EM).floor();
        let font = Font { size, bold: self.bold };
        let form = match ink(&self.text, font) {
            None if advance == 0.0 || self.text.trim().is_empty() => Form::BLANK,
            Some(bitmap) if ink(NO_CHARACTER, font).as_ref() != Some(&bitmap) => {
                Form::Pixels(bitmap)
            }
            _ => Form::Lacking,
        };
        (advance, form)
    }
}

/// Returns the least bitmap that holds what the system draws, or `None` if it draws nothing.
fn ink(text: &str, font: Font) -> Option<Bitmap> {
    let picture = font.paint(text, [0; 3]);
    let is_in_row = |&y: &usize| (0..picture.width).any(|x| is_inked(&picture, x, y));
    let is_in_column = |&x: &usize| (0..picture.height).any(|y| is_inked(&picture, x, y));
    let top = (0..picture.height).find(is_in_row)?;
    let left = (0..picture.width).find(is_in_column)?;
    let height = (0..picture.height).rfind(is_in_row)? + 1 - top;
    let width = (0..picture.width).rfind(is_in_column)? + 1 - left;

    let bytes_per_row = width.div_ceil(8);
    let mut bits = vec![0; bytes_per_row * height];
    for (y, row) in bits.chunks_mut(bytes_per_row).enumerate() {
        for x in (0..width).filter(|x| is_inked(&picture, left + x, top + y)) {
            row[x / 8] |= 0x80 >> (x % 8);
        }
    }
    let (margin, baseline) = font.origin();
    let corner = (left as i32 - margin as i32, baseline as i32 - top as i32);
    Some(Bitmap { pixels_per_em: font.size as usize, corner, width, height, bits })
}

/// The colours of an emoji become dots, which lie closer together where it is darker.
fn is_inked(picture: &Picture, x: usize, y: usize) -> bool {
    const DOTS: [[u8; 2]; 2] = [[32, 160], [224, 96]];
    let [red, green, blue, opacity] = picture.pixels[y * picture.width + x];
    let lightness = red / 4 + green / 2 + blue / 4;
    let threshold = if lightness == 0 { 128 } else { DOTS[y % 2][x % 2] };
    opacity.saturating_sub(lightness) >= threshold
}
