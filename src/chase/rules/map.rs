//! A map: hexagonal cells, and links between some of those that touch.

use super::cells::{Cell, CellSet, MAX_CELLS};
use super::field::Field;
use super::graph::Graph;
use super::pursuit::Pursuit;
use crate::hex::{Direction, Hex};

/// No coordinate is further from 0, so that arithmetic on them cannot overflow.
const MAX_COORDINATE: u32 = 1_000_000;

/// Why some cells and links make no map.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MapError {
    #[error("a map has 2 to {MAX_CELLS} cells, and this one has {0}")]
    CellCount(usize),
    #[error("cell {0} is too far out: coordinates stay within {MAX_COORDINATE} of 0")]
    TooFarOut(usize),
    #[error("cell {1} repeats cell {0}")]
    RepeatedCell(usize, usize),
    #[error("{what} points past the cells: {index} is not below {count}")]
    NoSuchCell { what: &'static str, index: usize, count: usize },
    #[error("cells {0} and {1} are linked but do not touch")]
    NotTouching(usize, usize),
    #[error("the map is disconnected: no links lead from cell 0 to cell {0}")]
    Disconnected(usize),
}

/// A connected map of at most 30 cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    hexes: Vec<Hex>,
    graph: Graph,
    pursuit: Pursuit,
}

impl Map {
    /// Checks the cells and links, and works out the guard's steps.
    pub(crate) fn new(
        hexes: Vec<Hex>,
        links: impl IntoIterator<Item = [usize; 2]>,
    ) -> Result<Self, MapError> {
        check_hexes(&hexes)?;
        let mut graph = Graph::unlinked(hexes.len());
        for [a, b] in links {
            let (from, to) = (numbered(&hexes, "a link", a)?, numbered(&hexes, "a link", b)?);
            let side = hexes[a].direction_to(hexes[b]).ok_or(MapError::NotTouching(a, b))?;
            graph.link(from, side, to);
        }
        Self::of_graph(hexes, graph)
    }

    /// For a graph that is known to fit the hexagons. It checks only that the map is connected.
    pub(super) fn of_graph(hexes: Vec<Hex>, graph: Graph) -> Result<Self, MapError> {
        let cut_off = graph.cells() - graph.nearer_than(MAX_CELLS, Cell::new(0));
        if let Some(cell) = cut_off.iter().next() {
            return Err(MapError::Disconnected(cell.index()));
        }
        Ok(Self { hexes, pursuit: Pursuit::new(&graph), graph })
    }

    /// The cell at `index`. `what` names it in the error.
    pub(crate) fn numbered(&self, what: &'static str, index: usize) -> Result<Cell, MapError> {
        numbered(&self.hexes, what, index)
    }

    /// Every cell.
    pub fn cells(&self) -> CellSet {
        self.graph.cells()
    }

    /// Where a cell of this map lies.
    pub fn hex(&self, cell: Cell) -> Hex {
        self.hexes[cell.index()]
    }

    /// Every link once, lower cell first, in ascending order.
    pub fn links(&self) -> impl Iterator<Item = (Cell, Cell)> {
        self.graph.links()
    }

    /// The cells lost by stripping dead ends until none is left.
    #[doc(hidden)]
    pub fn tails(&self) -> CellSet {
        self.graph.tails()
    }

    /// The spaces of the field that hold a cell.
    pub(crate) fn patch(&self) -> Field {
        self.hexes.iter().copied().collect()
    }

    pub(crate) fn link_count(&self) -> usize {
        self.graph.link_count()
    }

    /// The cells one link away.
    pub fn linked(&self, cell: Cell) -> CellSet {
        self.graph.linked(cell)
    }

    /// The cell that a link in this direction leads to, if there is such a link.
    pub fn follow(&self, from: Cell, direction: Direction) -> Option<Cell> {
        Some(self.graph.beyond(direction)[from]).filter(|&cell| cell != Cell::NOWHERE)
    }

    /// The side on which `to` touches `from`, linked or not.
    pub fn direction(&self, from: Cell, to: Cell) -> Option<Direction> {
        self.hex(from).direction_to(self.hex(to))
    }

    /// The fewest links between two cells.
    pub fn distance(&self, a: Cell, b: Cell) -> u8 {
        self.graph.distance(a, b).map_or(0, |links| links as u8)
    }

    /// The cells of `among` that are linked to `from`, in the order `w e a d z x`.
    /// Choices made in this order do not depend on how the cells are numbered.
    pub(crate) fn in_key_order(&self, from: Cell, among: CellSet) -> impl Iterator<Item = Cell> {
        let linked = Direction::ALL.into_iter().filter_map(move |side| self.follow(from, side));
        linked.filter(move |&cell| among.contains(cell))
    }

    pub(crate) fn graph(&self) -> &Graph {
        &self.graph
    }

    pub(crate) fn pursuit(&self) -> &Pursuit {
        &self.pursuit
    }
}

fn numbered(hexes: &[Hex], what: &'static str, index: usize) -> Result<Cell, MapError> {
    let count = hexes.len();
    if index < count {
        Ok(Cell::new(index))
    } else {
        Err(MapError::NoSuchCell { what, index, count })
    }
}

pub(super) fn check_count(cells: usize) -> Result<(), MapError> {
    if (2..=MAX_CELLS).contains(&cells) { Ok(()) } else { Err(MapError::CellCount(cells)) }
}

fn check_hexes(hexes: &[Hex]) -> Result<(), MapError> {
    check_count(hexes.len())?;
    for (index, hex) in hexes.iter().enumerate() {
        if hex.q.unsigned_abs().max(hex.r.unsigned_abs()) > MAX_COORDINATE {
            return Err(MapError::TooFarOut(index));
        }
        if let Some(earlier) = hexes[..index].iter().position(|other| other == hex) {
            return Err(MapError::RepeatedCell(earlier, index));
        }
    }
    Ok(())
}
