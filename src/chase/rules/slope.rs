//! What each step does to the distance from a goal. One link changes a distance by one at most, so
//! this ranks a figure's steps as well as the distances would.

use super::cells::{Cell, CellSet};
use super::graph::Graph;
use super::pairs::Pairs;
use super::policy::Policy;

/// The positions by the remainder of their distance from `goals` when divided by three. That is
/// enough to tell a step down from a level one and a step up.
///
/// It is a breadth-first search that never enters `walls`, for all positions at once.
pub fn bands(graph: &Graph, goals: Pairs, walls: Pairs) -> [Pairs; 3] {
    let (mut bands, mut band) = ([Pairs::default(); 3], 0);
    let (mut ring, mut closed) = (goals - walls, walls);
    while !ring.is_empty() {
        bands[band] = bands[band] | ring;
        band = (band + 1) % 3;
        closed = closed | ring;
        ring = graph.next_to(&ring) - closed;
    }
    bands
}

/// The lie of the land for one figure, wherever the other stands. The rows are the mover's cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slope {
    /// The steps that shorten the way to the goal. Steps into a wall or out of it mean nothing.
    pub down: Policy,
    /// The steps that do not lengthen it. That is all of them where the goal is cut off.
    pub not_up: Policy,
}

impl Slope {
    /// The slope between the bands that [`bands`] has found.
    pub fn new(graph: &Graph, [zero, one, two]: &[Pairs; 3]) -> Self {
        let down = Policy::by_step(graph, |from, _, to| {
            one[from] & zero[to] | two[from] & one[to] | zero[from] & two[to]
        });
        // A step leads up exactly when the step back leads down.
        let not_up =
            Policy::by_step(graph, |_, side, to| graph.cells() - down[side.opposite()][to]);
        Self { down, not_up }
    }

    /// The slope that holds with the other figure on `cell`, taken to hold wherever he stands.
    pub fn as_with_other_on(&self, cell: Cell) -> Self {
        let spread = |row: CellSet| if row.contains(cell) { CellSet::ALL } else { CellSet::EMPTY };
        let [down, not_up] =
            [&self.down, &self.not_up].map(|steps| Policy::by_side(|side| steps[side].map(spread)));
        Self { down, not_up }
    }

    /// Those of some steps that end nearest the goal.
    pub fn lowest(&self, steps: &Policy) -> Policy {
        steps.preferring(&self.not_up).preferring(&self.down)
    }
}
