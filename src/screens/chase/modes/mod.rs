//! The list of modes. Each says in its own file what it deals, allows and records.

pub mod daily;
pub mod free;
pub mod missed;
pub mod pack;
pub mod primer;
pub mod rated;
pub mod streak;
pub mod trail;
pub mod try_out;
pub mod tutorial;

mod rules;

pub use self::rules::{InPlay, ModeRules, WayOn};
use crate::screens::chase::dealer::Dealer;
use crate::screens::chase::prelude::*;

pub fn rules(mode: Mode) -> Box<dyn ModeRules> {
    match mode {
        Mode::Free => Box::new(free::Free),
        Mode::Daily(day) => Box::new(daily::OfDay(day)),
        Mode::Streak => Box::new(streak::Streak),
        Mode::Tutorial => Box::new(tutorial::Tutorial),
        Mode::Primer => Box::new(primer::Primer),
        Mode::Trail => Box::new(trail::OnTrail),
        Mode::Rated(topic) => Box::new(rated::Rated(topic)),
        Mode::Missed => Box::new(missed::Missed),
        Mode::Pack(place) => Box::new(pack::InPack(place)),
        Mode::TryOut => Box::new(try_out::TryOut),
    }
}

/// Returns the mode of a round that the player has named.
pub fn claim(round: RoundId, dealer: &Dealer, today: Day) -> Mode {
    daily::claim(round, today)
        .or_else(|| pack::claim(round, dealer))
        .or_else(|| trail::claim(round))
        .unwrap_or(free::MODE)
}

/// Whether a record hangs on how a round goes on.
pub fn is_at_stake(mode: Mode, standing: Standing) -> bool {
    standing.first_try == FirstTry::Open && rules(mode).counts_first_try()
}

impl InPlay<'_> {
    pub fn rules(self) -> Box<dyn ModeRules> {
        rules(self.attempt.mode)
    }

    pub fn is_at_stake(self) -> bool {
        is_at_stake(self.attempt.mode, self.attempt.standing)
    }
}
