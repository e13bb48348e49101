//! A glyph as a printer takes it: an outline, or else a fine bitmap.

use std::rc::Rc;

/// The size at which an outline is given.
pub const UNITS_PER_EM: f32 = 1000.0;

/// A glyph of a line at a size of 1.
#[derive(Clone)]
pub struct Letter {
    /// It is empty for all but the first of the glyphs that make one character.
    pub text: String,
    /// The way from the start of the baseline, rightwards and downwards.
    pub at: (f32, f32),
    pub advance: f32,
    pub form: Rc<Form>,
}

/// What a glyph looks like.
#[derive(PartialEq, Eq, Hash)]
pub enum Form {
    Outline(Contours),
    Pixels(Bitmap),
    /// No font has the character, so it is printed as a box.
    Lacking,
}

impl Form {
    /// A space has this form.
    pub const BLANK: Self = Self::Outline(Contours(Vec::new()));
}

/// The ink of a glyph, with one bit for a pixel.
#[derive(PartialEq, Eq, Hash)]
pub struct Bitmap {
    pub pixels_per_em: usize,
    /// The top left corner, in pixels rightwards and upwards from the start of the baseline.
    pub corner: (i32, i32),
    pub width: usize,
    pub height: usize,
    /// The rows run downwards. Each starts on a new byte, at its highest bit.
    pub bits: Vec<u8>,
}

/// The edges of a glyph, in [`UNITS_PER_EM`], with `y` growing upwards. Each closes by itself.
#[derive(Default, PartialEq, Eq, Hash)]
pub struct Contours(pub Vec<Segment>);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Segment {
    Move([i16; 2]),
    Line([i16; 2]),
    /// A cubic curve has two control points, and then its end.
    Curve([[i16; 2]; 3]),
}

impl Contours {
    pub fn move_to(&mut self, to: [f32; 2]) {
        self.0.push(Segment::Move(rounded(to)));
    }

    pub fn line_to(&mut self, to: [f32; 2]) {
        self.0.push(Segment::Line(rounded(to)));
    }

    pub fn curve_to(&mut self, points: [[f32; 2]; 3]) {
        self.0.push(Segment::Curve(points.map(rounded)));
    }

    /// Adds a quadratic curve as the equal cubic one, because PDF has no other kind.
    pub fn quad_to(&mut self, control: [f32; 2], to: [f32; 2]) {
        let from = match self.0.last() {
            Some(Segment::Move(end) | Segment::Line(end) | Segment::Curve([.., end])) => {
                end.map(f32::from)
            }
            None => to,
        };
        let near = |end: [f32; 2]| [0, 1].map(|axis| (2.0 * control[axis] + end[axis]) / 3.0);
        self.curve_to([near(from), near(to), to]);
    }
}

fn rounded(point: [f32; 2]) -> [i16; 2] {
    point.map(|it| it.round() as i16)
}
