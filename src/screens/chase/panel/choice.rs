//! What a player can ask of the start panel.

use crate::screens::chase::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Difficulty(Difficulty),
    Seed,
    Start,
    /// Go back to the round that waits.
    Resume,
    /// Go on along the trail, by way of the tutorial.
    Continue,
}

impl Message for Choice {
    fn pace(&self) -> Pace {
        if let Self::Difficulty(_) = self { Pace::Quick } else { Pace::Once }
    }
}
