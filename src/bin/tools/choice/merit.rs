//! How much a round deserves its place, among those that the recipe allows.

use hex_chase::chase::{CellSet, Round};

/// A guard who starts in the way makes a lure. One who starts behind makes more of a race.
const GUARD_NEARER_THE_EXIT: i32 = 4;
/// Each dead end makes a map look more ragged.
const DEAD_END: i32 = -2;

/// The percentage of the map that is in play, and the points above.
pub fn of(round: &Round) -> i32 {
    let puzzle = round.puzzle();
    let (map, start, exit) = (puzzle.map(), puzzle.start(), puzzle.exit());
    let guard_nearer = map.distance(start.guard, exit) < map.distance(start.thief, exit);
    let dead_ends = map.cells().iter().filter(|&cell| map.linked(cell).len() == 1).count();
    (100 * in_play(round).len() / map.cells().len()) as i32
        + GUARD_NEARER_THE_EXIT * i32::from(guard_nearer)
        + DEAD_END * dead_ends as i32
}

/// The cells on which a figure stands during the solution, or to which the thief could step.
fn in_play(round: &Round) -> CellSet {
    let puzzle = round.puzzle();
    let positions = std::iter::once(puzzle.start()).chain(round.solution());
    positions.filter(|at| at.thief != puzzle.exit()).fold(CellSet::default(), |cells, at| {
        cells | at.thief | at.guard | puzzle.map().linked(at.thief)
    })
}
