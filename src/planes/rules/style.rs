//! Automatic placing.

use super::cell::{Cell, SIDE};
use super::layout::Layout;
use super::named::named;
use crate::rng::Rng;

/// Sets placing apart from every other stream of random numbers.
const KEY: u64 = u64::from_be_bytes(*b"placing.");

named! {
    /// A kind of layout. Each has over a thousand, so to know the style is not to know the planes.
    Style {
        Balanced = "balanced",
        Scattered = "scattered",
        Clustered = "clustered",
        Edges = "edges",
    }
}

impl Style {
    pub fn admits(self, layout: Layout) -> bool {
        match self {
            Self::Balanced => (34..=42).contains(&spread(layout)),
            Self::Scattered => spread(layout) >= 46,
            Self::Clustered => spread(layout) <= 30,
            Self::Edges => layout.cells().iter().filter(is_on_edge).count() >= 8,
        }
    }

    /// One of its layouts, each as likely as the next.
    pub fn place(self, seed: u32) -> Layout {
        pick(seed, |layout| self.admits(layout))
    }
}

pub(in crate::planes) fn pick(seed: u32, admits: impl Fn(Layout) -> bool) -> Layout {
    let (all, mut rng) = (Layout::all(), Rng::keyed(&[KEY, seed.into()]));
    loop {
        let layout = all[rng.below(all.len())];
        if admits(layout) {
            return layout;
        }
    }
}

/// How far apart the planes are: the steps from each one's middle to the next, and so for the heads.
fn spread(layout: Layout) -> i8 {
    let round_trip = |[a, b, c]: [Cell; 3]| {
        let steps = |a: Cell, b: Cell| (a.column() - b.column()).abs() + (a.row() - b.row()).abs();
        steps(a, b) + steps(b, c) + steps(c, a)
    };
    let poses = layout.planes().map(|plane| plane.pose());
    round_trip(poses.map(|pose| pose.centre().unwrap_or(pose.head)))
        + round_trip(poses.map(|pose| pose.head))
}

fn is_on_edge(cell: &Cell) -> bool {
    [cell.column(), cell.row()].iter().any(|at| [0, SIDE - 1].contains(at))
}
