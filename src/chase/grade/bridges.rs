//! The grade of a build or a cut: its answers, and the escape that the best of them leaves.

use crate::chase::rules::{Bridge, Puzzle};
use crate::chase::solve::{self, Setups, Solver};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BridgeGrade {
    pub candidates: usize,
    /// They are in ascending order.
    pub answers: Vec<Bridge>,
    /// Whether the thief has a sure escape with nothing changed.
    pub needs_no_change: bool,
    /// This is the first answer of those with the least par.
    pub best: Option<Answer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    pub bridge: Bridge,
    pub par: u16,
    pub setup: u16,
    /// Whether the thief's distance to the exit is what it was.
    pub keeps_distance: bool,
}

impl BridgeGrade {
    pub fn of(puzzle: &Puzzle) -> Self {
        let answers = solve::answers(puzzle);
        let best = answers.iter().min_by_key(|&&(_, par)| par).map(|&(bridge, par)| {
            let changed = puzzle.changed(bridge);
            let setup = Setups::new(&Solver::complete(changed.rules())).of(puzzle.start);
            let distance = |it: &Puzzle| it.map.distance(it.start.thief, it.exit);
            Answer {
                bridge,
                par,
                setup: setup.unwrap_or(0) as u16,
                keeps_distance: distance(&changed) == distance(puzzle),
            }
        });
        Self {
            candidates: puzzle.candidates().len(),
            answers: answers.into_iter().map(|(bridge, _)| bridge).collect(),
            needs_no_change: solve::par(puzzle.rules(), puzzle.start).is_some(),
            best,
        }
    }

    /// Returns the figure by which builds and cuts are ordered and rated. Finding the bridge counts
    /// as two moves. If more candidates counted for more, a search would merely add bridges.
    pub fn depth(setup: usize) -> usize {
        setup + 2
    }
}
