//! Rated play deals rounds near the player's rating, and rates the first attempt at each.

use super::rules::{InPlay, ModeRules, WayOn};
use crate::screens::chase::dealer::Dealer;
use crate::screens::chase::describe;
use crate::screens::chase::prelude::*;
use crate::store::Slot;

/// It holds the topic that is practised, if any.
pub struct Rated(pub Option<Topic>);

pub fn mode(topic: Option<Topic>) -> Mode {
    Mode::Rated(topic)
}

impl ModeRules for Rated {
    fn slot(&self) -> Slot {
        Slot::PerMode
    }

    fn counts_first_try(&self) -> bool {
        true
    }

    fn deal(&self, dealer: &mut Dealer, _: Option<&Attempt>, today: Day) -> Option<Attempt> {
        let known = dealer.known(today);
        let history = &dealer.profile.get().rated;
        let is_barred =
            |it: RoundId| known.contains(&it) || history.recent(&it.to_string()).is_some();
        Some(Attempt::new(
            mode(self.0),
            dealer.built_in_deck.deal_rated(history, self.0, &is_barred),
        ))
    }

    fn record(&self, InPlay { attempt, dealer, cx }: InPlay, before: Standing) {
        if attempt.standing.first_try == before.first_try {
            return;
        }
        let round = attempt.id().to_string();
        let puzzle = attempt.play.round().puzzle();
        dealer.profile.change(|profile| {
            let history = &mut profile.rated;
            // Another device may have rated it already.
            if history.recent(&round).is_none() {
                history.note(&FirstAttempt {
                    serial: history.next_serial(cx.utc),
                    round,
                    // A later release may have dropped a waiting round from its catalogue.
                    rating: rating_of(attempt.id()).unwrap_or(history.rating() as u16),
                    ask: puzzle.question(),
                    ideas: if puzzle.question().is_escape() {
                        Depth::of(puzzle).ideas
                    } else {
                        Vec::new()
                    },
                    won: attempt.standing.first_try == FirstTry::Won,
                    made_good: false,
                });
            }
        });
    }

    fn name(&self, at: InPlay) -> String {
        match self.0 {
            Some(topic) => at.cx.fill(Phrase::PracticeOf, &[&describe::topic(&at.cx, topic)]),
            None => at.cx.say(Phrase::RatedPlay),
        }
    }

    fn score(&self, InPlay { attempt, dealer, cx }: InPlay) -> Option<String> {
        let history = &dealer.profile.get().rated;
        let Some(place) = history.recent(&attempt.id().to_string()) else {
            return Some(cx.fill(Phrase::YourRating, &[&history.rating()]));
        };
        let ratings = history.ratings();
        let change = format!("{:+}", ratings[place + 1] - ratings[place]);
        let phrase =
            if history.attempts()[place].won { Phrase::RatedWin } else { Phrase::RatedMiss };
        Some(cx.fill(phrase, &[&ratings[place + 1], &change]))
    }

    fn is_first_of_its_question(&self, at: InPlay) -> bool {
        let topic = Topic::Question(at.attempt.play.question());
        let (_, rounds) = at.dealer.profile.get().rated.score(topic);
        rounds == 0
    }

    fn way_on(&self, _: InPlay) -> (Phrase, WayOn) {
        (Phrase::NextRound, WayOn::Deal)
    }
}
