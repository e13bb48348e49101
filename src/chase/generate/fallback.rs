//! The fixed round that ends a search which finds nothing. It keeps every promise that never
//! gives, against all three guards.

use crate::chase::grade::Grade;
use crate::chase::rules::{Difficulty, Puzzle, Setup};

#[rustfmt::skip]
const CELLS: &[[i32; 2]] = &[
    [1, -3], [0, -2], [1, -2], [-2, -1], [-1, -1], [0, -1], [1, -1], [-3, 0], [-2, 0], [-1, 0],
    [0, 0], [-3, 1], [-2, 1], [-1, 1], [0, 1], [-3, 2], [-2, 2], [-1, 2], [0, 2], [-2, 3],
];

#[rustfmt::skip]
const LINKS: &[[usize; 2]] = &[
    [0, 1], [1, 4], [1, 5], [2, 6], [3, 4], [3, 7], [3, 8], [4, 5], [4, 8], [5, 6], [6, 10],
    [7, 11], [8, 9], [8, 12], [9, 12], [9, 13], [10, 13], [10, 14], [11, 12], [11, 15],
    [12, 13], [12, 15], [12, 16], [13, 16], [13, 17], [15, 16], [16, 19], [17, 18], [17, 19],
];

pub fn puzzle(difficulty: Difficulty) -> (Puzzle, Grade) {
    let setup = Setup {
        difficulty,
        cells: CELLS.into(),
        links: LINKS.into(),
        thief: 7,
        guard: 14,
        exit: 6,
    };
    let puzzle = setup.validate().expect("the fixed round is valid");
    let grade = Grade::of(&puzzle);
    (puzzle, grade)
}
