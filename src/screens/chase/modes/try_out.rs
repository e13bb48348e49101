//! A player's own map is only tried out: it earns nothing, waits nowhere, and leads back to the editor.

use super::rules::{InPlay, ModeRules, WayOn};
use crate::screens::chase::dealer::Dealer;
use crate::screens::chase::prelude::*;
use crate::store::Slot;

pub struct TryOut;

pub fn attempt(round: Round) -> Attempt {
    Attempt::new(Mode::TryOut, round)
}

impl ModeRules for TryOut {
    fn slot(&self) -> Slot {
        Slot::Nowhere
    }

    fn earns_stars(&self) -> bool {
        false
    }

    fn deal(&self, _: &mut Dealer, _: Option<&Attempt>, _: Day) -> Option<Attempt> {
        None
    }

    fn waits(&self, _: &Attempt) -> bool {
        false
    }

    fn name(&self, at: InPlay) -> String {
        at.dealer.name_of_map(at.attempt.id()).unwrap_or(at.cx.say(Making::MyMap))
    }

    fn way_on(&self, _: InPlay) -> (Phrase, WayOn) {
        (Phrase::Edit, WayOn::Edit)
    }
}
