//! What is settled before a match.

use serde::{Deserialize, Serialize};

use super::ai::{Level, Temperament};
use super::rules::Side;

#[derive(Clone, Copy)]
pub struct Terms {
    pub opponent: Opponent,
    pub options: Options,
    /// It decides the AI's layout and breaks its ties.
    pub seed: u32,
    pub first: Side,
}

/// Who plays side two. It is stored as its level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Option<Level>", into = "Option<Level>")]
pub enum Opponent {
    Ai(Level),
    /// The tutorial's. It plays as the beginner, from a fixed layout.
    Tutor,
    /// Someone at the same device.
    SecondPlayer,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    pub temperament: Temperament,
    /// Whether the AI leans on the player's habits.
    pub learning: bool,
    /// Seconds for each move, or 0 for no limit.
    pub limit: u8,
    /// Whether the clock shows seconds. Minutes let the screen rest while the player thinks.
    pub ticking: bool,
}

impl Opponent {
    /// None for a person.
    pub fn level(self) -> Option<Level> {
        match self {
            Self::Ai(level) => Some(level),
            Self::Tutor => Some(Level::Beginner),
            Self::SecondPlayer => None,
        }
    }
}

impl From<Option<Level>> for Opponent {
    fn from(level: Option<Level>) -> Self {
        level.map_or(Self::SecondPlayer, Self::Ai)
    }
}

impl From<Opponent> for Option<Level> {
    fn from(opponent: Opponent) -> Self {
        opponent.level()
    }
}

impl Default for Options {
    fn default() -> Self {
        Self { temperament: Temperament::Analytical, learning: false, limit: 0, ticking: false }
    }
}
