//! The planes that most matches here are played with.

use hex_chase::planes::{Answer, CellSet, Layout};

/// By seat.
pub const LAYOUTS: [&str; 2] = ["C1:up H1:up C6:up", "C2:up J4:right G10:down"];
/// The cells at which each seat finds the other's heads.
pub const WINNING: [[&str; 3]; 2] = [["C2", "J4", "G10"], ["C1", "H1", "C6"]];

/// The cells at which a seat misses.
pub fn misses(seat: usize) -> Vec<String> {
    let target: Layout = LAYOUTS[1 - seat].parse().unwrap();
    CellSet::ALL
        .iter()
        .filter(|&it| target.answer(it) == Answer::Miss)
        .map(|it| it.to_string())
        .collect()
}
