//! Random maps: a patch of cells, a spanning tree over it, then extra links that close loops.

use super::promises::{self, CELLS, MAX_TAILS};
use crate::chase::rules::{Cell, CellSet, Field, Graph, Link, Map, PerCell, RADIUS};
use crate::hex::{Direction, Hex};
use crate::rng::Rng;

/// A patch has at most one empty space inside it for each so many cells.
const CELLS_PER_COURTYARD: usize = 8;
/// How often a new cell must fill a bay. Less gives horns, and more makes the outlines alike.
const BAY_PERCENT: u8 = 25;
/// Of so many links, the one whose loop adds most cells to the core is taken.
/// Long loops make lures.
const LOOP_CHOICES: usize = 4;

/// A random map, or none on the rare occasion that it comes out ill-shaped.
pub fn random(rng: &mut Rng) -> Option<Map> {
    let patch = patch(rng)?;
    let mut spare = rng.shuffled(touching_pairs(patch));
    let mut graph = spanning_tree(patch.len(), &mut spare);
    close_loops(rng, &mut graph, spare);
    let links = graph.links().map(|(a, b)| [a.index(), b.index()]);
    Map::new(patch.iter().collect(), links).ok().filter(promises::well_shaped)
}

/// Grows touching cells, and clears a few courtyards among them so that 20 to 30 are left.
/// None if there is no room for those.
fn patch(rng: &mut Rng) -> Option<Field> {
    let size = rng.within(CELLS);
    let courtyards = rng.within(0..=size / CELLS_PER_COURTYARD);
    let first = pick(rng, Field::within(RADIUS - 1))?;
    let mut patch = first | pick(rng, first.touching()[0])?;
    while patch.len() < size + courtyards {
        // Each new cell leans on two old ones at least, so there are no spikes and no narrow necks.
        let [_, shores, bays] = patch.touching().map(|spaces| spaces - patch);
        let spaces = if bays != Field::EMPTY && rng.percent(BAY_PERCENT) { bays } else { shores };
        patch = patch | pick(rng, spaces)?;
    }
    for _ in 0..courtyards {
        patch = patch - pick(rng, patch.interior())?;
    }
    Some(patch)
}

fn pick(rng: &mut Rng, spaces: Field) -> Option<Field> {
    spaces.any(rng).map(Field::from)
}

fn touching_pairs(patch: Field) -> impl Iterator<Item = Link> {
    let cell = move |hex: Hex| Cell::new(patch.rank(hex));
    Direction::FORWARD.into_iter().flat_map(move |side| {
        let starts = patch & patch.shifted(side.opposite());
        starts.iter().map(move |hex| (cell(hex), side, cell(hex.step(side))))
    })
}

/// Kruskal's algorithm: takes from `spare` each link that joins two separate parts.
fn spanning_tree(cell_count: usize, spare: &mut Vec<Link>) -> Graph {
    let (mut tree, mut joined) = (Graph::unlinked(cell_count), Parts::default());
    spare.retain(|&(a, side, b)| {
        let needless = joined.with(a.into()).contains(b);
        if !needless {
            tree.link(a, side, b);
            joined.merge(CellSet::from(a) | b);
        }
        needless
    });
    tree
}

/// Adds links: first until few cells hang from the rest by one link, as tails or as whole wings
/// that the chase would never enter, and then anywhere, up to a random number.
fn close_loops(rng: &mut Rng, graph: &mut Graph, mut spare: Vec<Link>) {
    let links_wanted = rng.within(promises::link_counts(graph.cells().len()));
    // A few dead ends are worth keeping: they are where a thief gets trapped.
    let hanging_wanted = rng.within(0..=MAX_TAILS);
    // Cells are in one part when no single link stands between them. The core is the largest.
    let (mut looped, mut core) = (Parts::default(), CellSet::EMPTY);
    while (graph.cells() - core).len() > hanging_wanted {
        let useful =
            (0..spare.len()).filter(|&i| !looped.with(spare[i].0.into()).contains(spare[i].2));
        let loops = useful.take(LOOP_CHOICES).map(|i| (i, graph.way(spare[i].0, spare[i].2)));
        let Some((index, way)) = loops.max_by_key(|&(_, way)| (way - core).len()) else {
            break;
        };
        let (a, side, b) = spare.remove(index);
        graph.link(a, side, b);
        core = std::cmp::max_by_key(core, looped.merge(way), |part| part.len());
    }
    let missing = links_wanted.saturating_sub(graph.link_count());
    spare.into_iter().take(missing).for_each(|(a, side, b)| graph.link(a, side, b));
}

/// Cells in separate parts, which only ever merge. At first each cell is alone.
#[derive(Default)]
struct Parts(PerCell<CellSet>);

impl Parts {
    /// Some cells, and all that share a part with them.
    fn with(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(cells, |all, cell| all | self.0[cell])
    }

    /// Makes one part of the cells' parts, and returns it.
    fn merge(&mut self, cells: CellSet) -> CellSet {
        let part = self.with(cells);
        part.iter().for_each(|cell| self.0[cell] = part);
        part
    }
}
