//! The ideas of a catch: what the guard must do where plain chasing fails.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::chase::rules::{Position, Replies};
use crate::chase::solve::Hunt;

/// A position has at most one of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tactic {
    /// A best move steps closer, but another closer step gives up the forced catch.
    Herd,
    /// No best move steps closer, and one keeps the distance.
    Wait,
    /// Every best move steps away.
    Retreat,
}

impl Tactic {
    pub const ALL: [Self; 3] = [Self::Herd, Self::Wait, Self::Retreat];

    /// Returns the idea of a position that has this par, with the guard to move.
    pub(crate) fn of(hunt: &Hunt<'_>, at: Position, par: usize) -> Option<Self> {
        let best = hunt.moves_within(at, par);
        let (closer, level) = Replies::by_kind(hunt.rules().map, at);
        if !(best & closer).is_empty() {
            let giving_up = closer - hunt.moves_within(at, usize::MAX);
            (!giving_up.is_empty()).then_some(Self::Herd)
        } else if (best & level).is_empty() {
            Some(Self::Retreat)
        } else {
            Some(Self::Wait)
        }
    }

    /// Returns the idea of each turn of a main line.
    pub(crate) fn along(hunt: &Hunt<'_>, main_line: &[Position]) -> Vec<Option<Self>> {
        let pars = (1..main_line.len()).rev();
        main_line.iter().zip(pars).map(|(&at, par)| Self::of(hunt, at, par)).collect()
    }
}

impl fmt::Display for Tactic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["herd", "wait", "retreat"][*self as usize])
    }
}
