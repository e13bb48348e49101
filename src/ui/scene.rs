//! A picture as a list of plain shapes, back to front.

use super::font::Font;
use super::geometry::{Point, Rect};
use super::sprite::Sprite;

/// An sRGB colour, and an opacity from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Color {
    pub rgb: [u8; 3],
    pub alpha: f32,
}

impl Color {
    pub const WHITE: Self = Self::hex(0xffffff);

    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self { rgb: [r, g, b], alpha: 1.0 }
    }

    /// The same colour, a share as opaque.
    pub const fn faded(self, share: f32) -> Self {
        Self { alpha: self.alpha * share, ..self }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// A fill that runs from one colour at the top to another at the bottom.
    Gradient { area: Rect, top: Color, bottom: Color },
    /// A rounded rectangle, with a border of the given width inside its edge.
    Box { area: Rect, radius: f32, fill: Color, border: (f32, Color) },
    /// A picture multiplied by `tint`, and turned clockwise about its centre by `angle` radians.
    /// A mirrored one has its left and right swapped before that.
    Sprite { sprite: Sprite, area: Rect, angle: f32, tint: Color, is_mirrored: bool },
    /// One line of text. The area is as wide as the text, and as high as the font's size.
    Text { text: String, area: Rect, font: Font, color: Color },
    /// Cuts the shapes after it to a rectangle, until the next `Clip`. `None` ends the cutting.
    Clip(Option<Rect>),
}

/// Everything on the screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// The host's points for each unit of the shapes.
    pub zoom: f32,
    pub shapes: Vec<Shape>,
}

impl Scene {
    pub fn fill(&mut self, area: Rect, radius: f32, fill: Color) {
        self.framed(area, radius, fill, (0.0, fill));
    }

    pub fn framed(&mut self, area: Rect, radius: f32, fill: Color, border: (f32, Color)) {
        self.shapes.push(Shape::Box { area, radius, fill, border });
    }

    pub fn outline(&mut self, area: Rect, radius: f32, width: f32, color: Color) {
        self.framed(area, radius, color.faded(0.0), (width, color));
    }

    pub fn dot(&mut self, centre: Point, radius: f32, fill: Color) {
        self.fill(Rect::square(centre, 2.0 * radius), radius, fill);
    }

    pub fn sprite(&mut self, sprite: Sprite, centre: Point, side: f32, tint: Color) {
        self.turned_sprite(sprite, Rect::square(centre, side), 0.0, tint);
    }

    pub fn turned_sprite(&mut self, sprite: Sprite, area: Rect, angle: f32, tint: Color) {
        self.shapes.push(Shape::Sprite { sprite, area, angle, tint, is_mirrored: false });
    }

    /// Straight lines through some points, with round joints and ends.
    pub fn path(&mut self, points: &[Point], width: f32, color: Color) {
        for ends in points.windows(2) {
            let (a, b) = (ends[0], ends[1]);
            // Half of the picture's height is margin.
            let area = Rect::around(a.towards(b, 0.5), a.distance(b), 2.0 * width);
            self.turned_sprite(Sprite::LINE, area, (b.y - a.y).atan2(b.x - a.x), color);
        }
        points.iter().for_each(|&point| self.dot(point, width / 2.0, color));
    }

    /// Adds whatever `draw` adds, a share as opaque.
    pub fn faded(&mut self, share: f32, draw: impl FnOnce(&mut Self)) {
        let first = self.shapes.len();
        draw(self);
        self.fade_from(first, share);
    }

    /// Makes the shapes from an index on a share as opaque.
    pub(super) fn fade_from(&mut self, first: usize, share: f32) {
        if share <= 0.0 {
            self.shapes.truncate(first);
        }
        for shape in &mut self.shapes[first..] {
            match shape {
                Shape::Gradient { top: a, bottom: b, .. }
                | Shape::Box { fill: a, border: (_, b), .. } => {
                    (*a, *b) = (a.faded(share), b.faded(share));
                }
                Shape::Sprite { tint: color, .. } | Shape::Text { color, .. } => {
                    *color = color.faded(share)
                }
                Shape::Clip(_) => {}
            }
        }
    }
}
