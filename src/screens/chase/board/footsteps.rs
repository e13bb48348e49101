//! The way of a win. A line would be a tangle where it doubles back, so each cell bears the numbers
//! of the moves that came to it, and a runner draws a tail behind him.

use super::Board;
use super::playback::Moment;
use crate::screens::chase::prelude::*;

/// It marks the bridges that were crossed.
const TRACK: Color = Color::hex(0xd9741a);
/// The tail has so many sparks, which lie so many moves apart.
const SPARKS: u8 = 12;
const SPARK_GAP: f32 = 0.14;
/// A cell shows at most its last so many numbers, and none is above the second limit.
const MOST_VISITS: usize = 4;
const MOST_MOVES: usize = 99;
/// Below this pitch, numbers would run into each other.
const LEAST_PITCH: f32 = 38.0;

impl Board<'_> {
    /// Draws what lies on the bridges, and under the tiles.
    pub(super) fn draw_track(&self, scene: &mut Scene, moment: &Moment) {
        let way = self.way(moment);
        let steps = way.windows(2).take(self.moves_run(moment) as usize);
        let mut crossed = Vec::new();
        for step in steps {
            let bridge = Bridge::between(step[0], step[1]);
            if !crossed.contains(&bridge) {
                crossed.push(bridge);
                scene.path(&bridge.ends().map(|end| self.centre(end)), 0.07 * self.pitch, TRACK);
            }
        }
    }

    pub(super) fn draw_tail(&self, scene: &mut Scene, moment: &Moment) {
        let way = self.way(moment);
        for spark in (1..=SPARKS).rev() {
            let moves = self.moves_run(moment) - SPARK_GAP * f32::from(spark);
            let Some(step) = way.windows(2).nth(moves as usize).filter(|_| moves > 0.0) else {
                continue;
            };
            let at = self.centre(step[0]).towards(self.centre(step[1]), moves.fract());
            // As the run ends, the tail burns out.
            let life = (1.0 - f32::from(spark) / f32::from(SPARKS + 2)) * (1.0 - moment.reaction);
            if life > 0.0 {
                scene.sprite(art::GLOW, at, 0.75 * self.pitch * life, GOLD);
                scene.dot(at, 0.08 * self.pitch * life, Color::WHITE);
            }
        }
    }

    /// The start has the number 0. The last move has none, as its figure stands there.
    pub(super) fn draw_numbers(&self, scene: &mut Scene, moment: &Moment) {
        let way = self.way(moment);
        if self.pitch < LEAST_PITCH || way.len() > MOST_MOVES {
            return;
        }
        let side = (0.27 * self.pitch).max(18.0);
        let figures = self.places(moment);
        for cell in self.puzzle.map().cells().iter() {
            let visits = Vec::from_iter((0..way.len() - 1).filter(|&turn| way[turn] == cell));
            let visits = &visits[visits.len().saturating_sub(MOST_VISITS)..];
            let room =
                figures.iter().map(|it| it.distance(self.centre(cell))).fold(self.pitch, f32::min);
            // They lie one under the other, but in a row at the feet of a figure that stands there.
            let drop = 0.34 * (self.pitch - room);
            let height = if room < self.pitch / 2.0 { 1 } else { 2 };
            let columns = visits.len().div_ceil(height) as f32;
            for (column, stack) in visits.chunks(height).enumerate() {
                for (row, turn) in stack.iter().enumerate() {
                    let x = column as f32 - (columns - 1.0) / 2.0;
                    let y = row as f32 - (stack.len() - 1) as f32 / 2.0;
                    let at = self.centre(cell) + Point::new(x * side, y * side + drop);
                    let badge = Rect::square(at, side - 1.0);
                    scene.framed(badge, side / 2.0, GOLD, (1.0, GROUND));
                    let font = Font::bold((0.62 * side).max(11.5));
                    scene.label(&turn.to_string(), badge, Align::Centre, font, GROUND);
                }
            }
        }
    }

    fn way(&self, moment: &Moment) -> Vec<Cell> {
        moment.line.iter().map(|&at| self.question.own_cell(at)).collect()
    }

    /// Returns the moves, and the part of one, that the player's figure has made.
    fn moves_run(&self, moment: &Moment) -> f32 {
        let stride = if self.question.plays_guard() { moment.guard } else { moment.thief };
        moment.turns() as f32 - 1.0 + stride
    }
}
