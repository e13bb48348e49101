//! The stars that an escape earns.

use serde::{Deserialize, Serialize};

use crate::chase::play::{Coach, Play};

/// What a round has taken so far, over all its retries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Effort {
    /// An attempt counts from its first move.
    pub attempts: u32,
    /// By a hint, undo, the review or the solution.
    pub helped: bool,
}

impl Effort {
    /// Joins two notes of one round, of which either may be out of date.
    pub fn join(self, other: Self) -> Self {
        Self { attempts: self.attempts.max(other.attempts), helped: self.helped || other.helped }
    }
}

/// What the stars of an escape depend on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stars {
    /// As it stood at the escape. A later review takes no star away.
    pub effort: Effort,
    /// Whether a link made the first moves, which is no first attempt of the player's.
    pub head_start: bool,
    /// Whether a move gave up the sure escape.
    pub lucky: bool,
    pub over_par: bool,
}

impl Stars {
    pub fn of(escape: &Play, effort: Effort, head_start: bool) -> Self {
        let lucky = !Coach::new(escape.round().puzzle()).slips(escape).is_empty();
        let over_par = escape.moves().len() > escape.round().par().into();
        Self { effort, head_start, lucky, over_par }
    }

    pub fn count(self) -> u8 {
        if self.effort.helped {
            1
        } else if self.effort.attempts > 1 || self.head_start || self.lucky || self.over_par {
            2
        } else {
            3
        }
    }
}
