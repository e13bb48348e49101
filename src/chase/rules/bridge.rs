//! The bridges that a build may add to a map, and those that a cut may remove.

use super::cells::Cell;
use super::graph::Graph;
use super::map::Map;
use super::question::Question;

/// The place between two touching cells, whether or not a link lies there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bridge(Cell, Cell);

impl Bridge {
    pub fn between(a: Cell, b: Cell) -> Self {
        Self(a.min(b), a.max(b))
    }

    /// The lower cell comes first.
    pub fn ends(self) -> [Cell; 2] {
        [self.0, self.1]
    }

    /// Returns the bridges among which a question lets the player choose, in ascending order.
    pub fn candidates(map: &Map, question: Question) -> Vec<Self> {
        match question {
            Question::Build => {
                let unlinked = |a| (map.cells() - map.linked(a)).iter().map(move |b| Self(a, b));
                let pairs = map.cells().iter().flat_map(unlinked);
                pairs.filter(|&Self(a, b)| a < b && map.direction(a, b).is_some()).collect()
            }
            Question::Cut => {
                let links = map.links().map(|(a, b)| Self(a, b));
                links.filter(|link| link.ring(map).is_some()).collect()
            }
            Question::Escape | Question::Catch => Vec::new(),
        }
    }

    /// Returns the cells in the smallest ring that a link here is part of, or would be.
    pub fn ring(self, map: &Map) -> Option<usize> {
        let other_ways = map.linked(self.0) - self.1;
        let mut outward = map.graph().rings_within(map.cells() - self.0, self.1);
        Some(2 + outward.position(|cells| !(cells & other_ways).is_empty())?)
    }

    /// Returns the map with this candidate added or removed. Its cells keep their numbers.
    pub(super) fn change(self, map: &Map) -> Map {
        let mut graph = Graph::unlinked(map.cells().len());
        map.graph().each_step(|from, side, to| {
            if from < to && Self(from, to) != self {
                graph.link(from, side, to);
            }
        });
        if !map.linked(self.0).contains(self.1) {
            let side = map.direction(self.0, self.1).expect("a candidate's cells touch");
            graph.link(self.0, side, self.1);
        }
        let hexes = map.cells().iter().map(|cell| map.hex(cell)).collect();
        Map::of_graph(hexes, graph).expect("a candidate leaves the map connected")
    }
}
