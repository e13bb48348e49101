//! What is settled before a match.

use serde::{Deserialize, Serialize};

use super::ai::{Level, Temperament};
use super::rules::Side;

const ONLINE: &str = "online";

#[derive(Clone, Copy)]
pub struct Terms {
    pub opponent: Opponent,
    pub options: Options,
    /// It decides the AI's layout and breaks its ties.
    pub seed: u32,
    pub first: Side,
}

/// Who plays side two. It is stored as its level, as `"online"`, or for two players as null.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Option<String>", into = "Option<String>")]
pub enum Opponent {
    Ai(Level),
    /// The tutorial's. It plays as the beginner, from a fixed layout.
    Tutor,
    /// Someone at the same device.
    SecondPlayer,
    /// Someone at another device.
    Remote,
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
            Self::SecondPlayer | Self::Remote => None,
        }
    }
}

impl TryFrom<Option<String>> for Opponent {
    type Error = &'static str;

    fn try_from(name: Option<String>) -> Result<Self, Self::Error> {
        match name.as_deref() {
            None => Ok(Self::SecondPlayer),
            Some(ONLINE) => Ok(Self::Remote),
            Some(level) => level.parse().map(Self::Ai).or(Err("not a Level")),
        }
    }
}

impl From<Opponent> for Option<String> {
    fn from(opponent: Opponent) -> Self {
        let online = (opponent == Opponent::Remote).then(|| ONLINE.to_owned());
        opponent.level().map(|level| level.to_string()).or(online)
    }
}

impl Default for Options {
    fn default() -> Self {
        Self { temperament: Temperament::Analytical, learning: false, limit: 0, ticking: false }
    }
}
