//! The eight ways to turn and mirror the board. Each takes layouts to layouts.

use super::cell::{Cell, SIDE};
use super::chart::{Chart, Shot};
use super::layout::Answer;
use super::plane::Plane;

/// It mirrors the columns, then the rows, and then swaps the two, as far as its three bits say.
#[derive(Clone, Copy)]
pub struct Symmetry(usize);

impl Symmetry {
    pub const COUNT: usize = 8;

    pub fn nth(index: usize) -> Self {
        Self(index % Self::COUNT)
    }

    pub fn inverse(self) -> Self {
        // After a swap, the two mirrors have changed places.
        Self([0, 1, 2, 3, 4, 6, 5, 7][self.0])
    }

    pub fn cell(self, cell: Cell) -> Cell {
        let mirrored = |bit: usize, at: i8| if self.0 & bit == 0 { at } else { SIDE - 1 - at };
        let (x, y) = (mirrored(1, cell.column()), mirrored(2, cell.row()));
        let image = if self.0 & 4 == 0 { Cell::at(x, y) } else { Cell::at(y, x) };
        image.expect("the board is square")
    }

    pub fn plane(self, plane: Plane) -> Plane {
        let cells = plane.cells().iter().map(|cell| self.cell(cell)).collect();
        Plane::all().find(|image| image.cells() == cells).expect("a plane is its own mirror image")
    }

    pub fn chart(self, chart: &Chart) -> Chart {
        let image = |&Shot { cell, answer }: &Shot| Shot {
            cell: self.cell(cell),
            answer: match answer {
                Answer::Destroyed(plane) => Answer::Destroyed(self.plane(plane)),
                other => other,
            },
        };
        Chart { shots: chart.shots().iter().map(image).collect() }
    }
}
