//! The map on the screen: where each cell lies, and the picture of a moment of play.

pub mod pieces;

mod changes;
mod draft;
mod highlights;
mod playback;
mod routes;
mod scenery;

use std::f32::consts::PI;

pub use self::draft::{Ground, thumbnail};
pub use self::highlights::Highlights;
use self::playback::Moment;
pub use self::playback::Playback;
pub use self::routes::{Ghost, Route};
pub use self::scenery::Scenery;
use crate::screens::chase::prelude::*;

/// Small maps are not blown up beyond this distance between touching cells.
const MAX_PITCH: f32 = 96.0;
/// How far a click may be from a cell's centre, in pitches. It takes in every gap between tiles,
/// but not the open sky.
const REACH: f32 = 0.8;
const GRIP: f32 = 0.42;

/// A puzzle fitted into an area.
#[derive(Clone, Copy)]
pub struct Board<'a> {
    /// It has any bridge changed already.
    puzzle: &'a Puzzle,
    /// This is the round's question, and the bridge that the player has changed for it.
    question: Question,
    changed: Option<Bridge>,
    scenery: Scenery,
    /// Where the hexagon `(0, 0)` lies.
    origin: Point,
    pitch: f32,
}

impl<'a> Board<'a> {
    pub fn fit(play: &'a Play, scenery: Scenery, area: Rect) -> Self {
        Self {
            puzzle: play.puzzle(),
            question: play.question(),
            changed: play.bridge(),
            scenery,
            origin: area.centre(),
            pitch: MAX_PITCH,
        }
        .moving_into(area, 1.0)
    }

    /// The board a share of the way into another area. It may shrink, but does not grow.
    pub fn moving_into(self, area: Rect, share: f32) -> Self {
        let extent = extent(self.puzzle.map());
        let pitch = (area.w / extent.w).min(area.h / extent.h).min(self.pitch);
        let origin = self.origin.towards(area.centre() - extent.centre() * pitch, share);
        Self { origin, pitch: self.pitch * (1.0 - share) + pitch * share, ..self }
    }

    /// How far from a cell's middle a click may be.
    pub fn reach(&self) -> f32 {
        REACH * self.pitch
    }

    /// How near a drag must come. One that only cuts a cell's corner does not enter it.
    pub fn grip(&self) -> f32 {
        GRIP * self.pitch
    }

    /// The square round a cell, one pitch wide.
    pub fn area(&self, cell: Cell) -> Rect {
        Rect::square(self.centre(cell), self.pitch)
    }

    pub fn draw(&self, scene: &mut Scene, moment: &Moment, highlights: &Highlights) {
        let Moment { before, after, .. } = *moment;
        let (map, exit, pitch) = (self.puzzle.map(), self.puzzle.exit(), self.pitch);
        let thief = self.centre(before.thief).towards(self.centre(after.thief), moment.thief);
        let guard = self.centre(before.guard).towards(self.centre(after.guard), moment.guard);
        // An escape fills the second half of its turn, in which no guard moves.
        let escape = if after.thief == exit { moment.thief.min(moment.guard) } else { 0.0 };
        let capture = if after.thief == after.guard { moment.guard } else { 0.0 };
        let mover = highlights.mover.unwrap_or(self.question.own_cell(after));
        let (open_roof, open_bridge) = pieces::open_colors(self.question);

        pieces::exit_glow(scene, self.centre(exit), pitch * (1.0 + 0.5 * escape));
        pieces::guard_glow(scene, guard, pitch);
        for (a, b) in map.links() {
            let leads_on = |from, to| from == mover && highlights.open.contains(to);
            let tint = if leads_on(a, b) || leads_on(b, a) {
                open_bridge
            } else if self.stands_out(Bridge::between(a, b), highlights) {
                look(self.question).color
            } else {
                self.scenery.wood
            };
            pieces::bridge(scene, self.centre(a), self.centre(b), tint);
        }
        for cell in map.cells().iter() {
            let stands_here = |figure: Point| figure.distance(self.centre(cell)) < pitch / 2.0;
            let tint = match cell {
                _ if cell == exit => pieces::EXIT_ROOF,
                _ if highlights.open.contains(cell) => open_roof,
                _ if stands_here(guard) => pieces::GUARD_ROOF,
                _ if stands_here(thief) => pieces::THIEF_ROOF,
                _ => self.scenery.roof,
            };
            scene.sprite(art::TILE, self.centre(cell), pitch, tint);
        }
        self.draw_changes(scene, highlights);
        self.draw_rings(scene, highlights);
        highlights.routes.iter().for_each(|route| self.draw_route(scene, route));
        // The gate moves up behind a guard on the exit, and he makes room for it.
        let taken = 1.0 - (guard.distance(self.centre(exit)) / pitch).min(1.0);
        let gate = self.centre(exit) - Point::new(0.0, 0.3 * pitch * taken);
        scene.sprite(art::GATE, gate, pitch * (1.0 - 0.15 * taken), Color::WHITE);
        self.draw_open_cells(scene, mover, highlights);
        pieces::burst(scene, thief, pitch, GOLD, escape);
        pieces::burst(scene, thief, pitch, CORAL, capture);

        // An escaped thief stands in the gateway. A caught one hangs at the guard's side.
        let aside = Point::new(0.17 * pitch * capture, 0.0);
        let at = thief - aside + Point::new(0.0, pitch * (0.13 * escape + 0.06 * capture));
        let size = 1.0 - 0.4 * escape - 0.3 * capture;
        // The player's figure shakes his head at a refused move.
        let shake = 0.22 * highlights.shake * (highlights.shake * 4.0 * PI).sin();
        let (thief_shake, guard_shake) =
            if self.question.plays_guard() { (0.0, shake) } else { (shake, 0.0) };
        // A figure gives way to the other's ghost, or that would look like a capture.
        let light = |is_guard, at| self.room_for(is_guard, at, &highlights.routes).max(0.15);
        scene.faded(light(false, at), |scene| {
            self.draw_figure(
                scene,
                art::THIEF,
                at,
                size,
                thief_shake - 0.4 * capture,
                moment.thief,
            );
        });
        let at = guard + aside + Point::new(0.0, 0.1 * pitch * taken);
        let stride = if before.guard == after.guard { 0.0 } else { moment.guard };
        let figure = pieces::guard(self.puzzle.difficulty());
        scene.faded(light(true, at), |scene| {
            self.draw_figure(
                scene,
                figure,
                at,
                1.0 - 0.15 * capture.max(taken),
                guard_shake,
                stride,
            );
        });
        self.draw_advice(scene, after, highlights);
        self.draw_ghosts(scene, &highlights.routes);
    }

    fn centre(&self, cell: Cell) -> Point {
        self.origin + plane_centre(self.puzzle.map(), cell) * self.pitch
    }

    /// `stride` runs from 0 to 1 over a step, and lifts the figure a little in the middle.
    fn draw_figure(
        &self,
        scene: &mut Scene,
        figure: Sprite,
        at: Point,
        size: f32,
        tilt: f32,
        stride: f32,
    ) {
        let lift = Point::new(0.0, self.pitch * 0.09 * (stride * PI).sin().max(0.0));
        scene.turned_sprite(figure, Rect::square(at - lift, self.pitch * size), tilt, Color::WHITE);
    }
}

fn plane_centre(map: &Map, cell: Cell) -> Point {
    let (x, y) = map.hex(cell).centre();
    Point::new(x, y)
}

/// The rectangle round all tiles and figures, in pitches.
fn extent(map: &Map) -> Rect {
    let (mut low, mut high) = (Point::new(f32::MAX, f32::MAX), Point::new(f32::MIN, f32::MIN));
    for centre in map.cells().iter().map(|cell| plane_centre(map, cell)) {
        low = Point::new(low.x.min(centre.x), low.y.min(centre.y));
        high = Point::new(high.x.max(centre.x), high.y.max(centre.y));
    }
    Rect::new(low.x, low.y, high.x - low.x, high.y - low.y).inset(-0.4, -0.5)
}
