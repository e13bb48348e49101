//! The map of the city: a landmark for each chapter, on one road that has a lamp for each round.

use super::Visit;
use crate::screens::chase::board::{Actor, Scenery};
use crate::screens::chase::prelude::*;

/// In this much room, the landmarks are far enough apart for a finger.
pub const LEAST_WIDTH: f32 = 236.0;
pub const LEAST_HEIGHT: f32 = 210.0;

const LAND: Color = Color::hex(0x1c2547);
const WALL: Color = Color::hex(0x4d5a86);
const WATER: Color = Color::hex(0x1b4a78);
const ROAD: Color = Color::hex(0x39436c);
/// It tints the landmark of a closed chapter, and the lesser buildings.
const UNLIT: Color = Color::hex(0x7880a0);

// These places are in shares of the city's width and height.
/// The road leaves the city here.
const WAY_OUT: Point = Point::new(0.97, 0.04);
const CANAL: [(f32, f32); 8] = [
    (0.0, 0.63),
    (0.12, 0.66),
    (0.3, 0.69),
    (0.5, 0.68),
    (0.66, 0.69),
    (0.76, 0.74),
    (0.82, 0.86),
    (0.84, 1.0),
];
/// Each lesser building is the one from the skyline of a chapter.
const BUILDINGS: [(usize, f32, f32); 13] = [
    (6, 0.2, 0.09),
    (6, 0.55, 0.08),
    (5, 0.08, 0.17),
    (5, 0.2, 0.25),
    (5, 0.07, 0.33),
    (4, 0.57, 0.39),
    (3, 0.93, 0.36),
    (3, 0.65, 0.52),
    (2, 0.13, 0.61),
    (2, 0.6, 0.64),
    (1, 0.33, 0.8),
    (1, 0.66, 0.82),
    (3, 0.93, 0.92),
];

pub struct City<'a> {
    pub trail: &'a Trail,
    /// This chapter's rounds are shown beside the map.
    pub chosen: usize,
    /// The thief stands at this round's lamp or, with none, at the road's end.
    pub next: Option<Stage>,
}

/// The city, fitted into an area.
#[derive(Clone, Copy)]
struct Plot {
    walls: Rect,
    /// This is the side of a landmark's picture.
    unit: f32,
}

impl Plot {
    fn at(self, share: Point) -> Point {
        Point::new(self.walls.x + share.x * self.walls.w, self.walls.y + share.y * self.walls.h)
    }

    /// The road passes the foot of each landmark. After the last it leads out.
    fn stop(self, chapter: usize) -> Point {
        let foot = Point::new(0.0, 0.3 * self.unit);
        CHAPTERS.get(chapter).map_or(self.at(WAY_OUT), |it| self.at(it.site) + foot)
    }

    /// Returns the point that lies a share of the way from a chapter to the next.
    fn road(self, chapter: usize, share: f32) -> Point {
        let bend = self.at(CHAPTERS[chapter].bend);
        let leaving = self.stop(chapter).towards(bend, share);
        leaving.towards(bend.towards(self.stop(chapter + 1), share), share)
    }

    fn lamp(self, stage: Stage) -> Point {
        let share = (stage.place() + 2) as f32 / (Stage::PER_CHAPTER + 3) as f32;
        self.road(stage.chapter(), share)
    }
}

impl City<'_> {
    pub fn show(&self, page: &mut Page, area: Rect) {
        let whole = area.at_most(1.5 * area.h, 1.15 * area.w).inset(GAP, GAP);
        // The last landmark rises above the wall.
        let walls = Rect { y: whole.y + 0.03 * whole.h, h: 0.97 * whole.h, ..whole };
        let plot = Plot { walls, unit: 0.27 * walls.w.min(1.1 * walls.h) };
        draw_land(&mut page.scene, plot);
        let steps =
            (0..Stage::CHAPTERS).flat_map(|chapter| (0..=6).map(move |step| (chapter, step)));
        let road =
            Vec::from_iter(steps.map(|(chapter, step)| plot.road(chapter, step as f32 / 6.0)));
        page.scene.path(&road, (0.13 * plot.unit).min(15.0), ROAD);
        for chapter in (0..Stage::CHAPTERS).rev() {
            self.draw_landmark(page, plot, chapter);
        }
        for stage in Stage::all() {
            let (radius, tint) =
                if self.trail.stars(stage) > 0 { (0.03, GOLD) } else { (0.02, TEXT_DIM) };
            page.scene.dot(plot.lamp(stage), radius * plot.unit, tint);
        }
        let side = 0.5 * plot.unit;
        let feet = self.next.map_or(plot.stop(Stage::CHAPTERS), |stage| plot.lamp(stage));
        let mut thief = Actor::thief(feet - Point::new(0.0, 0.25 * side), side);
        thief.faces_left = self.next.is_some_and(|it| plot.stop(it.chapter() + 1).x < feet.x);
        thief.draw(&mut page.scene);
        for chapter in 0..Stage::CHAPTERS {
            self.offer(page, plot, chapter);
        }
    }

    fn draw_landmark(&self, page: &mut Page, plot: Plot, chapter: usize) {
        let at = plot.at(CHAPTERS[chapter].site);
        let scenery = &Scenery::OF_CHAPTER[chapter];
        let is_open = self.trail.is_open(chapter);
        let is_chosen = chapter == self.chosen;
        let light = match is_chosen {
            true => GOLD.faded(0.6),
            false if page.hovered() == Some(Visit::Chapter(chapter)) => Color::WHITE.faded(0.4),
            false => scenery.tile.faded(if is_open { 0.9 } else { 0.3 }),
        };
        page.scene.sprite(art::GLOW, at, 1.6 * plot.unit, light);
        let side = if is_chosen { 1.0 } else { 0.86 } * plot.unit;
        let middle = plot.stop(chapter) - Point::new(0.0, side / 2.0);
        page.scene.sprite(
            scenery.landmark(),
            middle,
            side,
            if is_open { Color::WHITE } else { UNLIT },
        );
    }

    /// A chapter's badge has its number, and turns gold when all of its rounds are solved.
    fn offer(&self, page: &mut Page, plot: Plot, chapter: usize) {
        let at = plot.at(CHAPTERS[chapter].site);
        let target = Rect::square(at, (0.75 * plot.unit).max(TOUCH));
        let side = (0.22 * plot.unit).clamp(18.0, 28.0);
        let badge = Rect::square(
            Point::new(at.x, plot.stop(chapter).y.min(target.bottom() - side / 2.0)),
            side,
        );
        let is_complete = self.trail.done_in(chapter) == Stage::PER_CHAPTER;
        let (fill, ink) = if is_complete { (GOLD, GROUND) } else { (GROUND, TEXT) };
        let rim = if chapter == self.chosen { (2.0, TEXT) } else { (1.0, EDGE) };
        page.scene.framed(badge, side / 2.0, fill, rim);
        let number = (chapter + 1).to_string();
        page.scene.label(&number, badge, Align::Centre, Font::bold(0.66 * side), ink);
        let name = page.fill(Story::Chapter, &[&number, &CHAPTERS[chapter].name]);
        button(name, Visit::Chapter(chapter)).kind(Kind::Bare).node().place(page, target);
    }
}

fn draw_land(scene: &mut Scene, plot: Plot) {
    let Plot { walls, unit } = plot;
    let thickness = 0.07 * unit;
    scene.fill(walls, thickness, LAND);
    let within = Plot { walls: walls.inset(thickness, thickness), unit };
    scene.path(&CANAL.map(|(x, y)| within.at(Point::new(x, y))), (0.14 * unit).min(16.0), WATER);
    for (chapter, x, y) in BUILDINGS {
        let (sprite, _) = Scenery::OF_CHAPTER[chapter].backdrop.near.buildings[0];
        scene.sprite(sprite, plot.at(Point::new(x, y)), 0.38 * unit, UNLIT);
    }
    scene.outline(walls, thickness, thickness, WALL);
    for corner in [(0.0, 0.0), (0.0, 1.0), (1.0, 1.0)] {
        let tower = Rect::square(within.at(Point::new(corner.0, corner.1)), 0.2 * unit);
        scene.framed(tower, 0.03 * unit, WALL, (1.0, GROUND));
    }
    // The sun waits where the road leads out.
    scene.sprite(art::GLOW, plot.at(WAY_OUT), 1.3 * unit, Color::hex(0xffa060).faded(0.8));
}
