//! The way that a figure has gone or would go, drawn over the board.

use super::{Board, pieces};
use crate::screens::chase::prelude::*;

/// How far a route keeps to the right of a bridge's middle, in pitches. It turns twice as far from a
/// cell's. So a way out and back shows as two lanes. The replies have one further out.
const LANE: f32 = 0.08;
const REPLIES_LANE: f32 = 0.2;

/// Where a ghost of a route's figure stands.
#[derive(Clone, Copy, PartialEq)]
pub enum Ghost {
    AtStart,
    AtEnd,
}

pub struct Route {
    cells: Vec<Cell>,
    tint: Color,
    /// How many of its steps show, and what share of the next.
    shown: f32,
    ghost: Option<Ghost>,
    is_guard: bool,
    is_reply: bool,
}

impl Route {
    /// Returns the way of the player's figure along a line.
    pub fn of_player(question: Question, line: &[Position], tint: Color) -> Self {
        let cells = Vec::from_iter(line.iter().map(|&at| question.own_cell(at)));
        Self { is_guard: question.plays_guard(), ..Self::along(cells[0], &cells[1..], tint) }
    }

    /// Returns the way of the figure that answers him.
    pub fn of_replies(question: Question, line: &[Position]) -> Self {
        let cells = Vec::from_iter(line.iter().map(|&at| question.other_cell(at)));
        let route = Self::along(cells[0], &cells[1..], pieces::reply_color(question));
        Self { is_guard: !question.plays_guard(), is_reply: true, ..route }
    }

    /// Returns the player's way from a cell over some others.
    pub fn along(from: Cell, way: &[Cell], tint: Color) -> Self {
        let cells = [&[from], way].concat();
        Self { cells, tint, shown: way.len() as f32, ghost: None, is_guard: false, is_reply: false }
    }

    /// Returns the bridges that the part of it which shows runs over. The replies keep to their side.
    pub(super) fn bridges(&self) -> impl Iterator<Item = Bridge> {
        let shown = if self.is_reply { 0 } else { self.shown.ceil() as usize };
        let steps = self.cells.windows(2).take(shown).filter(|step| step[0] != step[1]);
        steps.map(|step| Bridge::between(step[0], step[1]))
    }

    pub fn with(self, ghost: Ghost) -> Self {
        Self { ghost: Some(ghost), ..self }
    }

    pub fn up_to(self, steps: f32) -> Self {
        Self { shown: steps.clamp(0.0, self.shown), ..self }
    }
}

impl Board<'_> {
    pub fn draw_route(&self, scene: &mut Scene, route: &Route) {
        let (lane, width) = if route.is_reply { (REPLIES_LANE, 0.04) } else { (LANE, 0.065) };
        let mut points = Vec::new();
        let width = width * self.pitch;
        for (step, pair) in route.cells.windows(2).enumerate().filter(|(_, it)| it[0] != it[1]) {
            let from = self.centre(pair[0]);
            let to = self.centre(pair[1]);
            let aside = Point::new(from.y - to.y, to.x - from.x) * lane;
            let [from, to] =
                [2.0 * lane, 1.0 - 2.0 * lane].map(|share| from.towards(to, share) + aside);
            let share = route.shown - step as f32;
            if share > 0.0 {
                points.extend([from, from.towards(to, share.min(1.0))]);
            }
        }
        scene.path(&points, width + 2.5, GROUND);
        scene.path(&points, width, route.tint);
        for step in points.chunks(2).filter(|it| it[0].distance(it[1]) > self.pitch / 2.0) {
            pieces::chevron(scene, step[0], step[1], width, route.tint);
        }
    }

    fn ghost_of(&self, route: &Route) -> Option<Point> {
        let ghost = route.ghost.filter(|_| route.shown > 0.0)?;
        let steps = if ghost == Ghost::AtEnd { route.shown } else { 0.0 };
        let [from, to] =
            [steps.floor(), steps.ceil()].map(|it| self.centre(route.cells[it as usize]));
        Some(from.towards(to, eased(steps.fract())))
    }

    /// How far the other figure's ghost is from the guard or the thief, in pitches and up to 1.
    pub(super) fn room_for(&self, is_guard: bool, at: Point, routes: &[Route]) -> f32 {
        let others = routes.iter().filter(|route| route.is_guard != is_guard);
        let ghosts = others.filter_map(|route| self.ghost_of(route));
        ghosts.map(|ghost| ghost.distance(at) / self.pitch).fold(1.0, f32::min)
    }

    pub(super) fn draw_ghosts(&self, scene: &mut Scene, routes: &[Route]) {
        for route in routes {
            let Some(at) = self.ghost_of(route) else { continue };
            let (figure, side) = match route.is_guard {
                true => (pieces::guard(self.puzzle.difficulty()), 0.2),
                false => (art::THIEF, -0.2),
            };
            // Two that meet stand side by side.
            let aside = side * self.pitch * (1.0 - self.room_for(route.is_guard, at, routes));
            let at = at + Point::new(aside, 0.0);
            let light = if route.ghost == Some(Ghost::AtEnd) { 1.0 } else { 0.6 };
            scene.sprite(art::GLOW, at, self.pitch * 1.2, route.tint.faded(0.55 * light));
            scene.sprite(figure, at, self.pitch * 0.72, Color::WHITE.faded(0.8 * light));
        }
    }
}
