//! What every generated round is promised to be. The generator searches with these tests, and
//! [`check`] applies them all to a finished round.

use std::ops::RangeInclusive;

use super::cells::{CellSet, MAX_CELLS};
use super::difficulty::Difficulty;
use super::grade::Grade;
use super::map::Map;
use super::round::Round;
use super::rules::{Position, Rules};
use crate::hex::Hex;

/// Every cell lies within this many steps of `(0, 0)`: seven across fit a phone.
pub const RADIUS: i32 = 3;
pub const CELLS: RangeInclusive<usize> = 20..=MAX_CELLS;
pub const MAX_TAILS: usize = 5;
pub const PAR: RangeInclusive<u16> = 4..=9;
pub const WANDERER: Bounds = Bounds::at_most(0.10);

/// How many links a map of so many cells has.
pub fn link_counts(cells: usize) -> RangeInclusive<usize> {
    cells + 2..=cells * 3 / 2
}

/// The bounds on the obvious chance: first the promise, then each notch that it may give.
pub fn obvious_notches(difficulty: Difficulty) -> &'static [Bounds] {
    const NONE: Bounds = Bounds::at_most(1.0);
    const MOST: Bounds = Bounds::at_most(0.70);
    const QUARTER: Bounds = Bounds::at_most(0.25);
    const ZERO: Bounds = Bounds::at_most(0.0);
    match difficulty {
        Difficulty::Easy => &[Bounds { floor: 0.35, ..MOST }, NONE],
        Difficulty::Normal => &[QUARTER, MOST, NONE],
        Difficulty::Hard => &[ZERO, QUARTER, MOST, NONE],
    }
}

/// Inclusive bounds on a chance.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    floor: f64,
    ceiling: f64,
}

impl Bounds {
    /// Chances of exactly 1/4 are common, and their sums can be off in the last digits. The slack
    /// is relative, so a ceiling of 0 gets none: a sum of no terms is exact.
    const SLACK: f64 = 1e-12;

    const fn at_most(ceiling: f64) -> Self {
        Self { floor: 0.0, ceiling }
    }

    pub fn exceeded_by(self, chance: f64) -> bool {
        chance > self.ceiling * (1.0 + Self::SLACK)
    }

    pub fn contain(self, chance: f64) -> bool {
        chance >= self.floor * (1.0 - Self::SLACK) && !self.exceeded_by(chance)
    }
}

/// Whether the map has the promised size, links and tails.
pub fn well_shaped(map: &Map) -> bool {
    let cells = map.cells();
    CELLS.contains(&cells.len())
        && cells.iter().all(|cell| map.hex(cell).radius() <= RADIUS)
        && link_counts(cells.len()).contains(&map.links().count())
        && map.graph().tails().len() <= MAX_TAILS
}

/// The cells of a well-shaped map that touch the outside, not merely a hole.
pub fn rim(map: &Map) -> CellSet {
    let mut rim = CellSet::EMPTY;
    let mut outside = vec![Hex::new(RADIUS + 1, 0)];
    let mut visited = 0;
    while let Some(&space) = outside.get(visited) {
        visited += 1;
        for hex in space.neighbours().into_iter().filter(|hex| hex.radius() <= RADIUS + 1) {
            match map.cells().iter().find(|&cell| map.hex(cell) == hex) {
                Some(cell) => rim |= cell,
                None if !outside.contains(&hex) => outside.push(hex),
                None => {}
            }
        }
    }
    rim
}

/// Whether the thief, the guard and the exit start far enough apart.
pub fn well_spaced(Rules { map, exit, .. }: Rules<'_>, start: Position) -> bool {
    map.distance(start.thief, exit) >= 4
        && map.distance(start.thief, start.guard) >= 3
        && map.distance(start.guard, exit) >= 2
}

/// The first promise that a round breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BrokenPromise {
    #[error("its map has the wrong size, number of links or tails")]
    Shape,
    #[error("its exit is not on the outer rim")]
    Exit,
    #[error("the thief, the guard and the exit start too close")]
    Distances,
    #[error("it has no sure escape of {} to {} moves", PAR.start(), PAR.end())]
    Par,
    #[error("random play escapes too often")]
    Wanderer,
    #[error("the chance of obvious play is out of bounds")]
    Obvious,
}

/// Holds a round and its grade to every promise.
pub fn check(round: &Round, grade: &Grade) -> Result<(), BrokenPromise> {
    let require = |kept: bool, promise| if kept { Ok(()) } else { Err(promise) };
    let puzzle = &round.puzzle;
    let obvious = obvious_notches(puzzle.difficulty).get(usize::from(round.relaxed));
    require(well_shaped(&puzzle.map), BrokenPromise::Shape)?;
    require(rim(&puzzle.map).contains(puzzle.exit), BrokenPromise::Exit)?;
    require(well_spaced(puzzle.rules(), puzzle.start), BrokenPromise::Distances)?;
    require(grade.par.is_some_and(|par| PAR.contains(&par)), BrokenPromise::Par)?;
    require(WANDERER.contain(grade.chances.wanderer), BrokenPromise::Wanderer)?;
    require(
        obvious.is_some_and(|bounds| bounds.contain(grade.chances.obvious())),
        BrokenPromise::Obvious,
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bounds_forgive_rounding_and_nothing_else() {
        let [easy, normal, hard] = Difficulty::ALL.map(|level| obvious_notches(level)[0]);
        assert!(normal.contain(0.25_f64.next_up()) && !normal.contain(0.25 + 1e-9));
        assert!(easy.contain(0.35_f64.next_down()) && !easy.contain(0.35 - 1e-9));
        assert!(hard.contain(0.0) && !hard.contain(1e-60));
    }
}
