//! The bridges that can be built or cut, and the one that was.

use super::highlights::Highlights;
use super::{Board, pieces};
use crate::screens::chase::prelude::*;

/// In pitches, a tap may be so far from the middle of a candidate. The nearest one takes it.
/// That leaves out the middle of each cell.
const REACH: f32 = 0.38;
const LEAST_TARGET: f32 = 16.5;

impl Board<'_> {
    /// Returns the square round the middle of a bridge's place, and how far from there a tap may be.
    pub fn target(&self, bridge: Bridge) -> (Rect, f32) {
        let side = (0.46 * self.pitch).max(LEAST_TARGET);
        (Rect::square(self.middle(bridge), side), REACH * self.pitch)
    }

    /// Whether a bridge that exists has the question's colour.
    pub(super) fn stands_out(&self, bridge: Bridge, highlights: &Highlights) -> bool {
        self.changed == Some(bridge) || highlights.candidates.contains(&bridge)
    }

    /// Draws what lies over the edges of the tiles.
    pub fn draw_changes(&self, scene: &mut Scene, highlights: &Highlights) {
        let color = look(self.question).color;
        let is_cutting = self.question == Question::Cut;
        for &candidate in &highlights.candidates {
            let is_aimed_at = highlights.aimed == Some(candidate);
            let at = self.middle(candidate);
            if is_aimed_at {
                scene.dot(at, 0.19 * self.pitch, Color::WHITE);
                scene.dot(at, 0.16 * self.pitch, GROUND);
            }
            match (is_cutting, is_aimed_at) {
                (true, true) => scene.sprite(art::CROSS, at, 0.24 * self.pitch, color),
                (true, false) => scene.framed(
                    Rect::square(at, 0.11 * self.pitch),
                    0.055 * self.pitch,
                    Color::WHITE,
                    (1.5, GROUND),
                ),
                (false, _) => pieces::plus(
                    scene,
                    at,
                    self.pitch * if is_aimed_at { 0.3 } else { 0.22 },
                    color,
                ),
            }
        }
        if let Some(cut) = self.changed.filter(|_| is_cutting) {
            scene.sprite(art::CROSS, self.middle(cut), 0.17 * self.pitch, color.faded(0.75));
        }
        for &answer in &highlights.starred {
            scene.dot(self.middle(answer), 0.19 * self.pitch, GROUND);
            scene.sprite(art::STAR, self.middle(answer), 0.34 * self.pitch, GOLD);
        }
    }

    fn middle(&self, bridge: Bridge) -> Point {
        let [a, b] = bridge.ends().map(|end| self.centre(end));
        a.towards(b, 0.5)
    }
}
