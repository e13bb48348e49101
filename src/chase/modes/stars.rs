//! The stars of a solution: one for solving, one for keeping within par, and one for needing no hint.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stars {
    pub within_par: bool,
    pub no_hint: bool,
}

impl Stars {
    /// Returns whether each of the three was earned.
    pub fn each(self) -> [bool; 3] {
        [true, self.within_par, self.no_hint]
    }

    pub fn count(self) -> u8 {
        self.each().into_iter().map(u8::from).sum()
    }
}
