//! Which way the guard goes, worked out once for all the positions of a map.

use super::difficulty::Difficulty;
use super::graph::Graph;
use super::pairs::Pairs;
use super::policy::Policy;
use super::slope::{Slope, bands};

/// How far apart the figures are on a map, in the forms that the guard's rule needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pursuit {
    /// The slope towards the other figure.
    pub slope: Slope,
    /// The positions by the figures' distance, as [`bands`] sorts them.
    pub bands: [Pairs; 3],
}

impl Pursuit {
    pub fn new(graph: &Graph) -> Self {
        let bands = bands(graph, graph.together(), Pairs::default());
        Self { slope: Slope::new(graph, &bands), bands }
    }

    /// Every step that has a chance above zero. The rows are the guard's cells.
    pub fn possible(&self, difficulty: Difficulty) -> &Policy {
        if difficulty.pursuit_percent() == 100 { &self.slope.down } else { &self.slope.not_up }
    }
}
