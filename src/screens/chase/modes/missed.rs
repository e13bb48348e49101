//! The rounds that were missed in rated play come back, until each is solved with no hint.

use super::rated::Rated;
use super::rules::{InPlay, ModeRules};
use crate::screens::chase::dealer::Dealer;
use crate::screens::chase::prelude::*;
use crate::store::Slot;

pub const MODE: Mode = Mode::Missed;

pub struct Missed;

fn is_made_good(attempt: &Attempt) -> bool {
    attempt.stars().is_some_and(|stars| stars.no_hint)
}

impl ModeRules for Missed {
    fn slot(&self) -> Slot {
        Slot::PerMode
    }

    /// They come in turn, the oldest first. After the last one, rated play goes on.
    fn deal(&self, dealer: &mut Dealer, after: Option<&Attempt>, today: Day) -> Option<Attempt> {
        let history = &dealer.profile.get().deep_play;
        let missed = history.missed().filter_map(|it| RoundId::parse(&it.round));
        let is_other = |&round: &RoundId| Some(round) != after.map(Attempt::id);
        let in_turn = missed.clone().skip_while(is_other).chain(missed);
        match in_turn.filter(is_other).find_map(RoundId::checked_round) {
            Some(round) => Some(Attempt::new(MODE, round)),
            None => after.and_then(|_| Rated(None).deal(dealer, None, today)),
        }
    }

    fn record(&self, InPlay { attempt, dealer, .. }: InPlay, _: Standing) {
        if is_made_good(attempt) {
            dealer.profile.change(|it| it.deep_play.make_good(&attempt.id().to_string()));
        }
    }

    fn name(&self, at: InPlay) -> String {
        at.cx.say(Phrase::MissedRound)
    }

    fn news(&self, at: InPlay) -> Option<String> {
        let left = at.dealer.profile.get().deep_play.missed().count();
        let phrase =
            if is_made_good(at.attempt) { Phrase::MissedLeft } else { Phrase::MissedStays };
        Some(at.cx.fill(phrase, &[&left]))
    }
}
