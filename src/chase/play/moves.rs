//! Moves as text: the keys round `S` that play them, such as `edxz`.

use super::round::Round;
use super::state::{Play, Refusal};
use crate::chase::rules::{Cell, Puzzle};
use crate::hex::Direction;

/// The most moves that [`replay`] reads.
pub const MAX_LEN: usize = 1000;

/// Why a text of moves cannot be played. Moves count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MovesError {
    #[error("there are too many moves: the limit is {MAX_LEN}")]
    TooMany,
    #[error("move {0} is not one of w, e, a, d, z and x")]
    NotAKey(usize),
    #[error("move {0} cannot be made: {1}")]
    Refused(usize, Refusal),
}

/// Plays a round from its start. The keys may be in either letter case.
pub fn replay(round: Round, keys: &str) -> Result<Play, MovesError> {
    let keys = keys.trim();
    if keys.chars().nth(MAX_LEN).is_some() {
        return Err(MovesError::TooMany);
    }
    let mut play = Play::new(round);
    for (key, number) in keys.chars().zip(1..) {
        let direction =
            Direction::from_key(key.to_ascii_lowercase()).ok_or(MovesError::NotAKey(number))?;
        let thief = play.position().thief;
        // No cell is linked to itself, so a way that leads nowhere is refused as any other.
        let cell = play.round().puzzle().map().follow(thief, direction).unwrap_or(thief);
        play.step(cell).map_err(|refusal| MovesError::Refused(number, refusal))?;
    }
    Ok(play)
}

/// The keys that lead the thief from his start through these cells.
pub fn keys(puzzle: &Puzzle, way: impl Iterator<Item = Cell>) -> String {
    let key = |from: &mut Cell, to| {
        puzzle.map().direction(std::mem::replace(from, to), to).map(Direction::key)
    };
    way.scan(puzzle.start().thief, key).collect()
}
