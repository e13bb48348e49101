//! A figure in a pose.

use super::pieces;
use crate::screens::chase::prelude::*;
use crate::ui::Shape;

#[derive(Clone, Copy, PartialEq)]
pub enum Mood {
    Alarm,
    Triumph,
    Dismay,
    Fooled,
}

#[derive(Clone, Copy)]
pub struct Actor {
    body: Sprite,
    pub at: Point,
    /// This is the side of its picture.
    pub side: f32,
    /// It is so much taller than usual, and as much thinner. Its feet stay where they are.
    pub stretch: f32,
    /// It leans so many radians towards where it faces.
    pub lean: f32,
    pub faces_left: bool,
    pub mood: Option<Mood>,
}

/// A figure's feet are this share of its picture's side below the middle.
const FEET: f32 = 0.28;

impl Actor {
    pub fn thief(at: Point, side: f32) -> Self {
        Self { body: art::THIEF, at, side, stretch: 0.0, lean: 0.0, faces_left: false, mood: None }
    }

    pub fn guard(difficulty: Difficulty, at: Point, side: f32) -> Self {
        Self { body: pieces::guard(difficulty), ..Self::thief(at, side) }
    }

    pub fn in_mood(self, mood: Mood) -> Self {
        Self { mood: Some(mood), ..self }
    }

    /// Lifts it through a hop of some height, as `progress` runs from 0 to 1.
    pub fn hop(&mut self, height: f32, progress: f32) {
        let rise = arc(progress);
        self.at.y -= height * self.side * rise;
        self.stretch += 0.12 * rise;
    }

    pub fn draw(&self, scene: &mut Scene) {
        let &Self { at, side, stretch, faces_left, .. } = self;
        let middle = at - Point::new(0.0, FEET * side * stretch);
        let area = Rect::around(middle, side * (1.0 - stretch), side * (1.0 + stretch));
        let angle = if faces_left { -self.lean } else { self.lean };
        for sprite in [Some(self.body), self.face()].into_iter().flatten() {
            let tint = Color::WHITE;
            scene.shapes.push(Shape::Sprite { sprite, area, angle, tint, is_mirrored: faces_left });
        }
        if self.mood == Some(Mood::Fooled) {
            scene.sprite(
                art::PUZZLED,
                at + Point::new(0.3, -0.46) * side,
                0.42 * side,
                Color::WHITE,
            );
        }
    }

    fn face(&self) -> Option<Sprite> {
        let [of_thief, of_guard] = match self.mood? {
            Mood::Alarm => [art::THIEF_ALARM, art::GUARD_ALARM],
            Mood::Triumph => [art::THIEF_TRIUMPH, art::GUARD_TRIUMPH],
            Mood::Dismay => [art::THIEF_DISMAY, art::GUARD_DISMAY],
            Mood::Fooled => [art::THIEF_FOOLED, art::GUARD_FOOLED],
        };
        Some(if self.body == art::THIEF { of_thief } else { of_guard })
    }
}

/// Rises from 0 to 1 and falls back, as `progress` runs from 0 to 1.
pub fn arc(progress: f32) -> f32 {
    let t = progress.clamp(0.0, 1.0);
    4.0 * t * (1.0 - t)
}
