//! The exact solver of a build or a cut: each candidate is changed in turn, and the escape solved.

use super::solver::par;
use crate::chase::rules::{Bridge, Puzzle};

/// Returns each candidate whose change gives a sure escape, in ascending order and with its par.
pub fn answers(puzzle: &Puzzle) -> Vec<(Bridge, u16)> {
    let solved = |bridge| Some((bridge, par(puzzle.changed(bridge).rules(), puzzle.start)?));
    puzzle.candidates().into_iter().filter_map(solved).collect()
}
