//! Where the cells of a map lie in a drawing, and what is written on them.

use std::f32::consts::TAU;

use crate::chase::{Cell, Map, Puzzle};
use crate::ui::Point;

/// A hexagon is so much longer from tip to tip than from side to side.
pub const TIP_TO_TIP: f32 = 1.1547;

/// Where each cell lies from the middle of its map, with touching cells 1 apart.
pub struct Centres {
    points: Vec<Point>,
    /// From the middle of the leftmost cell to that of the rightmost one.
    pub width: f32,
    /// From the middle of the top row to that of the bottom one.
    pub height: f32,
}

impl Centres {
    pub fn of(puzzle: &Puzzle) -> Self {
        let map = puzzle.map();
        let centres: Vec<_> = map.cells().iter().map(|cell| map.hex(cell).centre()).collect();
        let span = |along: fn(&(f32, f32)) -> f32| {
            let values = centres.iter().map(along);
            (values.clone().fold(f32::MAX, f32::min), values.fold(f32::MIN, f32::max))
        };
        let (left, right) = span(|it| it.0);
        let (top, bottom) = span(|it| it.1);
        let middle = Point::new(left.midpoint(right), top.midpoint(bottom));
        let points = centres.iter().map(|&(x, y)| Point::new(x, y) - middle).collect();
        Self { points, width: right - left, height: bottom - top }
    }

    pub fn at(&self, cell: Cell) -> Point {
        self.points[cell.index()]
    }
}

/// Returns the corners of a cell that is so wide from side to side.
pub fn hexagon(centre: Point, width: f32) -> [Point; 6] {
    let radius = width * TIP_TO_TIP / 2.0;
    let angles = [0.0, 1.0, 2.0, 3.0, 4.0, 5.0].map(|corner| corner * TAU / 6.0);
    angles.map(|it| centre + Point::new(it.sin(), it.cos()) * radius)
}

/// Returns the numbers of the steps that end on a cell, such as `2,4`.
pub fn visits(steps: &[Cell], cell: Cell) -> String {
    let numbers = (1..).zip(steps).filter(|&(_, &step)| step == cell);
    numbers.map(|(number, _): (usize, _)| number.to_string()).collect::<Vec<_>>().join(",")
}

/// Returns a label such as `c4`, which is the fourth cell of the third row. With both a letter and
/// a digit, it is neither a figure's initial nor the number of a step.
pub fn label(map: &Map, cell: Cell) -> String {
    let hex = map.hex(cell);
    let hexes = map.cells().iter().map(|it| map.hex(it));
    let top = hexes.clone().map(|it| it.r).min().unwrap_or(hex.r);
    let row = char::from(b'a' + (hex.r - top) as u8);
    let place = hexes.filter(|it| it.r == hex.r && it.q <= hex.q).count();
    format!("{row}{place}")
}

/// Whether a way crosses a bridge, in either direction.
pub fn crosses(way: &[Cell], [a, b]: [Cell; 2]) -> bool {
    way.windows(2).any(|step| step == [a, b] || step == [b, a])
}
