//! The guard: the steps that he may take, their odds, and the dice that pick one.

use super::cells::{Cell, CellSet};
use super::difficulty::Difficulty;
use super::map::Map;
use super::position::Position;
use crate::rng::Rng;

/// The guard's possible steps from one position.
#[derive(Clone, Copy, Debug)]
pub struct Replies {
    /// Steps that lower his distance to the thief. A connected map always has one.
    closer: CellSet,
    /// Steps that keep that distance. Empty for a guard who never takes them.
    side: CellSet,
    /// The chance in percent of a closer step.
    pursuit: u8,
}

impl Replies {
    /// The figures must stand apart.
    pub fn new(map: &Map, difficulty: Difficulty, at: Position) -> Self {
        let bands = &map.pursuit().bands;
        let band = usize::from(bands[1].contains(at)) + 2 * usize::from(bands[2].contains(at));
        let one_closer = [2, 0, 1][band];
        let closer = map.linked(at.guard) & bands[one_closer][at.thief];
        let side = map.linked(at.guard) & bands[band][at.thief];
        match difficulty.pursuit_percent() {
            pursuit if pursuit < 100 && !side.is_empty() => Self { closer, side, pursuit },
            _ => Self { closer, side: CellSet::EMPTY, pursuit: 100 },
        }
    }

    /// Returns the steps that lower the guard's distance to the thief, and those that keep it.
    pub fn by_kind(map: &Map, at: Position) -> (CellSet, CellSet) {
        let Self { closer, side, .. } = Self::new(map, Difficulty::Easy, at);
        (closer, side)
    }

    /// Every step that has a chance above zero.
    pub fn possible(self) -> CellSet {
        self.closer | self.side
    }

    /// Each possible step with its chance.
    pub fn odds(self) -> impl Iterator<Item = (Cell, f64)> {
        let chance = |kind: CellSet, percent: u8| f64::from(percent) / 100.0 * kind.share();
        let chances = [chance(self.side, 100 - self.pursuit), chance(self.closer, self.pursuit)];
        self.possible()
            .iter()
            .map(move |step| (step, chances[usize::from(self.closer.contains(step))]))
    }
}

/// The step that the guard takes after the thief's move number `turn`, counted from 0.
///
/// The dice depend on nothing but the arguments, so the same moves always get the same replies.
pub fn roll(map: &Map, difficulty: Difficulty, seed: u32, turn: usize, at: Position) -> Cell {
    let place = |cell| {
        let hex = map.hex(cell);
        u64::from(hex.q.cast_unsigned()) << 32 | u64::from(hex.r.cast_unsigned())
    };
    let key = [seed.into(), difficulty as u64, turn as u64, place(at.thief), place(at.guard)];
    let mut dice = Rng::keyed(&key);
    let replies = Replies::new(map, difficulty, at);
    let steps = if dice.percent(replies.pursuit) { replies.closer } else { replies.side };
    let step = map.in_key_order(at.guard, steps).nth(dice.below(steps.len()));
    step.expect("the dice pick only a kind of step that exists")
}
