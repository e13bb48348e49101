//! Which way the guard goes, worked out once for all the positions of a map.

use super::difficulty::Difficulty;
use super::graph::Graph;
use super::pairs::Pairs;
use super::policy::Policy;
use super::slope::Slope;

/// How far apart the figures are on a map, in the forms that the guard's rule needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pursuit {
    /// The slope towards the other figure.
    pub slope: Slope,
    /// The positions by their distance's remainder when divided by three. That is enough to tell
    /// a closer step from a side step and a step away.
    pub bands: [Pairs; 3],
}

impl Pursuit {
    pub fn new(graph: &Graph) -> Self {
        let (mut bands, mut distance) = ([Pairs::default(); 3], 0);
        let slope = Slope::new(graph, graph.together(), Pairs::default(), |ring| {
            bands[distance % 3] = bands[distance % 3] | ring;
            distance += 1;
        });
        Self { slope, bands }
    }

    /// Every step that has a chance above zero. The rows are the guard's cells.
    pub fn possible(&self, difficulty: Difficulty) -> &Policy {
        if difficulty.pursuit_percent() == 100 { &self.slope.down } else { &self.slope.not_up }
    }
}
