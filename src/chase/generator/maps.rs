//! Random maps: a patch of cells, a spanning tree over it, then extra links that close loops.

use crate::chase::cells::{Cell, CellSet};
use crate::chase::graph::{Graph, UNREACHABLE};
use crate::chase::map::Map;
use crate::chase::promises::{self, CELLS, MAX_TAILS, RADIUS};
use crate::hex::Hex;
use crate::rng::Rng;

/// The most spaces that are kept empty inside the patch. So few cannot cut the hexagon in two.
const MAX_COURTYARDS: usize = 3;

type Link = (Cell, Cell);

/// A random map, or none on the rare occasion that it comes out ill-shaped.
pub fn random(rng: &mut Rng) -> Option<Map> {
    let hexes = patch(rng);
    let mut spare = rng.shuffled(touching_pairs(&hexes));
    let mut graph = spanning_tree(hexes.len(), &mut spare);
    close_loops(rng, &mut graph, spare);
    let links = graph.links().map(|(a, b)| [a.index(), b.index()]);
    Map::new(hexes, links).ok().filter(promises::well_shaped)
}

/// Grows 20 to 30 touching cells, and returns them in reading order.
fn patch(rng: &mut Rng) -> Vec<Hex> {
    let size = rng.within(CELLS);
    let inner = rng.shuffled(Hex::within(RADIUS - 1));
    let courtyards = &inner[1..=rng.within(0..=MAX_COURTYARDS)];
    let mut hexes = Vec::with_capacity(size);
    // A space is listed once for each cell that touches it, so bays fill and the patch stays compact.
    let mut spaces = vec![inner[0]];
    while hexes.len() < size {
        let hex = spaces[rng.below(spaces.len())];
        hexes.push(hex);
        spaces.extend(hex.neighbours());
        spaces.retain(|space| {
            space.radius() <= RADIUS && !hexes.contains(space) && !courtyards.contains(space)
        });
    }
    hexes.sort_unstable();
    hexes
}

fn touching_pairs(hexes: &[Hex]) -> impl Iterator<Item = Link> {
    let pairs = (0..hexes.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
    pairs
        .filter(|&(a, b)| hexes[a].direction_to(hexes[b]).is_some())
        .map(|(a, b)| (Cell::new(a), Cell::new(b)))
}

/// Kruskal's algorithm: takes from `spare` each link that joins two separate parts.
fn spanning_tree(cell_count: usize, spare: &mut Vec<Link>) -> Graph {
    let mut tree = Graph::unlinked(cell_count);
    spare.retain(|&(a, b)| {
        let joined = gap(&tree, (a, b)) != UNREACHABLE;
        if !joined {
            tree.link(a, b);
        }
        joined
    });
    tree
}

/// Adds links: first to take up loose tails, then anywhere, up to a random number.
fn close_loops(rng: &mut Rng, graph: &mut Graph, mut spare: Vec<Link>) {
    let wanted = rng.within(promises::link_counts(graph.cells().len()));
    // A few dead ends are worth keeping: they are where a thief gets trapped.
    let tails_wanted = rng.within(0..=MAX_TAILS);
    while !spare.is_empty() {
        let tails = graph.tails();
        let next = if tails.len() > tails_wanted {
            let loose = |&(_, &(a, b)): &(usize, &Link)| tails.contains(a) || tails.contains(b);
            let candidates = spare.iter().enumerate().filter(loose).take(3);
            candidates.max_by_key(|&(_, &link)| gap(graph, link)).map(|(index, _)| index)
        } else {
            None
        };
        let Some(index) = next.or((graph.links().count() < wanted).then_some(0)) else {
            return;
        };
        let (a, b) = spare.remove(index);
        graph.link(a, b);
    }
}

/// How many links apart the two ends are now.
fn gap(graph: &Graph, (a, b): Link) -> u8 {
    graph.distances(a, CellSet::EMPTY)[b]
}
