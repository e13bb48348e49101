//! The trail as a picture: a roof for each round, on a path that winds up to a gate.

use crate::screens::chase::board::{Scenery, pieces};
use crate::screens::chase::describe;
use crate::screens::chase::prelude::*;

/// A round's button is this share of the distance between two roofs.
const BUTTON: f32 = 0.84;
const MAX_PITCH: f32 = 104.0;
/// From one row to the next, in pitches.
const ROW: f32 = 0.866;
/// In this much room, four roofs in a row are far enough apart for a finger.
pub const LEAST_WIDTH: f32 = 236.0;
pub const LEAST_HEIGHT: f32 = 192.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Visit {
    Stage(Stage),
    Continue,
    /// To the chapter before or after.
    Turn(isize),
}

impl Message for Visit {
    fn pace(&self) -> Pace {
        if let Self::Turn(_) = self { Pace::Quick } else { Pace::Once }
    }
}

pub struct Picture<'a> {
    pub trail: &'a Trail,
    pub chapter: usize,
    /// The thief stands there.
    pub next: Option<Stage>,
}

impl Picture<'_> {
    /// A small roof for each chapter. A closed one is faint, and a finished one has a star.
    pub fn draw_chapters(&self, scene: &mut Scene, area: Rect) {
        let pitch = (area.w / Stage::CHAPTERS as f32).min(32.0);
        for (chapter, scenery) in Scenery::OF_CHAPTER.iter().enumerate() {
            let at = area.centre() + Point::new((chapter as f32 - 3.5) * pitch, 0.0);
            let (size, light) = if self.trail.is_open(chapter) { (1.15, 1.0) } else { (0.8, 0.45) };
            scene.sprite(art::TILE, at, pitch * size, scenery.roof.faded(light));
            if self.trail.done_in(chapter) == Stage::PER_CHAPTER {
                scene.sprite(art::STAR, at, pitch * 0.6, GOLD);
            }
            if chapter == self.chapter {
                scene.sprite(art::RING, at, pitch * 1.25, TEXT);
            }
        }
    }

    pub fn show_path(&self, page: &mut Page, area: Rect) {
        let (centres, pitch) = path(area, self.chapter % 2 == 1);
        let (scenery, gate) = (Scenery::OF_CHAPTER[self.chapter], centres[Stage::PER_CHAPTER]);
        let stages = Stage::all().filter(|stage| stage.chapter() == self.chapter);
        let light = if self.trail.is_open(self.chapter) { 1.0 } else { 0.45 };
        pieces::exit_glow(&mut page.scene, gate, pitch * light);
        for (stage, ends) in stages.clone().zip(centres.windows(2)) {
            let tint = if self.trail.stars(stage) > 0 { pieces::OPEN_BRIDGE } else { scenery.wood };
            pieces::bridge(&mut page.scene, ends[0], ends[1], tint.faded(light));
        }
        page.scene.sprite(art::TILE, gate, pitch, pieces::EXIT_ROOF.faded(light));
        page.scene.sprite(art::GATE, gate, pitch, Color::WHITE.faded(light));
        for (stage, &at) in stages.zip(&centres) {
            page.scene.sprite(art::TILE, at, pitch, scenery.roof.faded(light));
            if page.hovered() == Some(Visit::Stage(stage)) {
                page.scene.sprite(art::RING, at, pitch, TEXT.faded(light));
            }
            self.draw_stage(&mut page.scene, stage, at, pitch);
            let words = if light < 1.0 { Told::StageLocked } else { Told::StageWithStars };
            let name = page.fill(words, &[&describe::stage(page, stage), &self.trail.stars(stage)]);
            button(name, Visit::Stage(stage))
                .kind(Kind::Bare)
                .node()
                .place(page, Rect::square(at, pitch * BUTTON));
        }
    }

    fn draw_stage(&self, scene: &mut Scene, stage: Stage, at: Point, pitch: f32) {
        let stars = self.trail.stars(stage);
        if self.next == Some(stage) {
            return scene.sprite(art::THIEF, at, pitch, Color::WHITE);
        }
        let middle = at - Point::new(0.0, if stars > 0 { 0.11 * pitch } else { 0.0 });
        let badge = Rect::square(middle, pitch * 0.38);
        scene.fill(badge, badge.w / 2.0, GROUND.faded(0.8));
        let number = (stage.place() + 1).to_string();
        scene.label(&number, badge, Align::Centre, Font::bold(pitch * 0.23), TEXT);
        for star in (0..3).filter(|_| stars > 0) {
            let side = f32::from(star) - 1.0;
            let place = at + Point::new(0.21 * side, 0.23 - 0.06 * side.abs()) * pitch;
            let (size, tint) = if star < stars { (0.26, GOLD) } else { (0.18, GROUND) };
            scene.sprite(art::STAR, place, pitch * size, tint);
        }
    }
}

/// The middle of each round's roof and of the gate, and the distance between two of them. The path
/// has as many roofs in a row as makes them largest.
fn path(area: Rect, is_mirrored: bool) -> (Vec<Point>, f32) {
    let size = |columns: usize| {
        Point::new(columns as f32 - 0.5, (Stage::PER_CHAPTER / columns) as f32 * ROW)
    };
    let pitch = |columns| (area.w / (size(columns).x + 1.0)).min(area.h / (size(columns).y + 1.0));
    let columns = if pitch(3) > pitch(4) { 3 } else { 4 };
    let pitch = pitch(columns).min(MAX_PITCH);
    let centre = |index: usize| {
        let (row, step) = (index / columns, (index % columns) as f32);
        let x = if row % 2 == 0 { step } else { size(columns).x - step } - size(columns).x / 2.0;
        let y = size(columns).y / 2.0 - row as f32 * ROW;
        area.centre() + Point::new(if is_mirrored { -x } else { x }, y) * pitch
    };
    ((0..=Stage::PER_CHAPTER).map(centre).collect(), pitch)
}
