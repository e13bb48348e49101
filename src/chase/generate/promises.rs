//! What every generated round is promised to be. The generator searches with these tests, and
//! [`check`] applies them all to a finished round.

use std::ops::RangeInclusive;

use crate::chase::grade::{Bounds, Grade};
use crate::chase::play::Round;
use crate::chase::rules::{CellSet, Difficulty, MAX_CELLS, Map, Pairs, Puzzle, RADIUS, Rules};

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
    const NONE: Bounds = Bounds::NONE;
    const MIDDLING: Bounds = Bounds::between(0.35, 0.70);
    const MOST: Bounds = Bounds::at_most(0.70);
    const QUARTER: Bounds = Bounds::at_most(0.25);
    const ZERO: Bounds = Bounds::at_most(0.0);
    match difficulty {
        Difficulty::Easy => &[MIDDLING, NONE],
        Difficulty::Normal => &[QUARTER, MOST, NONE],
        Difficulty::Hard => &[ZERO, QUARTER, MOST, NONE],
    }
}

/// Whether the map has the promised size, links and tails.
pub fn well_shaped(map: &Map) -> bool {
    let cells = map.cells();
    CELLS.contains(&cells.len())
        && cells.iter().all(|cell| map.hex(cell).radius() <= RADIUS)
        && link_counts(cells.len()).contains(&map.link_count())
        && map.tails().len() <= MAX_TAILS
}

/// The cells of a well-shaped map that touch the outside, not merely a hole.
pub fn rim(map: &Map) -> CellSet {
    let rim = map.patch().rim();
    map.cells().filter(|cell| rim.contains(map.hex(cell)))
}

/// The starts in which the thief, the guard and the exit are far enough apart.
pub fn well_spaced(Rules { map, exit, .. }: Rules<'_>) -> Pairs {
    let at_least = |distance, from| map.cells() - map.graph().nearer_than(distance, from);
    let guards = at_least(2, exit);
    Pairs::from_rows(at_least(4, exit), |thief| guards & at_least(3, thief))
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
    let obvious = obvious_notches(round.puzzle().difficulty).get(usize::from(round.relaxed()));
    check_layout(round.puzzle(), grade.par)?;
    require(WANDERER.contain(grade.chances.wanderer), BrokenPromise::Wanderer)?;
    require(
        obvious.is_some_and(|bounds| bounds.contain(grade.chances.obvious())),
        BrokenPromise::Obvious,
    )
}

/// Holds a puzzle and its par to the promises that are quick to check: all but the chances.
pub fn check_layout(puzzle: &Puzzle, par: Option<u16>) -> Result<(), BrokenPromise> {
    check_places(puzzle)?;
    require(par.is_some_and(|par| PAR.contains(&par)), BrokenPromise::Par)
}

/// Holds a puzzle to the promises of its map, its exit and its start. Deep rounds keep these too.
pub fn check_places(puzzle: &Puzzle) -> Result<(), BrokenPromise> {
    require(well_shaped(&puzzle.map), BrokenPromise::Shape)?;
    require(rim(&puzzle.map).contains(puzzle.exit), BrokenPromise::Exit)?;
    require(well_spaced(puzzle.rules()).contains(puzzle.start), BrokenPromise::Distances)
}

fn require(kept: bool, promise: BrokenPromise) -> Result<(), BrokenPromise> {
    if kept { Ok(()) } else { Err(promise) }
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
