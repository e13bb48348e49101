//! Free play is the design's game: random rounds of one difficulty, and any round that is named.

use super::rules::{InPlay, ModeRules, WayOn};
use crate::screens::chase::dealer::Dealer;
use crate::screens::chase::prelude::*;
use crate::store::Slot;

pub const MODE: Mode = Mode::Free;

pub struct Free;

pub fn at_random(dealer: &mut Dealer, difficulty: Difficulty, today: Day) -> Round {
    let reserved = dealer.reserved(today);
    let just_played = match dealer.progress.get().rounds().next().map(|it| it.round) {
        Some(RoundId::Seeded(seed, _)) => Some(seed),
        _ => None,
    };
    dealer.deck.deal(difficulty, just_played, &|it| reserved.contains(&it))
}

impl ModeRules for Free {
    fn slot(&self) -> Slot {
        Slot::Passing
    }

    /// A catch, a build or a cut is followed by another.
    fn deal(&self, dealer: &mut Dealer, after: Option<&Attempt>, today: Day) -> Option<Attempt> {
        let puzzle = after?.play.round().puzzle();
        let alike = Some(puzzle.question()).filter(|it| !it.is_escape()).and_then(|question| {
            let known = dealer.known(today);
            dealer.built_in_deck.deal_question(question, &|it| known.contains(&it))
        });
        Some(Attempt::new(
            MODE,
            alike.unwrap_or_else(|| at_random(dealer, puzzle.difficulty(), today)),
        ))
    }

    fn name(&self, at: InPlay) -> String {
        match at.attempt.id() {
            RoundId::Mapped(code) if code.question().is_escape() => at.cx.say(Phrase::SharedMap),
            _ => at.kind(),
        }
    }

    fn way_on(&self, at: InPlay) -> (Phrase, WayOn) {
        (if at.attempt.is_solved() { Phrase::PlayAgain } else { Phrase::NewRound }, WayOn::Deal)
    }
}
