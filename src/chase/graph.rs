//! Cells and links with no geometry: what is linked, how far, and what hangs loose.

use super::cells::{Cell, CellSet, PerCell};

/// The distance to a cell that no links lead to.
pub const UNREACHABLE: u8 = u8::MAX;

/// Cells joined by two-way links.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Graph {
    cells: CellSet,
    linked: PerCell<CellSet>,
}

impl Graph {
    pub fn unlinked(cell_count: usize) -> Self {
        Self { cells: CellSet::first(cell_count), linked: PerCell::default() }
    }

    pub fn link(&mut self, a: Cell, b: Cell) {
        self.linked[a] |= b;
        self.linked[b] |= a;
    }

    pub fn cells(&self) -> CellSet {
        self.cells
    }

    pub fn linked(&self, cell: Cell) -> CellSet {
        self.linked[cell]
    }

    /// Every link once, lower cell first, in ascending order.
    pub fn links(&self) -> impl Iterator<Item = (Cell, Cell)> {
        let pairs = self.cells.iter().flat_map(|a| self.linked[a].iter().map(move |b| (a, b)));
        pairs.filter(|(a, b)| a < b)
    }

    /// Breadth-first search: the cells 0, 1, 2, ... links from `centre`, never through `blocked`.
    pub fn rings(&self, centre: Cell, blocked: CellSet) -> impl Iterator<Item = CellSet> {
        let mut next = CellSet::from(centre) - blocked;
        let mut seen = blocked;
        std::iter::from_fn(move || {
            let ring = next;
            seen |= ring;
            next = ring.iter().fold(CellSet::EMPTY, |set, cell| set | self.linked[cell]) - seen;
            (!ring.is_empty()).then_some(ring)
        })
    }

    /// The number of links from `centre` to each cell, never through `blocked`.
    pub fn distances(&self, centre: Cell, blocked: CellSet) -> PerCell<u8> {
        let mut distances = PerCell::filled(UNREACHABLE);
        for (distance, ring) in (0..).zip(self.rings(centre, blocked)) {
            ring.iter().for_each(|cell| distances[cell] = distance);
        }
        distances
    }

    /// The cells lost by stripping dead ends until none is left.
    pub fn tails(&self) -> CellSet {
        let mut core = self.cells;
        loop {
            let dead_ends = core.filter(|cell| (self.linked[cell] & core).len() <= 1);
            if dead_ends.is_empty() {
                return self.cells - core;
            }
            core = core - dead_ends;
        }
    }
}
