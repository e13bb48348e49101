//! A plane's shape, and the 144 ways to put it on the board.

use std::fmt;
use std::sync::LazyLock;

use super::cell::{Cell, CellSet};
use super::named::named;

/// From head to tail, how far each row reaches to either side.
const REACH: [i8; 5] = [0, 2, 0, 0, 1];

named! {
    /// Where the head points, in clockwise order.
    Heading {
        Up = "up",
        Right = "right",
        Down = "down",
        Left = "left",
    }
}

impl Heading {
    /// So many cells ahead, as columns and rows.
    pub fn ahead(self, cells: i8) -> (i8, i8) {
        match self {
            Self::Up => (0, -cells),
            Self::Right => (cells, 0),
            Self::Down => (0, cells),
            Self::Left => (-cells, 0),
        }
    }

    pub fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }
}

/// A head and a heading. The rest of the plane may stick out over the board's edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pose {
    pub head: Cell,
    pub heading: Heading,
}

impl Pose {
    /// Those of its eleven cells that are on the board.
    pub fn cells(self) -> CellSet {
        let row = |(behind, reach): (i8, i8)| {
            let (x, y) = self.heading.ahead(-behind);
            (-reach..=reach).filter_map(move |aside| {
                let (dx, dy) = self.heading.clockwise().ahead(aside);
                self.head.shifted((x + dx, y + dy))
            })
        };
        (0..).zip(REACH).flat_map(row).collect()
    }

    /// The middle of its five by five square.
    pub fn centre(self) -> Option<Cell> {
        self.head.shifted(self.heading.ahead(-2))
    }
}

/// A plane that lies wholly on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Plane(u8);

static PLACEMENTS: LazyLock<Vec<(Pose, CellSet)>> = LazyLock::new(|| {
    let poses = |head| Heading::ALL.map(|heading| Pose { head, heading });
    let placed = CellSet::ALL.iter().flat_map(poses).map(|pose| (pose, pose.cells()));
    placed.filter(|(_, cells)| cells.len() == Plane::CELLS).collect()
});

impl Plane {
    pub const CELLS: usize = 11;
    /// The length of [`Self::all`].
    pub const COUNT: usize = 144;

    /// None if it would stick out.
    pub fn new(pose: Pose) -> Option<Self> {
        Self::all().find(|plane| plane.pose() == pose)
    }

    /// By head, row by row, and then by heading.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..PLACEMENTS.len() as u8).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn pose(self) -> Pose {
        PLACEMENTS[self.index()].0
    }

    pub fn head(self) -> Cell {
        self.pose().head
    }

    pub fn cells(self) -> CellSet {
        PLACEMENTS[self.index()].1
    }
}

/// As `C1:up`.
impl fmt::Display for Plane {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.head(), self.pose().heading)
    }
}
