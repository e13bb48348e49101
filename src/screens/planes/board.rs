//! A board on the screen: its cells, planes, marks and heat.

use std::f32::consts::FRAC_PI_2;

use super::prelude::*;

const TILE: Color = Color::hex(0x36446f);
const TILE_MISSED: Color = Color::hex(0x1c2547);
const HOTTEST: Color = Color::hex(0xb03a2c);
pub const FOE: Color = Color::hex(0xff7d64);
const WRECK: Color = Color::hex(0x8b93ad);

/// Where a board's cells lie. Its letters and numbers are above and to the left of them.
#[derive(Clone, Copy)]
pub struct Grid {
    cells: Rect,
    margin: f32,
}

impl Grid {
    /// `area` is a square, for the labels too.
    pub fn new(area: Rect) -> Self {
        let margin = (area.w * 0.05).max(17.0);
        Self {
            cells: area.inset(margin / 2.0, margin / 2.0).shifted(margin / 2.0, margin / 2.0),
            margin,
        }
    }

    pub fn pitch(self) -> f32 {
        self.cells.w / f32::from(SIDE)
    }

    pub fn area(self, cell: Cell) -> Rect {
        let [x, y] = [cell.column(), cell.row()].map(|at| f32::from(at) * self.pitch());
        Rect::new(self.cells.x + x, self.cells.y + y, self.pitch(), self.pitch())
    }

    pub fn draw(self, scene: &mut Scene) {
        let font = Font::regular((self.pitch() * 0.34).max(12.0));
        for cell in CellSet::ALL.iter() {
            self.tint(scene, cell, TILE);
            if cell.row() == cell.column() {
                let (area, name) = (self.area(cell), cell.to_string());
                let above = Rect { y: self.cells.y - self.margin, h: self.margin, ..area };
                let beside = Rect { x: self.cells.x - self.margin, w: self.margin - 1.0, ..area };
                scene.label(&name[..1], above, Align::Centre, font, TEXT_DIM);
                scene.label(&name[1..], beside, Align::Centre, font, TEXT_DIM);
            }
        }
    }

    pub fn tint(self, scene: &mut Scene, cell: Cell, color: Color) {
        let gap = (self.pitch() * 0.045).max(1.0);
        scene.fill(self.area(cell).inset(gap, gap), self.pitch() * 0.16, color);
    }

    /// A plane on its cells, which are tinted so that each can be counted.
    pub fn plane(self, scene: &mut Scene, pose: Pose, color: Color) {
        pose.cells().iter().for_each(|cell| self.tint(scene, cell, color.faded(0.3)));
        self.over(scene, art::PLANE, pose, color);
    }

    pub fn outline(self, scene: &mut Scene, pose: Pose, color: Color) {
        self.over(scene, art::OUTLINE, pose, color);
    }

    /// A see-through plane. One that does not fit is red, and has a cross on its head.
    pub fn preview(self, scene: &mut Scene, pose: Pose, fits: bool) {
        let color = if fits { TEAL } else { RED };
        pose.cells().iter().for_each(|cell| self.tint(scene, cell, color.faded(0.4)));
        self.over(scene, art::PLANE, pose, color.faded(0.5));
        self.outline(scene, pose, if fits { TEXT } else { CORAL });
        if !fits {
            self.cross(scene, pose.head);
        }
    }

    pub fn cross(self, scene: &mut Scene, cell: Cell) {
        scene.sprite(art::CROSS, self.area(cell).centre(), self.pitch() * 0.7, CORAL);
    }

    /// Any planes that are known, the wrecks, and a mark for each shot. The last has `landed` so
    /// far, from 0 to 1.
    pub fn fleet(
        self,
        scene: &mut Scene,
        known: Option<(Layout, Color)>,
        chart: &Chart,
        landed: f32,
    ) {
        let share = |shot: &Shot| if chart.shots().last() == Some(shot) { landed } else { 1.0 };
        let wrecked = |plane| {
            chart
                .shots()
                .iter()
                .find(|shot| shot.answer == Answer::Destroyed(plane))
                .map_or(0.0, share)
        };
        if let Some((layout, color)) = known {
            for plane in layout.planes() {
                scene.faded(1.0 - wrecked(plane), |scene| self.plane(scene, plane.pose(), color));
            }
        }
        for plane in chart.destroyed() {
            scene.faded(wrecked(plane), |scene| self.plane(scene, plane.pose(), WRECK));
        }
        chart.shots().iter().for_each(|shot| self.mark(scene, *shot, share(shot)));
    }

    /// The chance of a head on each open cell, as a colour and in hundredths. The best are gold.
    pub fn heat(self, scene: &mut Scene, odds: &Odds, open: CellSet) {
        let most = open.iter().map(|cell| odds.heads(cell)).fold(1, u32::max);
        for cell in open.iter().filter(|&cell| odds.heads(cell) > 0) {
            let share = odds.heads(cell) as f32 / most as f32;
            let (fill, ink) = if share < 1.0 {
                (HOTTEST.faded(0.1 + 0.9 * share), TEXT)
            } else {
                (GOLD, TEXT_ON_GOLD)
            };
            self.tint(scene, cell, fill);
            let (text, font) =
                (percent(odds, cell), Font::regular((self.pitch() * 0.36).max(11.0)));
            let area = self.area(cell).inset(1.5, 0.0);
            // Only the smallest boards have no room for 100.
            if font.width(&text) <= area.w {
                scene.label(&text, area, Align::Centre, font, ink);
            }
        }
    }

    /// A gun sight that has `closed` in so far, from 0 to 1.
    pub fn sight(self, scene: &mut Scene, cell: Cell, color: Color, closed: f32) {
        let side = self.pitch() * (3.0 - 1.65 * eased(closed));
        scene.sprite(art::SIGHT, self.area(cell).centre(), side, color.faded(closed));
    }

    fn mark(self, scene: &mut Scene, Shot { cell, answer }: Shot, landed: f32) {
        let (at, pitch, grown) = (self.area(cell).centre(), self.pitch(), eased(landed * 2.5));
        let (size, flash) = match answer {
            Answer::Miss => (0.0, TEXT_DIM),
            Answer::Hit => (0.8, GOLD),
            Answer::Destroyed(_) => (1.2, CORAL),
        };
        scene.faded(1.0 - landed, |scene| {
            let ring = Rect::square(at, pitch * (0.4 + (1.2 + 2.0 * size) * landed));
            scene.sprite(art::GLOW, at, pitch * (2.0 + 3.0 * size), flash);
            scene.outline(ring, ring.w / 2.0, 2.0, flash);
        });
        if answer == Answer::Miss {
            self.tint(scene, cell, TILE_MISSED.faded(grown));
            scene.dot(at, pitch * 0.13 * grown + 0.5, TEXT_DIM);
        } else {
            scene.sprite(art::BURST, at, pitch * size * grown, Color::WHITE);
        }
    }

    /// A sprite of five cells by five. One that would stick out over the board is left off.
    fn over(self, scene: &mut Scene, sprite: Sprite, pose: Pose, color: Color) {
        if let Some(centre) = Plane::new(pose).and(pose.centre()) {
            let area = Rect::square(self.area(centre).centre(), 5.0 * self.pitch());
            scene.turned_sprite(sprite, area, pose.heading as u8 as f32 * FRAC_PI_2, color);
        }
    }
}

/// Rounded, but 0 and 100 only where that is exact.
pub fn percent(odds: &Odds, cell: Cell) -> String {
    let (heads, total) = (odds.heads(cell), odds.total().max(1));
    match (200 * heads + total) / (2 * total) {
        0 if heads > 0 => "<1".to_owned(),
        100 if heads < total => "99".to_owned(),
        rounded => rounded.to_string(),
    }
}

/// A plane in flight, off any board.
pub fn flying(scene: &mut Scene, area: Rect, angle: f32, color: Color) {
    let shadow = Rect { y: area.y + area.h * 0.04, ..area };
    scene.turned_sprite(art::PLANE, shadow, angle, GROUND.faded(0.45));
    scene.turned_sprite(art::PLANE, area, angle, color);
}
