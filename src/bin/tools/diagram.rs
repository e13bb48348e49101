//! Pictures of a generated round: in characters for a terminal, and as SVG.

use std::io::{self, Write};

use hex_chase::chase::{Cell, Puzzle, Round};
use hex_chase::hex::Direction;

/// The thief's steps in the round's solution, each from one cell to the next.
pub fn solution_steps(round: &Round) -> impl Iterator<Item = (Cell, Cell)> {
    let solution = round.solution().into_iter();
    solution.scan(round.puzzle().start().thief, |from, at| {
        Some((std::mem::replace(from, at.thief), at.thief))
    })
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

/// The map with the solution's moves numbered, above a caption that needs no escaping.
pub fn svg(round: &Round, caption: &[String], out: &mut impl Write) -> io::Result<()> {
    const PITCH: f32 = 80.0;
    // The sides of a cell, clockwise from its top corner.
    const HEXAGON: &str = "l26 15 v30 l-26 15 -26 -15 v-30z";
    let (puzzle, map) = (round.puzzle(), round.puzzle().map());
    let steps: Vec<_> = solution_steps(round).collect();
    let centre = |cell| {
        let (x, y) = map.hex(cell).centre();
        ((300.0 + x * PITCH).round(), (260.0 + y * PITCH).round())
    };

    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="600" height="600" viewBox="0 0 600 600""#
    )?;
    writeln!(out, r#"  font-family="sans-serif" font-size="13" text-anchor="middle">"#)?;
    writeln!(out, r#"<rect width="600" height="600" fill="white"/>"#)?;
    for (a, b) in map.links() {
        let walked = steps.contains(&(a, b)) || steps.contains(&(b, a));
        let (colour, width) = if walked { ("#14897a", 12) } else { ("#b99a66", 7) };
        let ((x1, y1), (x2, y2)) = (centre(a), centre(b));
        writeln!(
            out,
            r#"<path d="M{x1} {y1} {x2} {y2}" stroke="{colour}" stroke-width="{width}"/>"#
        )?;
    }
    for cell in map.cells().iter() {
        let (x, y) = centre(cell);
        let top = y - 30.0;
        let (letter, fill) = mark(puzzle, cell).unwrap_or((' ', "#eef1fa"));
        let visits = (1..).zip(&steps).filter(|&(_, &(_, to))| to == cell);
        let numbers: Vec<String> = visits.map(|(number, _): (u8, _)| number.to_string()).collect();
        let label = format!("{letter} {}", numbers.join(","));
        writeln!(
            out,
            r##"<path d="M{x} {top} {HEXAGON}" fill="{fill}" stroke="#46557f" stroke-width="2"/>"##
        )?;
        if !label.trim().is_empty() {
            writeln!(
                out,
                r#"<text x="{x}" y="{y}" dy="6" font-size="17">{}</text>"#,
                label.trim()
            )?;
        }
    }
    for (y, line) in (535..).step_by(22).zip(caption) {
        writeln!(out, r#"<text x="300" y="{y}">{line}</text>"#)?;
    }
    writeln!(out, "</svg>")
}
