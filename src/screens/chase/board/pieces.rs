//! How each piece of the board looks. `pitch` is the distance between touching cells.

use super::scenery::Scenery;
use crate::screens::chase::prelude::*;

// Tiles and bridges are drawn in greys, and these tint them. Every bridge is so light, and every
// tile so dark, that they have a contrast of 3 to 1.
pub const THIEF_TILE: Color = Color::hex(0x346f94);
pub const GUARD_TILE: Color = Color::hex(0xa34a60);
pub const EXIT_TILE: Color = Color::hex(0x8f6208);
pub const WOOD: Color = Color::hex(0xf7e3b5);
/// A bridge that a route is drawn over steps back, so that the route is the bold line there.
pub const UNDER_A_ROUTE: Color = Color::hex(0x5c5a66);

/// The picture of a figure or of the gate is this share of a pitch wide.
pub const FIGURE: f32 = 0.82;

/// The mark on a cell that the player may step to.
pub const MARK: Color = Color::hex(0xd6fff8);

/// Returns the tints of the cells that the player may step to, and of the bridges that lead there.
pub fn open_colors(question: Question) -> (Color, Color) {
    match question {
        Question::Catch => (Color::hex(0xb8432c), look(Question::Catch).bridge),
        _ => (Color::hex(0x00786b), look(Question::Escape).bridge),
    }
}

/// Returns the colour of the moves of the figure that answers the player.
pub fn reply_color(question: Question) -> Color {
    if question.plays_guard() { TEAL } else { CORAL }
}

pub fn guard(difficulty: Difficulty) -> Sprite {
    [art::SLEEPY_GUARD, art::GUARD, art::STERN_GUARD][difficulty as usize]
}

pub fn of(piece: Piece, difficulty: Difficulty) -> Sprite {
    [art::THIEF, guard(difficulty), art::GATE][piece as usize]
}

/// The barbs that show which way a line of some width runs.
pub fn chevron(scene: &mut Scene, from: Point, to: Point, width: f32, tint: Color) {
    let tip = from.towards(to, 0.74);
    let back = (from - to) * (2.0 * width / from.distance(to));
    let across = Point::new(back.y, -back.x) * 0.75;
    let barbs = [tip + back + across, tip, tip + back - across];
    scene.path(&barbs, width * 0.8 + 2.5, GROUND);
    scene.path(&barbs, width * 0.8, tint);
}

pub fn bridge(scene: &mut Scene, a: Point, b: Point, tint: Color) {
    lay_between(scene, art::BRIDGE, [a, b], 0.56, tint);
}

pub fn arrow(scene: &mut Scene, from: Point, to: Point, tint: Color) {
    lay_between(scene, art::ARROW, [from, to], 0.42, tint);
}

/// Marks a gap in which a bridge can be built.
pub fn plus(scene: &mut Scene, at: Point, side: f32, tint: Color) {
    scene.framed(Rect::square(at, side), side / 2.0, GROUND, (1.0, tint));
    for (long, short) in [(0.58, 0.15), (0.15, 0.58)] {
        scene.fill(Rect::around(at, long * side, short * side), 0.0, tint);
    }
}

/// Draws the figure that stands for a question.
pub fn of_question(scene: &mut Scene, area: Rect, question: Question) {
    let (at, side) = (area.centre(), area.w.min(area.h));
    let color = look(question).color;
    match question {
        Question::Escape => scene.sprite(art::THIEF, at, 1.6 * side, Color::WHITE),
        Question::Catch => scene.sprite(art::STERN_GUARD, at, 1.6 * side, Color::WHITE),
        Question::Build => {
            scene.sprite(art::BRIDGE, at, 1.1 * side, color);
            plus(scene, at, 0.62 * side, color);
        }
        Question::Cut => {
            scene.sprite(art::BRIDGE, at, 1.1 * side, color);
            scene.sprite(art::CROSS, at, 0.7 * side, Color::WHITE);
        }
    }
}

/// `size` is a share of the distance.
fn lay_between(scene: &mut Scene, sprite: Sprite, [a, b]: [Point; 2], size: f32, tint: Color) {
    let area = Rect::square(a.towards(b, 0.5), a.distance(b) * size);
    scene.turned_sprite(sprite, area, (b.y - a.y).atan2(b.x - a.x), tint);
}

/// A ring that spreads from a cell and fades, as `progress` runs from 0 to 1.
pub fn burst(scene: &mut Scene, at: Point, pitch: f32, tint: Color, progress: f32) {
    if 0.0 < progress && progress < 1.0 {
        scene.sprite(art::RING, at, pitch * (1.0 + 1.2 * progress), tint.faded(1.0 - progress));
    }
}

pub fn exit_glow(scene: &mut Scene, at: Point, pitch: f32) {
    scene.sprite(art::GLOW, at, pitch * 2.0, GOLD.faded(0.5));
}

pub fn guard_glow(scene: &mut Scene, at: Point, pitch: f32) {
    scene.sprite(art::GLOW, at, pitch * 1.5, RED.faded(0.6));
}

pub fn open_mark(scene: &mut Scene, at: Point, pitch: f32) {
    scene.dot(at, pitch * 0.085, MARK);
}

/// The game in one picture: the thief between the guard and the gate.
pub fn emblem(scene: &mut Scene, area: Rect) {
    let pitch = (area.w / 3.4).min(area.h / 1.1).min(128.0);
    let place = |x: f32| area.centre() + Point::new(x * pitch, 0.0);
    let [guard, thief, gate] = [-1.0, 0.0, 1.0].map(place);
    guard_glow(scene, guard, pitch);
    exit_glow(scene, gate, pitch);
    bridge(scene, guard, thief, WOOD);
    bridge(scene, thief, gate, look(Question::Escape).bridge);
    for (at, tint, figure) in [
        (guard, GUARD_TILE, art::GUARD),
        (thief, THIEF_TILE, art::THIEF),
        (gate, EXIT_TILE, art::GATE),
    ] {
        Scenery::TOWN.draw_tile(scene, at, pitch * 1.2, tint);
        scene.sprite(figure, at, pitch, Color::WHITE);
    }
}
