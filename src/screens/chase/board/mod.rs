//! The map on the screen: where each cell lies, and the picture of a moment of play.

pub mod pieces;

mod acting;
mod actor;
mod changes;
mod draft;
mod footsteps;
mod highlights;
mod incident;
mod playback;
mod routes;
mod scenery;

use self::acting::Cast;
pub use self::actor::{Actor, Mood};
pub use self::draft::{Ground, thumbnail};
pub use self::highlights::Highlights;
use self::playback::Moment;
pub use self::playback::Playback;
pub use self::routes::{Ghost, Route};
pub use self::scenery::Scenery;
use crate::screens::chase::prelude::*;

/// Small maps are not blown up beyond this distance between touching cells.
const MAX_PITCH: f32 = 112.0;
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
        let [_, after] = moment.ends();
        let [thief, guard] = self.places(moment);
        let exit = self.centre(self.puzzle.exit());
        let escape = self.escape(moment);
        let mover = highlights.mover.unwrap_or(self.question.own_cell(after));

        pieces::exit_glow(scene, exit, self.pitch * (1.0 + 0.5 * escape));
        pieces::guard_glow(scene, guard, self.pitch);
        self.draw_bridges(scene, mover, highlights);
        if moment.has_footsteps {
            self.draw_track(scene, moment);
        }
        self.draw_tiles(scene, [thief, guard], highlights.open);
        self.draw_changes(scene, highlights);
        self.draw_rings(scene, highlights);
        highlights.routes.iter().for_each(|route| self.draw_route(scene, route));
        // The gate moves up behind a guard on the exit.
        let taken = self.gate_taken(moment);
        let side = pieces::FIGURE * self.pitch * (1.0 - 0.15 * taken);
        scene.sprite(art::GATE, exit - Point::new(0.0, 0.3 * side * taken), side, Color::WHITE);
        self.draw_open_cells(scene, mover, highlights);
        pieces::burst(scene, thief, self.pitch, GOLD, escape);
        pieces::burst(scene, thief, self.pitch, CORAL, moment.capture());
        if moment.has_footsteps {
            self.draw_tail(scene, moment);
        }

        let Cast { thief, guard } = self.cast(moment, highlights.shake);
        for (actor, is_guard) in [(thief, false), (guard, true)] {
            // A figure gives way to the other's ghost, or that would look like a capture.
            let light = self.room_for(is_guard, actor.at, &highlights.routes).max(0.15);
            scene.faded(light, |scene| actor.draw(scene));
        }
        if moment.has_footsteps {
            self.draw_numbers(scene, moment);
        }
        self.draw_advice(scene, after, highlights);
        self.draw_ghosts(scene, &highlights.routes);
    }

    fn draw_bridges(&self, scene: &mut Scene, mover: Cell, highlights: &Highlights) {
        let under_routes = highlights.bridges_under_routes();
        for (a, b) in self.puzzle.map().links() {
            let leads_on = |from, to| from == mover && highlights.open.contains(to);
            let tint = if under_routes.contains(&Bridge::between(a, b)) {
                pieces::UNDER_A_ROUTE
            } else if leads_on(a, b) || leads_on(b, a) {
                pieces::open_colors(self.question).1
            } else if self.stands_out(Bridge::between(a, b), highlights) {
                look(self.question).bridge
            } else {
                pieces::WOOD
            };
            pieces::bridge(scene, self.centre(a), self.centre(b), tint);
        }
    }

    fn draw_tiles(&self, scene: &mut Scene, [thief, guard]: [Point; 2], open: CellSet) {
        for cell in self.puzzle.map().cells().iter() {
            let at = self.centre(cell);
            let stands_here = |figure: Point| figure.distance(at) < self.pitch / 2.0;
            let tint = match cell {
                _ if cell == self.puzzle.exit() => pieces::EXIT_TILE,
                _ if open.contains(cell) => pieces::open_colors(self.question).0,
                _ if stands_here(guard) => pieces::GUARD_TILE,
                _ if stands_here(thief) => pieces::THIEF_TILE,
                _ => self.scenery.tile,
            };
            self.scenery.draw_tile(scene, at, self.pitch, tint);
        }
    }

    fn centre(&self, cell: Cell) -> Point {
        self.origin + plane_centre(self.puzzle.map(), cell) * self.pitch
    }

    /// Returns how far the thief is through the gate, from 0 to 1. That fills the half of his turn
    /// in which no guard moves.
    fn escape(&self, moment: &Moment) -> f32 {
        let [_, after] = moment.ends();
        if after.thief == self.puzzle.exit() { moment.thief.min(moment.guard) } else { 0.0 }
    }

    /// Returns how far the guard is onto the exit, from 0 to 1.
    fn gate_taken(&self, moment: &Moment) -> f32 {
        let [_, guard] = self.places(moment);
        1.0 - (guard.distance(self.centre(self.puzzle.exit())) / self.pitch).min(1.0)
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
