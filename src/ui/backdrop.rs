//! The night behind every screen: sky, stars, moon and roofs.

use super::context::Context;
use super::geometry::{Point, Rect};
use super::scene::{Color, Scene, Shape};
use super::sprite::Sprite;
use super::theme::GROUND;
use crate::rng::Rng;

const GLOW: Sprite = Sprite::named("glow");
const MOON: Sprite = Sprite::named("moon");
const PAGODA: Sprite = Sprite::named("pagoda");
const HALL: Sprite = Sprite::named("hall");
const HOUSE: Sprite = Sprite::named("house");

/// Each upright strip of the sky this wide holds one star.
const STAR_SPACING: f32 = 16.0;

/// The roofs from left to right, repeated as needed, each with its size.
const NEAR_ROOFS: [(Sprite, f32); 7] = [
    (HALL, 1.0),
    (HOUSE, 0.85),
    (HOUSE, 1.05),
    (HALL, 0.8),
    (HOUSE, 0.95),
    (HOUSE, 0.8),
    (HALL, 0.92),
];
const FAR_ROOFS: [(Sprite, f32); 5] =
    [(PAGODA, 1.25), (HOUSE, 1.2), (HALL, 1.1), (HOUSE, 1.3), (HALL, 1.05)];

/// Slips the night in behind whatever the scene holds.
pub fn put_behind(scene: &mut Scene, [top, bottom]: [Color; 2], cx: &Context) {
    let (canvas, front) = (cx.window, std::mem::take(&mut scene.shapes));
    scene.shapes.push(Shape::Gradient { area: canvas, top, bottom });
    stars(scene, canvas, &front);
    moon(scene, cx.canvas, &front);
    let size = (canvas.h * 0.22).min(150.0);
    scene.faded(0.42, |scene| roofs(scene, canvas, &FAR_ROOFS, size, 0.96));
    let wall = Rect { y: canvas.h - size * 0.27, h: size * 0.27, ..canvas };
    scene.shapes.push(Shape::Gradient { area: wall, top: GROUND, bottom: GROUND });
    roofs(scene, canvas, &NEAR_ROOFS, size, 0.86);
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

/// A row of buildings on the bottom edge. `spacing` is the share of its width that each takes up.
fn roofs(scene: &mut Scene, canvas: Rect, row: &[(Sprite, f32)], size: f32, spacing: f32) {
    let mut x = -size * 0.1;
    for &(sprite, scale) in row.iter().cycle() {
        if x > canvas.w {
            break;
        }
        let side = size * scale;
        scene.turned_sprite(sprite, Rect::new(x, canvas.h - side, side, side), 0.0, Color::WHITE);
        x += side * spacing;
    }
}
