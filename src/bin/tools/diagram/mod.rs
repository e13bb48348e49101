//! Pictures of a round on the hexagon of radius 3: in characters for a terminal, and as SVG.

pub mod svg;

use hex_chase::chase::{Cell, Puzzle, Question};
use hex_chase::hex::Direction;

/// Returns what a question asks, in one line.
pub fn task(question: Question) -> &'static str {
    match question {
        Question::Escape => "Escape: lead the thief (T) to the exit (E) within par moves.",
        Question::Catch => {
            "Catch: move the guard (G) first. Step on the thief (T) or trap him within par moves."
        }
        Question::Build => {
            "Build: link two touching cells, so that the thief (T) surely reaches the exit (E)."
        }
        Question::Cut => {
            "Cut: remove one link of a ring, so that the thief (T) surely reaches the exit (E)."
        }
    }
}

/// Whether the guard of a catch, a build or a cut starts on the exit, whose letter then needs a place.
pub fn hides_exit(puzzle: &Puzzle) -> bool {
    !puzzle.question().is_escape() && puzzle.start().guard == puzzle.exit()
}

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
