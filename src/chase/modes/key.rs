//! The name of a round together with what it is played for.

use serde::{Deserialize, Serialize};

use crate::chase::grade::Idea;
use crate::chase::play::RoundId;
use crate::day::Day;

/// What a round is played for. Each mode's rules are in a file of its own among the screens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    Free,
    /// A daily stays that of its date, whenever it is finished.
    Daily(Day),
    Streak,
    Tutorial,
    Trail,
    /// Rated play may practise one idea.
    Rated(Option<Idea>),
    /// A round that was missed in rated play has come back.
    Missed,
    /// The round has this place in a pack, counted from 0.
    Pack(usize),
    /// The player tries out a map of his own.
    TryOut,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoundKey {
    pub mode: Mode,
    pub round: RoundId,
}
