//! What a round asks of the player. Whatever depends on his side or his aim is asked of this.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::cells::Cell;
use super::position::Position;
use super::turn::Outcome;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase", try_from = "String")]
pub enum Question {
    /// The player is the thief, and must reach the exit.
    #[default]
    Escape,
    /// The player is the guard, and must catch a perfect thief before dawn.
    Catch,
    /// The player adds one bridge, and then escapes.
    Build,
    /// The player removes one bridge, and then escapes.
    Cut,
}

impl Question {
    pub const ALL: [Self; 4] = [Self::Escape, Self::Catch, Self::Build, Self::Cut];
    /// These have the hard guard, no dice and no seeds.
    pub const BEYOND_ESCAPE: [Self; 3] = [Self::Catch, Self::Build, Self::Cut];
    /// In a catch, dawn comes so many moves after par.
    pub const SPARE_MOVES: usize = 4;

    pub fn is_escape(&self) -> bool {
        *self == Self::Escape
    }

    pub fn plays_guard(self) -> bool {
        self == Self::Catch
    }

    pub fn changes_a_bridge(self) -> bool {
        matches!(self, Self::Build | Self::Cut)
    }

    /// Returns the cell of the figure that the player moves.
    pub fn own_cell(self, at: Position) -> Cell {
        if self.plays_guard() { at.guard } else { at.thief }
    }

    /// Returns the cell of the figure that answers him.
    pub fn other_cell(self, at: Position) -> Cell {
        if self.plays_guard() { at.thief } else { at.guard }
    }

    pub fn is_solved_by(self, outcome: Outcome) -> bool {
        (outcome == Outcome::Escaped) != self.plays_guard()
    }
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["escape", "catch", "build", "cut"][*self as usize])
    }
}

/// A text that names no question.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a question: use escape, catch, build or cut (逃脱, 捉贼, 架桥, 拆桥)")]
pub struct UnknownQuestion(String);

impl FromStr for Question {
    type Err = UnknownQuestion;

    /// Takes the English name in any letter case, or the Chinese name.
    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match name.trim().to_ascii_lowercase().as_str() {
            "escape" | "逃脱" => Ok(Self::Escape),
            "catch" | "捉贼" => Ok(Self::Catch),
            "build" | "架桥" => Ok(Self::Build),
            "cut" | "拆桥" => Ok(Self::Cut),
            _ => Err(UnknownQuestion(name.chars().take(40).collect())),
        }
    }
}

impl TryFrom<String> for Question {
    type Error = UnknownQuestion;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        name.parse()
    }
}
