//! The board's cells, and sets of them as bit boards.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

/// The board's width and height.
pub const SIDE: i8 = 10;

/// One of the hundred cells, from A1 at the top left to J10.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(u8);

impl Cell {
    pub const COUNT: usize = 100;

    /// Both count from 0. None off the board.
    pub const fn at(column: i8, row: i8) -> Option<Self> {
        if 0 <= column && column < SIDE && 0 <= row && row < SIDE {
            Some(Self((row * SIDE + column) as u8))
        } else {
            None
        }
    }

    /// Row by row from the top.
    pub fn from_index(index: usize) -> Option<Self> {
        (index < Self::COUNT).then_some(Self(index as u8))
    }

    /// Reads `c1`, `C1` or `C_1`.
    pub(in crate::planes) fn parse(text: &str) -> Option<Self> {
        let (letter, rest) = text.split_at_checked(1)?;
        let digits = rest.strip_prefix('_').unwrap_or(rest);
        let row: i8 = digits.parse().ok().filter(|_| !digits.starts_with(['+', '-']))?;
        Self::at(letter.as_bytes()[0].to_ascii_uppercase() as i8 - b'A' as i8, row - 1)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn column(self) -> i8 {
        self.0 as i8 % SIDE
    }

    pub const fn row(self) -> i8 {
        self.0 as i8 / SIDE
    }

    /// The cell so many columns right and rows down, if that is on the board.
    pub const fn shifted(self, (columns, rows): (i8, i8)) -> Option<Self> {
        Self::at(self.column() + columns, self.row() + rows)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'A' + self.column() as u8), self.row() + 1)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CellSet(u128);

impl CellSet {
    pub const ALL: Self = Self((1 << Cell::COUNT) - 1);

    pub fn with(self, cell: Cell) -> Self {
        Self(self.0 | 1 << cell.0)
    }

    pub fn without(self, cell: Cell) -> Self {
        Self(self.0 & !(1 << cell.0))
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.0 >> cell.0 & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Row by row from the top.
    pub fn iter(mut self) -> impl Iterator<Item = Cell> + Clone {
        std::iter::from_fn(move || {
            let first = Cell::from_index(self.0.trailing_zeros() as usize)?;
            self.0 &= self.0 - 1;
            Some(first)
        })
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::default(), Self::with)
    }
}

impl BitOr for CellSet {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for CellSet {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for CellSet {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
