//! The night behind every screen: sky, stars, moon and roofs.

use super::context::Context;
use super::geometry::{Point, Rect};
use super::scene::{Color, Scene, Shape};
use super::sprite::Sprite;
use super::theme::{GROUND, SKY_BOTTOM, SKY_TOP};
use crate::rng::Rng;

const GLOW: Sprite = Sprite::named("glow");
const MOON: Sprite = Sprite::named("moon");
const PAGODA: Sprite = Sprite::named("pagoda");
const HALL: Sprite = Sprite::named("hall");
const HOUSE: Sprite = Sprite::named("house");

/// Each upright strip of the sky this wide holds one star.
const STAR_SPACING: f32 = 16.0;

#[derive(Clone, Copy)]
pub struct Backdrop {
    /// These are its colours at the top and at the bottom.
    pub sky: [Color; 2],
    /// With a moon, it has stars too.
    pub has_moon: bool,
    pub far: Row,
    pub near: Row,
}

/// Buildings that stand on the bottom edge.
#[derive(Clone, Copy)]
pub struct Row {
    /// They come from left to right with their sizes, and are repeated as needed.
    pub buildings: &'static [(Sprite, f32)],
    /// Each takes up this share of its width.
    pub spacing: f32,
    /// It dims them, so that nothing in front of them is hard to read.
    pub tint: Color,
}

impl Backdrop {
    pub const TOWN: Self = Self {
        sky: [SKY_TOP, SKY_BOTTOM],
        has_moon: true,
        far: Row {
            buildings: &[(PAGODA, 1.25), (HOUSE, 1.2), (HALL, 1.1), (HOUSE, 1.3), (HALL, 1.05)],
            spacing: 0.96,
            tint: Color::WHITE.faded(0.42),
        },
        near: Row {
            buildings: &[
                (HALL, 1.0),
                (HOUSE, 0.85),
                (HOUSE, 1.05),
                (HALL, 0.8),
                (HOUSE, 0.95),
                (HOUSE, 0.8),
                (HALL, 0.92),
            ],
            spacing: 0.86,
            tint: Color::WHITE,
        },
    };

    pub fn without_buildings(mut self) -> Self {
        self.far.buildings = &[];
        self.near.buildings = &[];
        self
    }
}

/// Slips a backdrop in behind whatever the scene holds.
pub fn put_behind(scene: &mut Scene, backdrop: Backdrop, cx: &Context) {
    let Backdrop { sky: [top, bottom], has_moon, far, near } = backdrop;
    let canvas = cx.window;
    let front = std::mem::take(&mut scene.shapes);
    scene.shapes.push(Shape::Gradient { area: canvas, top, bottom });
    if has_moon {
        stars(scene, canvas, &front);
        moon(scene, cx.canvas, &front);
    }
    let size = (canvas.h * 0.22).min(150.0);
    far.draw(scene, canvas, size);
    near.draw(scene, canvas, size);
    let wall = Rect { y: canvas.h - size * 0.27, h: size * 0.27, ..canvas };
    scene.shapes.push(Shape::Gradient { area: wall, top: GROUND, bottom: GROUND });
    scene.shapes.extend(front);
}

/// It keeps clear of words, cards and tiles.
fn moon(scene: &mut Scene, canvas: Rect, front: &[Shape]) {
    let (right, down, side) =
        if canvas.w >= 700.0 { (102.0, 140.0, 72.0) } else { (34.0, 72.0, 26.0) };
    let at = Point::new(canvas.right() - right, canvas.y + down);
    let hides = |shape: &Shape| match *shape {
        Shape::Sprite { sprite: GLOW, .. } | Shape::Gradient { .. } | Shape::Clip(_) => false,
        Shape::Text { area, .. } | Shape::Box { area, .. } | Shape::Sprite { area, .. } => {
            area.overlaps(Rect::square(at, side + 8.0))
        }
    };
    if !front.iter().any(hides) {
        scene.sprite(GLOW, at, side * 3.4, Color::hex(0xefe7cb).faded(0.22));
        scene.sprite(MOON, at, side, Color::WHITE);
    }
}

fn stars(scene: &mut Scene, canvas: Rect, front: &[Shape]) {
    let mut rng = Rng::keyed(&[1]);
    let mut share = || rng.below(1000) as f32 / 1000.0;
    for strip in 0..(canvas.w / STAR_SPACING) as usize {
        let at = Point::new((strip as f32 + share()) * STAR_SPACING, share() * canvas.h * 0.72);
        let (radius, light) = (0.6 + 0.7 * share(), 0.12 + 0.4 * share());
        // Next to a word, a star would pass for punctuation.
        let is_near = |shape: &Shape| matches!(shape, Shape::Text { area, .. } if area.inset(-14.0, -10.0).contains(at));
        if !front.iter().any(is_near) {
            scene.dot(at, radius, Color::WHITE.faded(light));
        }
    }
}

impl Row {
    /// Draws it along the bottom of an area. A building of size 1 is `size` wide.
    pub fn draw(self, scene: &mut Scene, area: Rect, size: f32) {
        let mut x = area.x - size * 0.1;
        for &(sprite, scale) in self.buildings.iter().cycle() {
            if x > area.right() {
                break;
            }
            let side = size * scale;
            scene.turned_sprite(
                sprite,
                Rect::new(x, area.bottom() - side, side, side),
                0.0,
                self.tint,
            );
            x += side * self.spacing;
        }
    }
}
