//! How wide a line of text is, and which pixels it covers.
//!
//! A line with any character that the embedded fonts lack is set wholly in the system's, so that
//! its letters match. Where no [`Typesetter`] is installed, such a character is a box. A page sets
//! every line in the system's fonts until it can [`supply`] the game's.

mod embedded;
mod letter;
mod system;
mod type_case;

#[cfg(not(target_arch = "wasm32"))]
pub use self::embedded::FILES;
use self::embedded::Glyph;
pub use self::embedded::supply;
pub use self::letter::{Bitmap, Contours, Form, Letter, Segment, UNITS_PER_EM};
pub use self::system::{Picture, Typesetter, install};
pub use self::type_case::TypeCase;

/// The pixels at which a line is cut. A wider texture is more than some phones can hold.
const MAX_WIDTH: usize = 4096;

/// How far the baseline lies below the middle of a Chinese character, as a share of the size.
const BASELINE: f32 = 0.38;

/// A size and a weight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font {
    /// The side of a Chinese character's square.
    pub size: f32,
    pub bold: bool,
}

/// How much of each pixel a text covers, row by row.
pub struct Coverage {
    pub width: usize,
    pub height: usize,
    pub values: Vec<u8>,
}

impl Font {
    pub const fn regular(size: f32) -> Self {
        Self { size, bold: false }
    }

    pub const fn bold(size: f32) -> Self {
        Self { size, bold: true }
    }

    pub fn scaled(self, factor: f32) -> Self {
        Self { size: self.size * factor, ..self }
    }

    /// Whether the embedded fonts have the character in this weight.
    pub fn covers(self, character: char) -> bool {
        Glyph::find(character, self.bold).is_some()
    }

    /// Whether the line is set in the system's fonts, and so is drawn by [`Self::paint`].
    pub fn uses_system(self, text: &str) -> bool {
        system::is_installed() && !text.chars().all(|character| self.covers(character))
    }

    pub fn width(self, text: &str) -> f32 {
        let advance = |character| Some(Glyph::find(character, self.bold)?.advance(self.size));
        let covered: Option<f32> = text.chars().map(advance).sum();
        covered.or_else(|| system::width(text, self)).unwrap_or_else(|| self.embedded_width(text))
    }

    /// Draws a line in the embedded fonts. Glyphs keep their exact places along it, which keeps the
    /// spacing even.
    pub fn rasterize(self, text: &str) -> Coverage {
        let (width, height) = self.extent(self.embedded_width(text));
        let mut values = vec![0_u8; width * height];
        let (mut pen, baseline) = self.origin();
        for glyph in self.glyphs(text) {
            glyph.draw(self.size, (pen, baseline), |x, y, covered| {
                if (0.0..width as f32).contains(&x) && (0.0..height as f32).contains(&y) {
                    let value = &mut values[y as usize * width + x as usize];
                    *value = value.saturating_add(opacity(covered));
                }
            });
            pen += glyph.advance(self.size);
            if pen > width as f32 + self.size {
                break;
            }
        }
        Coverage { width, height, values }
    }

    /// Draws a line in the system's fonts. The picture is placed as a [`Coverage`] is.
    pub fn paint(self, text: &str, rgb: [u8; 3]) -> Picture {
        let (width, height) = self.extent(self.width(text));
        let mut picture = Picture { width, height, pixels: vec![[0; 4]; width * height] };
        // Nothing smaller can be seen, and a rasteriser may take a size of 0 to mean unscaled.
        if self.size >= 1.0 {
            system::draw(text, self, rgb, &mut picture);
        }
        picture
    }

    /// The top left pixel of the [`Coverage`] of a line that starts at `x` with its middle at `y`.
    /// A whole pixel keeps the strokes sharp.
    pub fn corner(self, x: f32, y: f32) -> (i32, i32) {
        let (margin, baseline) = self.origin();
        ((x - margin).round() as i32, (y + self.size * BASELINE - baseline).round() as i32)
    }

    /// Where the baseline starts within a [`Coverage`].
    fn origin(self) -> (f32, f32) {
        ((self.size * 0.1).ceil(), (self.size * 1.1).ceil())
    }

    /// The columns and rows that hold a line of this width.
    fn extent(self, width: f32) -> (usize, usize) {
        let columns = (width + 2.0 * self.origin().0).ceil() as usize;
        (columns.clamp(1, MAX_WIDTH), (self.size * 1.5).ceil() as usize + 1)
    }

    fn embedded_width(self, text: &str) -> f32 {
        self.glyphs(text).map(|glyph| glyph.advance(self.size)).sum()
    }

    fn glyphs(self, text: &str) -> impl Iterator<Item = Glyph> {
        text.chars().filter_map(move |character| Glyph::of(character, self.bold))
    }
}

/// The opacity of a pixel of which a glyph covers this share. It is more than the share, because
/// light text on a dark ground looks too thin when blended in sRGB.
pub fn opacity(covered: f32) -> u8 {
    (covered.powf(0.8) * 255.0).round() as u8
}
