//! The rounds that were missed in rated play come back, until each is solved with no hint.

use super::rules::{InPlay, ModeRules, WayOn};
use crate::screens::chase::dealer::Dealer;
use crate::screens::chase::prelude::*;
use crate::store::Slot;

pub const MODE: Mode = Mode::Missed;

pub struct Missed;

fn is_made_good(attempt: &Attempt) -> bool {
    attempt.stars().is_some_and(|stars| stars.no_hint)
}

/// The missed rounds come in turn, the oldest first.
fn next(dealer: &Dealer, after: Option<&Attempt>) -> Option<RoundId> {
    let history = &dealer.profile.get().rated;
    let missed = history.missed().filter_map(|it| RoundId::parse(&it.round));
    let is_other = |&round: &RoundId| Some(round) != after.map(Attempt::id);
    missed.clone().skip_while(is_other).chain(missed).find(is_other)
}

impl ModeRules for Missed {
    fn slot(&self) -> Slot {
        Slot::PerMode
    }

    fn deal(&self, dealer: &mut Dealer, after: Option<&Attempt>, _: Day) -> Option<Attempt> {
        Some(Attempt::new(MODE, next(dealer, after)?.checked_round()?))
    }

    fn record(&self, InPlay { attempt, dealer, .. }: InPlay, _: Standing) {
        if is_made_good(attempt) {
            dealer.profile.change(|it| it.rated.make_good(&attempt.id().to_string()));
        }
    }

    fn name(&self, at: InPlay) -> String {
        at.cx.say(Phrase::MissedRound)
    }

    fn news(&self, at: InPlay) -> Option<String> {
        let left = at.dealer.profile.get().rated.missed().count();
        let phrase =
            if is_made_good(at.attempt) { Phrase::MissedLeft } else { Phrase::MissedStays };
        Some(at.cx.fill(phrase, &[&left]))
    }

    fn way_on(&self, at: InPlay) -> (Phrase, WayOn) {
        match next(at.dealer, Some(at.attempt)) {
            Some(_) => at.next_in_list(),
            None => (Phrase::RatedPlay, WayOn::Open(Next::open(RATED))),
        }
    }
}
