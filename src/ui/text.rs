//! Putting text into a rectangle: aligning, shrinking and wrapping.

use super::font::Font;
use super::geometry::Rect;
use super::scene::{Color, Scene, Shape};

const LINE_HEIGHT: f32 = 1.4;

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

    /// Wrapped lines, halfway down the area. Where that is too low for them, the text is a label.
    pub(super) fn paragraph(
        &mut self,
        text: &str,
        area: Rect,
        align: Align,
        font: Font,
        color: Color,
    ) {
        let lines = wrap(text, font, area.w);
        let height = lines.len() as f32 * font.size * LINE_HEIGHT;
        if height > area.h {
            return self.label(text, area, align, font, color);
        }
        let block = Rect::around(area.centre(), area.w, height);
        for (line, row) in lines.iter().zip(block.rows(lines.len(), 0.0)) {
            self.label(line, row, align, font, color);
        }
    }
}

/// Breaks a text into lines of about equal length, after spaces and Chinese commas.
fn wrap(text: &str, font: Font, width: f32) -> Vec<String> {
    let fill = |width: f32| {
        let mut lines: Vec<String> = Vec::new();
        for piece in text.split_inclusive([' ', '，']) {
            match lines.last_mut() {
                Some(line) if font.width(line) + font.width(piece.trim_end()) <= width => {
                    line.push_str(piece)
                }
                _ => lines.push(piece.to_owned()),
            }
        }
        lines.iter().map(|line| line.trim_end().to_owned()).collect::<Vec<_>>()
    };
    let count = fill(width).len();
    let narrower = (5..10).map(|tenths| fill(width * tenths as f32 / 10.0));
    narrower.into_iter().find(|lines| lines.len() == count).unwrap_or_else(|| fill(width))
}
