//! The cells of a map by number, and sets and tables of them.

use std::ops::{BitAnd, BitOr, BitOrAssign, Index, IndexMut, Sub};

/// The most cells that a map may have. A set of them fits one 32-bit word.
pub const MAX_CELLS: usize = 30;

/// A cell of a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    pub(crate) fn new(index: usize) -> Self {
        debug_assert!(index < MAX_CELLS);
        Self(index as u8)
    }

    /// The cell's place in its map's list, as the JSON form counts it.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// A set of cells, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet(u32);

impl CellSet {
    pub(crate) const EMPTY: Self = Self(0);

    /// The cells numbered below `count`.
    pub(crate) fn first(count: usize) -> Self {
        Self((1 << count) - 1)
    }

    /// Whether the cell is in the set.
    pub fn contains(self, cell: Cell) -> bool {
        self.0 >> cell.0 & 1 == 1
    }

    /// How many cells the set holds.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set holds no cell.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The cells, lowest number first.
    pub fn iter(self) -> impl Iterator<Item = Cell> + Clone {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let lowest = (bits != 0).then(|| Cell(bits.trailing_zeros() as u8));
            bits &= bits.wrapping_sub(1);
            lowest
        })
    }

    /// The cells for which `keep` holds.
    pub(crate) fn filter(self, keep: impl Fn(Cell) -> bool) -> Self {
        self.iter().filter(|&cell| keep(cell)).collect()
    }

    /// The cells that tie for the lowest rank.
    pub(crate) fn best_by<Rank: Ord>(self, rank: impl Fn(Cell) -> Rank) -> Self {
        match self.iter().map(&rank).min() {
            Some(best) => self.filter(|cell| rank(cell) == best),
            None => Self::EMPTY,
        }
    }

    /// This set, or `fallback` if it is empty.
    pub(crate) fn or(self, fallback: Self) -> Self {
        if self.is_empty() { fallback } else { self }
    }
}

impl From<Cell> for CellSet {
    fn from(cell: Cell) -> Self {
        Self(1 << cell.0)
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::EMPTY, |set, cell| set | cell)
    }
}

impl<T: Into<Self>> BitOr<T> for CellSet {
    type Output = Self;
    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<T: Into<Self>> BitOrAssign<T> for CellSet {
    fn bitor_assign(&mut self, other: T) {
        *self = *self | other;
    }
}

impl BitAnd for CellSet {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl<T: Into<Self>> Sub<T> for CellSet {
    type Output = Self;
    fn sub(self, other: T) -> Self {
        Self(self.0 & !other.into().0)
    }
}

/// One value for each cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PerCell<T>([T; MAX_CELLS]);

impl<T: Copy> PerCell<T> {
    pub fn filled(value: T) -> Self {
        Self([value; MAX_CELLS])
    }
}

impl<T> Index<Cell> for PerCell<T> {
    type Output = T;
    fn index(&self, cell: Cell) -> &T {
        &self.0[cell.index()]
    }
}

impl<T> IndexMut<Cell> for PerCell<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[cell.index()]
    }
}
