//! The way that a figure has gone or would go, drawn over the board.

use super::{Board, pieces};
use crate::screens::chase::prelude::*;

/// How far a route keeps to the right of a bridge's middle, and how far short of a cell's, in
/// pitches. So a way out and back shows as two lanes.
const LANE: f32 = 0.075;
const CORNER: f32 = 0.13;

pub struct Route {
    cells: Vec<Cell>,
    tint: Color,
    /// How many of its steps show, and what share of the next.
    shown: f32,
    /// Whether a ghost of its figure stands at its end.
    has_ghost: bool,
    is_guard: bool,
}

impl Route {
    pub fn of_thief(line: &[Position], tint: Color) -> Self {
        let cells = Vec::from_iter(line.iter().map(|at| at.thief));
        Self { shown: cells.len() as f32 - 1.0, cells, tint, has_ghost: false, is_guard: false }
    }

    pub fn of_guard(line: &[Position]) -> Self {
        let cells = line.iter().map(|at| at.guard).collect();
        Self { cells, is_guard: true, ..Self::of_thief(line, CORAL) }.with_ghost()
    }

    pub fn with_ghost(self) -> Self {
        Self { has_ghost: true, ..self }
    }

    pub fn up_to(self, steps: f32) -> Self {
        Self { shown: steps.clamp(0.0, self.shown), ..self }
    }
}

impl Board<'_> {
    pub(super) fn draw_route(&self, scene: &mut Scene, route: &Route) {
        let mut points = Vec::new();
        for (step, pair) in route.cells.windows(2).enumerate().filter(|(_, it)| it[0] != it[1]) {
            let (from, to) = (self.centre(pair[0]), self.centre(pair[1]));
            let aside = Point::new(from.y - to.y, to.x - from.x) * LANE;
            let [from, to] = [CORNER, 1.0 - CORNER].map(|share| from.towards(to, share) + aside);
            let share = route.shown - step as f32;
            if share > 0.0 {
                points.extend([from, from.towards(to, share.min(1.0))]);
            }
        }
        let width = self.pitch * if route.is_guard { 0.04 } else { 0.065 };
        scene.path(&points, width + 2.5, GROUND);
        scene.path(&points, width, route.tint);
        for step in points.chunks(2).filter(|it| it[0].distance(it[1]) > self.pitch / 2.0) {
            pieces::chevron(scene, step[0], step[1], width, route.tint);
        }
    }

    pub(super) fn draw_ghosts(&self, scene: &mut Scene, routes: &[Route]) {
        let ghosts = || routes.iter().filter(|route| route.has_ghost && route.shown > 0.0);
        let end = |route: &Route| {
            let [from, to] = [route.shown.floor(), route.shown.ceil()];
            let [from, to] = [from, to].map(|step| self.centre(route.cells[step as usize]));
            from.towards(to, eased(route.shown.fract()))
        };
        for route in ghosts() {
            // Two that meet stand side by side.
            let gaps = ghosts().filter(|it| it.is_guard != route.is_guard);
            let gap = gaps.map(|it| end(it).distance(end(route))).fold(self.pitch, f32::min);
            let (figure, side) = match route.is_guard {
                true => (pieces::guard(self.puzzle.difficulty()), 0.2),
                false => (Sprite::Thief, -0.2),
            };
            let at = end(route) + Point::new(side * (self.pitch - gap), 0.0);
            scene.sprite(Sprite::Glow, at, self.pitch * 1.2, route.tint.faded(0.55));
            scene.sprite(figure, at, self.pitch * 0.85, Color::WHITE.faded(0.8));
        }
    }
}
