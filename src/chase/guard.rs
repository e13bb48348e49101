//! The guard: the steps that he may take, their odds, and the dice that pick one.

use super::cells::{Cell, CellSet};
use super::difficulty::Difficulty;
use super::map::Map;
use super::rules::{Position, Rules};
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
        let distance = map.distance(at.thief, at.guard);
        let closer = map.linked(at.guard) & map.ring(at.thief, distance - 1);
        let side = map.linked(at.guard) & map.ring(at.thief, distance);
        match difficulty.pursuit_percent() {
            pursuit if pursuit < 100 && !side.is_empty() => Self { closer, side, pursuit },
            _ => Self { closer, side: CellSet::EMPTY, pursuit: 100 },
        }
    }

    /// Every step that has a chance above zero.
    pub fn possible(self) -> CellSet {
        self.closer | self.side
    }

    /// Each possible step with its chance.
    pub fn odds(self) -> impl Iterator<Item = (Cell, f64)> {
        let share = |steps: CellSet, percent: u8| {
            steps.iter().map(move |step| (step, f64::from(percent) / (100 * steps.len()) as f64))
        };
        share(self.closer, self.pursuit).chain(share(self.side, 100 - self.pursuit))
    }
}

/// The step that the guard takes after the thief's move number `turn`, counted from 0.
///
/// The dice depend on nothing but the arguments, so the same moves always get the same replies.
pub fn roll(rules: Rules<'_>, seed: u32, turn: usize, at: Position) -> Cell {
    let place = |cell| {
        let hex = rules.map.hex(cell);
        u64::from(hex.q.cast_unsigned()) << 32 | u64::from(hex.r.cast_unsigned())
    };
    let key = [seed.into(), rules.difficulty as u64, turn as u64, place(at.thief), place(at.guard)];
    let mut dice = Rng::keyed(&key);
    let replies = rules.replies(at);
    let steps = if dice.percent(replies.pursuit) { replies.closer } else { replies.side };
    let step = rules.map.in_key_order(at.guard, steps).nth(dice.below(steps.len()));
    step.expect("the dice pick only a kind of step that exists")
}
