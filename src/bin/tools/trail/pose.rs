//! Which way round a composed map is laid. That decides its code, and so its guard's dice.

use hex_chase::chase::{Brief, MapCode, Puzzle, Round, Setup};
use hex_chase::hex::Hex;

use crate::choice::symmetries;

/// The first of the twelve poses that meets the brief, and whose dice show the ideas.
pub fn telling(puzzle: &Puzzle, brief: &Brief) -> Option<MapCode> {
    let setup = Setup::of(puzzle);
    symmetries().find_map(|turned| {
        let cells = setup.cells.iter().map(|&[q, r]| turned(Hex::new(q, r)));
        let cells = cells.map(|hex| [hex.q, hex.r]).collect();
        let code = MapCode::of(&Setup { cells, ..setup.clone() }.validate().ok()?)?;
        let round = Round::of_code(code)?;
        (brief.is_met_by(round.puzzle()) && brief.is_shown_by(&round)).then_some(code)
    })
}
