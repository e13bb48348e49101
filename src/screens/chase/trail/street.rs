//! One chapter's rounds: a tile for each, on a path that winds up to a gate.

use super::Visit;
use crate::screens::chase::board::{Scenery, pieces};
use crate::screens::chase::describe;
use crate::screens::chase::prelude::*;

/// A round's button is this share of the distance between two tiles.
const BUTTON: f32 = 0.84;
/// The tiles are so much larger than on a board, to have room for their stars.
const TILE: f32 = 1.25;
const MAX_PITCH: f32 = 84.0;
/// From one row to the next, in pitches.
const ROW: f32 = 0.866;
/// In so much room, the tiles are far enough apart for a finger.
pub const LEAST_WIDTH: f32 = 236.0;
pub const LEAST_HEIGHT: f32 = 192.0;
/// This is enough where the width holds five tiles in a row.
pub const LEAST_HEIGHT_OF_LONG_ROWS: f32 = 146.0;

pub struct Street<'a> {
    pub trail: &'a Trail,
    pub chapter: usize,
    /// The thief stands there.
    pub next: Option<Stage>,
}

impl Street<'_> {
    pub fn show(&self, page: &mut Page, area: Rect) {
        let (centres, pitch) = path(area, self.chapter % 2 == 1);
        let scenery = &Scenery::OF_CHAPTER[self.chapter];
        let gate = centres[Stage::PER_CHAPTER];
        let stages = Stage::all().filter(|stage| stage.chapter() == self.chapter);
        let is_open = self.trail.is_open(self.chapter);
        let light = if is_open { 1.0 } else { 0.45 };
        pieces::exit_glow(&mut page.scene, gate, pitch * light);
        for (stage, ends) in stages.clone().zip(centres.windows(2)) {
            let is_solved = self.trail.stars(stage) > 0;
            let tint = if is_solved { look(Question::Escape).bridge } else { pieces::WOOD };
            pieces::bridge(&mut page.scene, ends[0], ends[1], tint.faded(light));
        }
        scenery.draw_tile(&mut page.scene, gate, TILE * pitch, pieces::EXIT_TILE);
        page.scene.sprite(art::GATE, gate, pitch, Color::WHITE.faded(light));
        let offer = |page: &mut Page, name: String, visit: Visit, at: Point| {
            if page.hovered() == Some(visit) {
                page.scene.sprite(art::RING, at, TILE * pitch, TEXT.faded(light));
            }
            button(name, visit)
                .kind(Kind::Bare)
                .node()
                .place(page, Rect::square(at, BUTTON * pitch));
        };
        for (stage, &at) in stages.zip(&centres) {
            scenery.draw_tile(
                &mut page.scene,
                at,
                TILE * pitch,
                if is_open { scenery.tile } else { CONTROL },
            );
            self.draw_stage(&mut page.scene, stage, at, pitch);
            let words = if is_open { Told::StageWithStars } else { Told::StageLocked };
            let name = page.fill(words, &[&describe::stage(page, stage), &self.trail.stars(stage)]);
            offer(page, name, Visit::Stage(stage), at);
        }
        if self.trail.has_ended(self.chapter) {
            offer(page, page.say(Told::Ending), Visit::Ending(self.chapter), gate);
        }
    }

    /// Any round but an escape has its question's figure on its shoulder.
    fn draw_stage(&self, scene: &mut Scene, stage: Stage, at: Point, pitch: f32) {
        let stars = self.trail.stars(stage);
        if self.next == Some(stage) {
            scene.sprite(art::THIEF, at, pitch, Color::WHITE);
        } else {
            let middle = at - Point::new(0.0, if stars > 0 { 0.1 * pitch } else { 0.0 });
            let badge = Rect::square(middle, pitch * 0.36);
            scene.fill(badge, badge.w / 2.0, GROUND.faded(0.8));
            let ink = if self.trail.is_open(self.chapter) { TEXT } else { TEXT_DIM };
            let number = (stage.place() + 1).to_string();
            scene.label(&number, badge, Align::Centre, Font::bold(pitch * 0.23), ink);
        }
        for star in (0..3).filter(|_| stars > 0) {
            let side = f32::from(star) - 1.0;
            let place = at + Point::new(0.2 * side, 0.22 - 0.06 * side.abs()) * pitch;
            let (size, tint) = if star < stars { (0.25, GOLD) } else { (0.17, GROUND) };
            scene.sprite(art::STAR, place, pitch * size, tint);
        }
        let question = stage.id().question();
        if !question.is_escape() {
            let shoulder = at + Point::new(0.3, -0.29) * pitch;
            scene.dot(shoulder, 0.15 * pitch, GROUND);
            pieces::of_question(scene, Rect::square(shoulder, 0.24 * pitch), question);
        }
    }
}

/// The middle of each round's tile and of the gate, and the distance between two of them. The path
/// has as many tiles in a row as makes them largest.
fn path(area: Rect, is_mirrored: bool) -> (Vec<Point>, f32) {
    let size = |columns: usize| {
        Point::new(columns as f32 - 0.5, (Stage::PER_CHAPTER / columns) as f32 * ROW)
    };
    let pitch = |columns| (area.w / (size(columns).x + 1.0)).min(area.h / (size(columns).y + 1.0));
    let columns = if pitch(4) > pitch(5) { 4 } else { 5 };
    let pitch = pitch(columns).min(MAX_PITCH);
    let centre = |index: usize| {
        let (row, step) = (index / columns, (index % columns) as f32);
        let x = if row % 2 == 0 { step } else { size(columns).x - step } - size(columns).x / 2.0;
        let y = size(columns).y / 2.0 - row as f32 * ROW;
        area.centre() + Point::new(if is_mirrored { -x } else { x }, y) * pitch
    };
    ((0..=Stage::PER_CHAPTER).map(centre).collect(), pitch)
}
