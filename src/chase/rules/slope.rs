//! What each step does to the distance from a goal. One link changes a distance by one at most, so
//! this ranks a figure's steps as well as the distances would.

use super::cells::{Cell, CellSet};
use super::graph::Graph;
use super::pairs::Pairs;
use super::policy::Policy;
use crate::hex::Direction;

/// The lie of the land for one figure, wherever the other stands. The rows are the mover's cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slope {
    /// The steps that shorten the way to the goal. Steps out of a wall mean nothing.
    pub down: Policy,
    /// The steps that do not lengthen it. That is all of them where the goal is cut off.
    pub not_up: Policy,
}

impl Slope {
    /// A breadth-first search from `goals` that never enters `walls`, for all positions at once.
    /// It shows `visit` the positions 0, 1, 2, ... links away.
    pub fn new(graph: &Graph, goals: Pairs, walls: Pairs, mut visit: impl FnMut(Pairs)) -> Self {
        let mut down = Policy::default();
        let (mut ring, mut reached) = (goals - walls, Pairs::default());
        while !ring.is_empty() {
            visit(ring);
            reached = reached | ring;
            ring = Pairs::default();
            for cell in graph.cells().iter() {
                for side in Direction::ALL {
                    // A step from a position not yet reached into one that is reached leads down.
                    let entering = reached[graph.beyond(side)[cell]] - reached[cell];
                    down[side][cell] |= entering;
                    ring[cell] |= entering - walls[cell];
                }
            }
        }
        // A step leads up exactly when the step back leads down.
        let all = graph.all_pairs();
        let not_up =
            Policy::by_side(|side| (all - down[side.opposite()]).gathered(graph.beyond(side)));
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
