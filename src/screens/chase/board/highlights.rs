//! What is pointed out on the board. Each kind has a shape of its own, and not just a colour.

use super::routes::Route;
use super::{Board, pieces};
use crate::hex::Direction;
use crate::screens::chase::prelude::*;

/// The band along a lit ring is darker than the arrows that run on it.
const RING_BAND: Color = Color::hex(0x8a5c12);

#[derive(Default)]
pub struct Highlights {
    /// The cells that the player may step to.
    pub open: CellSet,
    /// The cell that they lie round, where that is not his figure's own.
    pub mover: Option<Cell>,
    /// The key of each direction, if those cells show their keys.
    pub keys: Vec<(Direction, String)>,
    pub hovered: Option<Cell>,
    /// A cell that was refused, and how strongly it still shows.
    pub refused: Option<(Cell, f32)>,
    /// How much of his figure's shake is left, from 1 to 0.
    pub shake: f32,
    /// Where the other figure may go, each with its chance in percent.
    pub answers: Vec<(Cell, u8)>,
    pub best: Option<Cell>,
    /// The marks of a hint, and the cell from which its arrows set out.
    pub guide: Option<(Guide, Cell)>,
    /// Where the guard may go instead of where his ghost stands.
    pub doubtful: CellSet,
    /// The move that was made from here.
    pub played: Option<(Cell, Verdict)>,
    pub routes: Vec<Route>,
    /// These bridges can be built or cut, and the player points at one of them.
    pub candidates: Vec<Bridge>,
    pub aimed: Option<Bridge>,
    /// These bridges are shown to be answers.
    pub starred: Vec<Bridge>,
}

impl Highlights {
    /// Returns the arrows of a hint, and what follows them, in the order of drawing.
    fn routes_of_guide(&self) -> Vec<Route> {
        let Some((guide, from)) = &self.guide else { return Vec::new() };
        let end = guide.arrows.last().copied().unwrap_or(*from);
        vec![
            Route::along(end, &guide.sequel, Color::WHITE),
            Route::along(*from, &guide.arrows, GOLD),
        ]
    }

    pub(super) fn bridges_under_routes(&self) -> Vec<Bridge> {
        self.routes.iter().chain(&self.routes_of_guide()).flat_map(Route::bridges).collect()
    }

    /// The cells that have a badge, with its sign and its colour.
    fn badges(&self) -> [(CellSet, &'static str, Color); 3] {
        let guide = self.guide.as_ref().map(|(guide, _)| guide);
        let stops = guide.map(|it| it.stops).unwrap_or_default();
        let marked = CellSet::from_iter(guide.and_then(|it| it.mark));
        [
            (marked - self.doubtful, "!", GOLD),
            (stops - marked - self.doubtful, "?", GOLD),
            (self.doubtful, "?", CORAL),
        ]
    }
}

impl Board<'_> {
    pub(super) fn draw_rings(&self, scene: &mut Scene, highlights: &Highlights) {
        if let Some((guide, _)) = &highlights.guide {
            self.draw_guide(scene, guide);
        }
        highlights.routes_of_guide().iter().for_each(|route| self.draw_route(scene, route));
        let mut ring = |cell, tint| scene.sprite(art::RING, self.centre(cell), self.pitch, tint);
        if highlights.open.contains(self.puzzle.exit()) {
            ring(self.puzzle.exit(), pieces::open_colors(self.question).1);
        }
        highlights.best.into_iter().for_each(|cell| ring(cell, GOLD));
        highlights.doubtful.iter().for_each(|cell| ring(cell, CORAL.faded(0.7)));
        if let Some(cell) = highlights.hovered {
            ring(cell, Color::WHITE.faded(if highlights.open.contains(cell) { 1.0 } else { 0.22 }));
        }
        highlights
            .answers
            .iter()
            .for_each(|&(cell, _)| ring(cell, pieces::reply_color(self.question)));
        if let Some((cell, strength)) = highlights.refused {
            ring(cell, CORAL.faded(strength));
        }
    }

    fn draw_guide(&self, scene: &mut Scene, guide: &Guide) {
        let round = guide.ring.iter().chain(guide.ring.first());
        let band = Vec::from_iter(round.map(|&cell| self.centre(cell)));
        scene.path(&band, 0.22 * self.pitch, RING_BAND);
        for cell in guide.ring.iter().copied().chain(guide.mark).chain(guide.stops.iter()) {
            scene.sprite(art::RING, self.centre(cell), self.pitch, GOLD);
        }
    }

    pub(super) fn draw_open_cells(&self, scene: &mut Scene, mover: Cell, highlights: &Highlights) {
        // A small star has no room for a key, and nor has a cell with a badge.
        let shows_key = |cell| {
            let has_badge = highlights.badges().iter().any(|badge| badge.0.contains(cell));
            !highlights.keys.is_empty()
                && !has_badge
                && (highlights.best != Some(cell) || self.pitch > 60.0)
        };
        if let Some(cell) = highlights.best {
            let size = if shows_key(cell) { 0.6 } else { 0.44 };
            scene.sprite(art::STAR, self.centre(cell), self.pitch * size, GOLD);
        }
        let is_answer = |cell| highlights.answers.iter().any(|&(answer, _)| answer == cell);
        for cell in highlights.open.iter().filter(|&cell| !is_answer(cell)) {
            let at = self.centre(cell);
            let direction = self.puzzle.map().direction(mover, cell);
            match highlights.keys.iter().find(|key| Some(key.0) == direction) {
                Some((_, key)) if shows_key(cell) => {
                    let cap = Rect::square(at, (self.pitch * 0.3).max(18.0));
                    if Some(cell) != highlights.best {
                        scene.fill(cap, cap.w * 0.25, pieces::MARK);
                    }
                    scene.label(key, cap, Align::Centre, Font::bold(cap.w * 0.68), GROUND);
                }
                _ if cell == self.puzzle.exit() || Some(cell) == highlights.best => {}
                _ => pieces::open_mark(scene, at, self.pitch),
            }
        }
    }

    /// What lies over the figures: arrows, crosses and odds.
    pub(super) fn draw_advice(&self, scene: &mut Scene, at: Position, highlights: &Highlights) {
        let own = self.question.own_cell(at);
        let other = self.question.other_cell(at);
        let arrow = |scene: &mut Scene, from, to, tint| {
            pieces::arrow(scene, self.centre(from), self.centre(to), tint)
        };
        let cross = |scene: &mut Scene, place, tint| {
            scene.sprite(art::CROSS, place, self.pitch * 0.4, tint)
        };
        match highlights.played {
            Some((cell, Verdict::Slip)) => {
                arrow(scene, own, cell, CORAL);
                cross(scene, self.centre(cell), CORAL);
            }
            Some((cell, verdict)) => {
                arrow(scene, own, cell, Color::WHITE);
                if verdict.is_mistake() {
                    scene.sprite(art::WAVE, self.centre(cell), self.pitch * 0.5, TEXT);
                }
            }
            None => {}
        }
        if let Some(cell) = highlights.guide.as_ref().and_then(|(guide, _)| guide.ghost) {
            let figure = pieces::guard(self.puzzle.difficulty());
            scene.sprite(art::GLOW, self.centre(cell), self.pitch * 1.2, CORAL.faded(0.35));
            scene.sprite(figure, self.centre(cell), self.pitch * 0.68, Color::WHITE.faded(0.75));
        }
        // These sit on a cell's shoulder, clear of whoever stands there.
        for (cells, mark, tint) in highlights.badges() {
            // The odds would run into them.
            for cell in cells.iter().filter(|_| highlights.answers.is_empty()) {
                let shoulder = self.centre(cell) + Point::new(0.27, -0.2) * self.pitch;
                let badge = Rect::square(shoulder, (self.pitch * 0.28).max(16.0));
                scene.framed(badge, badge.w / 2.0, tint, (1.0, GROUND));
                scene.label(mark, badge, Align::Centre, Font::bold(badge.w * 0.75), GROUND);
            }
        }
        highlights.best.into_iter().for_each(|cell| arrow(scene, own, cell, GOLD));
        if let Some((cell, strength)) = highlights.refused {
            // A cell that touches the player's is crossed where its bridge is missing.
            let from = self.centre(own);
            let to = self.centre(cell);
            let lacks_bridge = !self.puzzle.map().linked(own).contains(cell)
                && from.distance(to) < 1.5 * self.pitch;
            cross(
                scene,
                from.towards(to, if lacks_bridge { 0.5 } else { 1.0 }),
                CORAL.faded(strength),
            );
        }
        highlights
            .answers
            .iter()
            .for_each(|&(cell, _)| arrow(scene, other, cell, pieces::reply_color(self.question)));
        // A thief has no dice, so his arrow needs no odds.
        for &(cell, percent) in highlights.answers.iter().filter(|_| !self.question.plays_guard()) {
            let text = format!("{percent}%");
            let font = Font::bold((self.pitch * 0.19).max(11.5));
            // Under the thief's face, where the guard may follow onto his cell.
            let drop = Point::new(0.0, if cell == own { 0.2 * self.pitch } else { 0.0 });
            let width = font.width(&text) + font.size * 0.5;
            let height = font.size * 1.45;
            let badge = Rect::around(self.centre(cell) + drop, width, height);
            // The odds of a capture stand out, dark on light.
            let is_capture = highlights.hovered == Some(cell);
            let (fill, ink) = if is_capture { (CORAL, GROUND) } else { (GROUND, TEXT) };
            scene.framed(badge, height * 0.4, fill, (1.0, CORAL));
            scene.label(&text, badge, Align::Centre, font, ink);
        }
    }
}
