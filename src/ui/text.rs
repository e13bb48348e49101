//! Putting text into a rectangle: aligning, shrinking and wrapping.

use super::font::Font;
use super::geometry::Rect;
use super::scene::{Color, Scene, Shape};

const LINE_HEIGHT: f32 = 1.35;
const SMALLEST: f32 = 11.5;

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Scene {
    /// One line, halfway down the area. It shrinks where it would overflow.
    pub(super) fn label(&mut self, text: &str, area: Rect, align: Align, font: Font, color: Color) {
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

    /// Wrapped lines, halfway down the area. They shrink where that is too low for them.
    pub(super) fn paragraph(
        &mut self,
        text: &str,
        area: Rect,
        align: Align,
        font: Font,
        color: Color,
    ) {
        let font = largest(font, |font| height(text, font, area.w) <= area.h);
        let lines = match align {
            Align::Centre => wrap_evenly(text, font, area.w),
            Align::Left | Align::Right => wrap(text, font, area.w),
        };
        let block = area.at_most(area.w, lines.len() as f32 * font.size * LINE_HEIGHT);
        for (line, row) in lines.iter().zip(block.rows(lines.len(), 0.0)) {
            self.label(line, row, align, font, color);
        }
    }
}

/// The height of a paragraph.
pub fn height(text: &str, font: Font, width: f32) -> f32 {
    wrap(text, font, width).len() as f32 * font.size * LINE_HEIGHT
}

/// The largest size up to the font's own that `fits`, or else the smallest that can be read.
pub fn largest(mut font: Font, fits: impl Fn(Font) -> bool) -> Font {
    while font.size > SMALLEST && !fits(font) {
        font.size -= 0.5;
    }
    font
}

/// Breaks a text into lines, after spaces and Chinese punctuation.
fn wrap(text: &str, font: Font, width: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for piece in text.split_inclusive([' ', '，', '。', '：', '；', '、', '！']) {
        match lines.last_mut() {
            Some(line) if font.width(line) + font.width(piece.trim_end()) <= width => {
                line.push_str(piece)
            }
            _ => lines.push(piece.to_owned()),
        }
    }
    lines.iter().map(|line| line.trim_end().to_owned()).collect()
}

/// As many lines, of about equal length.
fn wrap_evenly(text: &str, font: Font, width: f32) -> Vec<String> {
    let full = wrap(text, font, width);
    let mut narrower = (5..10).map(|tenths| wrap(text, font, width * tenths as f32 / 10.0));
    narrower.find(|lines| lines.len() == full.len()).unwrap_or(full)
}
