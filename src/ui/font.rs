//! The embedded typeface: how wide a text is, and which pixels it covers.

use std::sync::LazyLock;

use ab_glyph::{Font as _, FontRef, PxScale, point};

static FACES: LazyLock<[FontRef<'static>; 2]> = LazyLock::new(|| {
    let files: [&[u8]; 2] = [
        include_bytes!("../../assets/fonts/regular.otf"),
        include_bytes!("../../assets/fonts/bold.otf"),
    ];
    files.map(|file| FontRef::try_from_slice(file).expect("the embedded fonts are valid"))
});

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

    /// Whether the font has the character. One that it lacks is drawn as a box.
    pub fn covers(self, character: char) -> bool {
        self.face().glyph_id(character).0 != 0
    }

    pub fn width(self, text: &str) -> f32 {
        text.chars().map(|character| self.advance(character)).sum()
    }

    /// Draws a line. Glyphs keep their exact places along it, which keeps the spacing even.
    pub fn rasterize(self, text: &str) -> Coverage {
        let (margin, baseline) = self.origin();
        let width = (self.width(text) + 2.0 * margin).ceil() as usize;
        let height = (self.size * 1.5).ceil() as usize + 1;
        let mut values = vec![0_u8; width * height];
        let scale = PxScale::from(self.per_unit() * self.face().height_unscaled());
        let mut pen = margin;
        for character in text.chars() {
            let glyph = self
                .face()
                .glyph_id(character)
                .with_scale_and_position(scale, point(pen, baseline));
            pen += self.advance(character);
            let Some(outline) = self.face().outline_glyph(glyph) else { continue };
            let corner = outline.px_bounds().min;
            outline.draw(|dx, dy, covered| {
                let (x, y) = (corner.x + dx as f32, corner.y + dy as f32);
                if (0.0..width as f32).contains(&x) && (0.0..height as f32).contains(&y) {
                    let value = &mut values[y as usize * width + x as usize];
                    // Light text on a dark ground looks too thin when blended in sRGB.
                    *value = value.saturating_add((covered.powf(0.8) * 255.0).round() as u8);
                }
            });
        }
        Coverage { width, height, values }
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

    fn advance(self, character: char) -> f32 {
        self.face().h_advance_unscaled(self.face().glyph_id(character)) * self.per_unit()
    }

    fn per_unit(self) -> f32 {
        self.size / self.face().units_per_em().unwrap_or(1000.0)
    }

    fn face(self) -> &'static FontRef<'static> {
        &FACES[usize::from(self.bold)]
    }
}
