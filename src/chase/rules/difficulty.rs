//! The three difficulties, and their names as people type them.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// How keenly the guard pursues, and how deep the rounds are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", try_from = "String")]
pub enum Difficulty {
    /// The guard closes in 60% of the time.
    #[default]
    Easy,
    /// The guard closes in 85% of the time.
    Normal,
    /// The guard always closes in.
    Hard,
}

impl Difficulty {
    /// All three, easiest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// The chance in percent that the guard takes a closer step when he could also side-step.
    pub const fn pursuit_percent(self) -> u8 {
        match self {
            Self::Easy => 60,
            Self::Normal => 85,
            Self::Hard => 100,
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        })
    }
}

/// A text that names no difficulty.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a difficulty: use easy, normal or hard (简单, 普通, 困难)")]
pub struct UnknownDifficulty(String);

impl FromStr for Difficulty {
    type Err = UnknownDifficulty;

    /// Takes the English name in any letter case, or the Chinese name.
    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match name.trim().to_ascii_lowercase().as_str() {
            "easy" | "简单" | "簡單" => Ok(Self::Easy),
            "normal" | "普通" => Ok(Self::Normal),
            "hard" | "困难" | "困難" => Ok(Self::Hard),
            _ => Err(UnknownDifficulty(name.chars().take(40).collect())),
        }
    }
}

impl TryFrom<String> for Difficulty {
    type Error = UnknownDifficulty;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        name.parse()
    }
}
