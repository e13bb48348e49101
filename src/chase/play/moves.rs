//! Moves as text: the keys round `S` that play them, such as `edxz`. A changed bridge comes first,
//! as the number of a cell and the key of its side, such as `12d`.

use super::game::Refusal;
use super::round::Round;
use super::state::Play;
use crate::chase::rules::{Bridge, Cell, Map, Puzzle};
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
    #[error("the moves do not begin with a bridge that can be changed")]
    NoBridge,
}

/// Plays a round from its start. The keys may be in either letter case.
pub fn replay(round: Round, keys: &str) -> Result<Play, MovesError> {
    let mut keys = keys.trim();
    let mut play = Play::new(round);
    if play.awaits_bridge() && !keys.is_empty() {
        let (bridge, rest) =
            leading_bridge(play.puzzle().map(), keys).ok_or(MovesError::NoBridge)?;
        play.change(bridge).or(Err(MovesError::NoBridge))?;
        keys = rest;
    }
    if keys.chars().nth(MAX_LEN).is_some() {
        return Err(MovesError::TooMany);
    }
    for (key, number) in keys.chars().zip(1..) {
        let direction =
            Direction::from_key(key.to_ascii_lowercase()).ok_or(MovesError::NotAKey(number))?;
        let from = play.own_cell();
        // No cell is linked to itself, so a way that leads nowhere is refused as any other.
        let cell = play.puzzle().map().follow(from, direction).unwrap_or(from);
        play.step(cell).map_err(|refusal| MovesError::Refused(number, refusal))?;
    }
    Ok(play)
}

/// Returns the bridge that a text begins with, and the rest of the text.
fn leading_bridge<'t>(map: &Map, text: &'t str) -> Option<(Bridge, &'t str)> {
    let (number, keys) = text.split_at(text.find(|c: char| !c.is_ascii_digit())?);
    let from = map.cells().iter().nth(number.parse().ok()?)?;
    let mut keys = keys.chars();
    let side = Direction::from_key(keys.next()?.to_ascii_lowercase())?;
    let to = map.cells().iter().find(|&to| map.direction(from, to) == Some(side))?;
    Some((Bridge::between(from, to), keys.as_str()))
}

/// Returns what [`replay`] reads as this play, less any moves beyond the limit.
pub fn of(play: &Play) -> String {
    let bridge = play.bridge().and_then(|bridge| {
        let [from, to] = bridge.ends();
        Some(format!("{}{}", from.index(), play.puzzle().map().direction(from, to)?.key()))
    });
    bridge.unwrap_or_default() + &keys(play.puzzle(), play.moves().iter().copied().take(MAX_LEN))
}

/// The keys that lead the player's figure from his start through these cells.
pub fn keys(puzzle: &Puzzle, way: impl Iterator<Item = Cell>) -> String {
    let key = |from: &mut Cell, to| {
        puzzle.map().direction(std::mem::replace(from, to), to).map(Direction::key)
    };
    way.scan(puzzle.question().own_cell(puzzle.start()), key).collect()
}

/// Returns how many moves a text of [`of`] holds. A changed bridge is none.
pub fn count(text: &str) -> usize {
    let keys = text.trim_start_matches(|it: char| it.is_ascii_digit());
    keys.len().saturating_sub((keys != text).into())
}
