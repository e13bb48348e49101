//! Pictures of a round on the hexagon of radius 3: in characters for a terminal, and as SVG.

pub mod svg;

use hex_chase::chase::{Cell, Puzzle};
use hex_chase::hex::Direction;

/// The letter and colour of whatever starts on a cell.
fn mark(puzzle: &Puzzle, cell: Cell) -> Option<(char, &'static str)> {
    let marks = [
        (puzzle.start().thief, ('T', "#3fd6c0")),
        (puzzle.start().guard, ('G', "#f08573")),
        (puzzle.exit(), ('E', "#ffc857")),
    ];
    marks.into_iter().find(|&(marked, _)| marked == cell).map(|(_, mark)| mark)
}

/// The map in characters: `o` for a cell, and dashes and slashes for links.
pub fn text(puzzle: &Puzzle) -> String {
    let map = puzzle.map();
    // Touching cells are 4 columns apart in a row, and rows are 2 lines apart.
    let mut grid = [[' '; 25]; 13];
    for cell in map.cells().iter() {
        let hex = map.hex(cell);
        let (x, y) = ((4 * hex.q + 2 * hex.r + 12) as usize, (2 * hex.r + 6) as usize);
        let linked = |direction| map.follow(cell, direction).is_some();
        grid[y][x] = mark(puzzle, cell).map_or('o', |(letter, _)| letter);
        if linked(Direction::Right) {
            grid[y][x + 1..x + 4].fill('-');
        }
        if linked(Direction::DownLeft) {
            grid[y + 1][x - 1] = '/';
        }
        if linked(Direction::DownRight) {
            grid[y + 1][x + 1] = '\\';
        }
    }
    let lines = grid.map(|row| String::from_iter(row).trim_end().to_owned());
    lines.join("\n").trim_matches('\n').to_owned()
}
