//! Cells and links with no coordinates: what is linked, how far, and what hangs loose.

use super::cells::{Cell, CellSet, PerCell};
use super::pairs::Pairs;
use crate::hex::Direction;

/// Cells joined by two-way links.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Graph {
    cells: CellSet,
    linked: PerCell<CellSet>,
    beyond: [PerCell<Cell>; 6],
}

impl Graph {
    pub fn unlinked(cell_count: usize) -> Self {
        Self {
            cells: CellSet::first(cell_count),
            linked: PerCell::default(),
            beyond: [PerCell::filled(Cell::NOWHERE); 6],
        }
    }

    /// Links `a` to `b`, which lies on that side of it.
    pub fn link(&mut self, a: Cell, side: Direction, b: Cell) {
        for (from, side, to) in [(a, side, b), (b, side.opposite(), a)] {
            self.linked[from] |= to;
            self.beyond[side as usize][from] = to;
        }
    }

    /// Where each cell's link on one side leads, or [`Cell::NOWHERE`].
    pub fn beyond(&self, side: Direction) -> &PerCell<Cell> {
        &self.beyond[side as usize]
    }

    /// Every cell paired with every cell, itself included.
    pub fn all_pairs(&self) -> Pairs {
        Pairs::from_rows(self.cells, |_| self.cells)
    }

    /// Every cell paired with itself.
    pub fn together(&self) -> Pairs {
        Pairs::from_rows(self.cells, CellSet::from)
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

    pub fn link_count(&self) -> usize {
        self.cells.iter().map(|cell| self.linked[cell].len()).sum::<usize>() / 2
    }

    /// Breadth-first search: the cells 0, 1, 2, ... links from `centre`.
    pub fn rings(&self, centre: Cell) -> impl Iterator<Item = CellSet> {
        let mut seen = CellSet::EMPTY;
        std::iter::successors(Some(centre.into()), move |&ring: &CellSet| {
            seen |= ring;
            let next = ring.iter().fold(CellSet::EMPTY, |set, cell| set | self.linked[cell]) - seen;
            (!next.is_empty()).then_some(next)
        })
    }

    /// The cells fewer than `distance` links from `centre`.
    pub fn nearer_than(&self, distance: usize, centre: Cell) -> CellSet {
        self.rings(centre).take(distance).fold(CellSet::EMPTY, |near, ring| near | ring)
    }

    /// The fewest links between two cells, if any lead from one to the other.
    pub fn distance(&self, a: Cell, b: Cell) -> Option<usize> {
        self.rings(a).position(|ring| ring.contains(b))
    }

    /// The cells on the shortest ways between two connected cells, both included.
    pub fn way(&self, a: Cell, b: Cell) -> CellSet {
        let outward: Vec<_> = self.rings(a).take_while(|ring| !ring.contains(b)).collect();
        let back = outward.into_iter().rev().zip(self.rings(b).skip(1));
        back.fold(b.into(), |way, (from_a, from_b)| way | from_a & from_b)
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
