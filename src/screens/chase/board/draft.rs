//! A draft on the screen. It lies on the whole field, so that it stays still as it grows.

use super::{Board, MAX_PITCH, Scenery, pieces};
use crate::hex::Hex;
use crate::screens::chase::prelude::*;

/// The field's size in pitches, with its tiles and figures.
const FIELD: (f32, f32) = (6.8, 6.2);

#[derive(Clone, Copy)]
pub struct Ground {
    origin: Point,
    pub pitch: f32,
}

impl Ground {
    pub fn fit(area: Rect) -> Self {
        let pitch = (area.w / FIELD.0).min(area.h / FIELD.1).min(MAX_PITCH);
        Self { origin: area.centre(), pitch }
    }

    pub fn centre(self, space: Hex) -> Point {
        let (x, y) = space.centre();
        self.origin + Point::new(x, y) * self.pitch
    }

    /// For a draft's own puzzle, whose cells lie where the draft's do.
    pub fn board(self, puzzle: &Puzzle) -> Board<'_> {
        Board {
            puzzle,
            question: puzzle.question(),
            changed: None,
            scenery: Scenery::TOWN,
            origin: self.origin,
            pitch: self.pitch,
        }
    }

    pub fn draw_map(self, scene: &mut Scene, draft: &Draft) {
        let at = |piece| draft.place_of(piece).map(|space| self.centre(space));
        at(Piece::Gate).inspect(|&at| pieces::exit_glow(scene, at, self.pitch));
        at(Piece::Guard).inspect(|&at| pieces::guard_glow(scene, at, self.pitch));
        for [a, b] in draft.bridges() {
            pieces::bridge(scene, self.centre(a), self.centre(b), pieces::WOOD);
        }
        for cell in Draft::spaces().filter(|&space| draft.has_cell(space)) {
            let tints = [pieces::THIEF_TILE, pieces::GUARD_TILE, pieces::EXIT_TILE];
            let piece = Piece::ALL.into_iter().rfind(|&it| draft.place_of(it) == Some(cell));
            let tint = piece.map_or(Scenery::TOWN.tile, |it| tints[it as usize]);
            Scenery::TOWN.draw_tile(scene, self.centre(cell), self.pitch, tint);
        }
    }

    pub fn draw_pieces(self, scene: &mut Scene, draft: &Draft) {
        let is_shared = draft.place_of(Piece::Guard) == draft.place_of(Piece::Gate);
        // As in play, the gate moves up behind a guard who stands on it.
        for (piece, drop) in [(Piece::Gate, -0.3), (Piece::Guard, 0.1), (Piece::Thief, 0.0)] {
            let Some(space) = draft.place_of(piece) else { continue };
            let (drop, size) = if is_shared && drop != 0.0 { (drop, 0.85) } else { (0.0, 1.0) };
            let side = pieces::FIGURE * self.pitch;
            let at = self.centre(space) + Point::new(0.0, drop * side);
            let sprite = pieces::of(piece, draft.difficulty);
            scene.sprite(sprite, at, size * side, Color::WHITE);
        }
    }
}

/// A small picture of it.
pub fn thumbnail<'a>(draft: Draft) -> Node<'a> {
    canvas(move |page, area| {
        let ground = Ground::fit(area);
        ground.draw_map(&mut page.scene, &draft);
        ground.draw_pieces(&mut page.scene, &draft);
    })
}
