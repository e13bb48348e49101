//! A map: hexagonal cells, and links between some of those that touch.

use super::cells::{Cell, CellSet, MAX_CELLS, PerCell};
use super::graph::{Graph, UNREACHABLE};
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
    distances: PerCell<PerCell<u8>>,
    /// For each cell, the cells at each distance from it.
    rings: PerCell<[CellSet; MAX_CELLS]>,
}

impl Map {
    /// Checks the cells and links, and works out the distances.
    pub(crate) fn new(
        hexes: Vec<Hex>,
        links: impl IntoIterator<Item = [usize; 2]>,
    ) -> Result<Self, MapError> {
        check_hexes(&hexes)?;
        let graph = Graph::unlinked(hexes.len());
        let mut map =
            Self { hexes, graph, distances: PerCell::default(), rings: PerCell::default() };
        for [a, b] in links {
            let (from, to) = (map.numbered("a link", a)?, map.numbered("a link", b)?);
            map.direction(from, to).ok_or(MapError::NotTouching(a, b))?;
            map.graph.link(from, to);
        }
        for centre in map.cells().iter() {
            map.distances[centre] = map.graph.distances(centre, CellSet::EMPTY);
            for cell in map.cells().iter() {
                match map.distance(centre, cell) {
                    UNREACHABLE => return Err(MapError::Disconnected(cell.index())),
                    distance => map.rings[centre][usize::from(distance)] |= cell,
                }
            }
        }
        Ok(map)
    }

    /// The cell at `index`. `what` names it in the error.
    pub(crate) fn numbered(&self, what: &'static str, index: usize) -> Result<Cell, MapError> {
        let count = self.hexes.len();
        if index < count {
            Ok(Cell::new(index))
        } else {
            Err(MapError::NoSuchCell { what, index, count })
        }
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

    /// The cells one link away.
    pub fn linked(&self, cell: Cell) -> CellSet {
        self.graph.linked(cell)
    }

    /// The cell that a link in this direction leads to, if there is such a link.
    pub fn follow(&self, from: Cell, direction: Direction) -> Option<Cell> {
        let target = self.hex(from).step(direction);
        self.linked(from).iter().find(|&cell| self.hex(cell) == target)
    }

    /// The side on which `to` touches `from`, linked or not.
    pub fn direction(&self, from: Cell, to: Cell) -> Option<Direction> {
        self.hex(from).direction_to(self.hex(to))
    }

    /// The fewest links between two cells.
    pub fn distance(&self, a: Cell, b: Cell) -> u8 {
        self.distances[a][b]
    }

    /// The cells exactly `distance` links from `centre`.
    pub(crate) fn ring(&self, centre: Cell, distance: u8) -> CellSet {
        self.rings[centre][usize::from(distance)]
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
}

fn check_hexes(hexes: &[Hex]) -> Result<(), MapError> {
    if !(2..=MAX_CELLS).contains(&hexes.len()) {
        return Err(MapError::CellCount(hexes.len()));
    }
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
