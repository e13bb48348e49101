//! The name of a round together with what it is played for.

use serde::{Deserialize, Serialize};

use super::topic::Topic;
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
    /// The first lesson of a question is opened from a round that asks it.
    Primer,
    Trail,
    /// Rated play may practise one question or one idea.
    Rated(Option<Topic>),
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
