//! Putting text into a rectangle: aligning, shrinking and wrapping.

use unicode_segmentation::UnicodeSegmentation;

use super::font::Font;
use super::geometry::Rect;
use super::scene::{Color, Scene, Shape};

pub const LINE_HEIGHT: f32 = 1.35;
const SMALLEST: f32 = 11.5;
const LONGEST_WORD: usize = 16;
/// A line may end after these.
const STOPS: [char; 8] = [' ', '，', '。', '：', '；', '、', '！', '？'];

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Scene {
    /// One line, halfway down the area. It shrinks where it would overflow.
    pub fn label(&mut self, text: &str, area: Rect, align: Align, font: Font, color: Color) {
        if text.is_empty() || area.w <= 0.0 {
            return;
        }
        let font = font.scaled((area.w / font.width(text)).min(1.0));
        let width = font.width(text);
        let x = match align {
            Align::Left => area.x,
            Align::Centre => area.x + (area.w - width) / 2.0,
            Align::Right => area.right() - width,
        };
        let area = Rect::new(x, area.centre().y - font.size / 2.0, width, font.size);
        self.shapes.push(Shape::Text { text: text.to_owned(), area, font, color });
    }

    /// Wrapped lines, halfway down the area. They shrink where that is too low for them, or too
    /// narrow for one of their words.
    pub fn paragraph(&mut self, text: &str, area: Rect, align: Align, font: Font, color: Color) {
        let words = text.split(' ').filter(|word| is_plain_word(word));
        let widest = words.map(|word| font.width(word)).fold(0.0, f32::max);
        let font = largest(font, |smaller| {
            widest * smaller.size / font.size <= area.w
                && height(text, smaller, area.w) <= area.h + 0.01
        });
        let lines = match align {
            Align::Centre => wrap_evenly(text, font, area.w),
            Align::Left | Align::Right => wrap(text, font, area.w),
        };
        let step = font.size * LINE_HEIGHT;
        let top = area.centre().y - lines.len() as f32 * step / 2.0;
        for (index, line) in lines.iter().enumerate() {
            let row = Rect { y: top + index as f32 * step, h: step, ..area };
            self.label(line, row, align, font, color);
        }
    }
}

/// Whether a piece of text must stay on one line. Chinese may break anywhere, and so may a link.
fn is_plain_word(piece: &str) -> bool {
    piece.is_ascii() && piece.len() <= LONGEST_WORD
}

/// The height of a paragraph.
pub fn height(text: &str, font: Font, width: f32) -> f32 {
    wrap(text, font, width).len() as f32 * font.size * LINE_HEIGHT
}

/// As much of a text as fits in a width at nearly its size, with "…" for the rest.
pub fn cut(text: &str, font: Font, width: f32) -> String {
    let shorter = text.grapheme_indices(true).rev().map(|(end, _)| format!("{}…", &text[..end]));
    let mut candidates = [text.to_owned()].into_iter().chain(shorter);
    candidates.find(|it| font.width(it) * 0.8 <= width).unwrap_or_default()
}

/// The largest size up to the font's own that `fits`, or else the smallest that can be read.
fn largest(mut font: Font, fits: impl Fn(Font) -> bool) -> Font {
    while font.size > SMALLEST && !fits(font) {
        font.size = (font.size - 0.5).max(SMALLEST);
    }
    font
}

/// Breaks a text into lines, after spaces and Chinese punctuation. What is still too long for a
/// line breaks between any two characters, but not before a stop.
pub fn wrap(text: &str, font: Font, width: f32) -> Vec<String> {
    if font.width(text) <= width {
        return vec![text.to_owned()];
    }
    let mut lines: Vec<String> = Vec::new();
    let mut add = |piece: &str| match lines.last_mut() {
        Some(line) if font.width(&(line.clone() + piece.trim_end())) <= width => {
            line.push_str(piece)
        }
        _ => lines.push(piece.to_owned()),
    };
    for word in text.split_inclusive(STOPS) {
        if font.width(word.trim_end()) <= width {
            add(word);
            continue;
        }
        let cuts = word.grapheme_indices(true).skip(1).filter(|(_, next)| !next.starts_with(STOPS));
        let mut start = 0;
        for cut in cuts.map(|(at, _)| at).chain([word.len()]) {
            add(&word[std::mem::replace(&mut start, cut)..cut]);
        }
    }
    lines.iter().map(|line| line.trim_end().to_owned()).collect()
}

/// As many lines, of about equal length.
fn wrap_evenly(text: &str, font: Font, width: f32) -> Vec<String> {
    let full = wrap(text, font, width);
    let widest_word =
        text.split_inclusive(STOPS).map(|it| font.width(it.trim_end())).fold(0.0, f32::max);
    let widths = (5..10).map(|tenths| width * tenths as f32 / 10.0);
    // It breaks no word that would otherwise stay whole.
    let widths = widths.filter(|&it| full.len() > 1 && (it >= widest_word || widest_word > width));
    widths.map(|it| wrap(text, font, it)).find(|lines| lines.len() == full.len()).unwrap_or(full)
}
