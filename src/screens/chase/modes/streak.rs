//! A streak is ever harder rounds, until the first miss.

use super::rules::{InPlay, ModeRules, WayOn};
use crate::screens::chase::dealer::Dealer;
use crate::screens::chase::prelude::*;
use crate::store::Slot;

pub const MODE: Mode = Mode::Streak;

pub struct Streak;

/// Returns the length of the streak that waits, if one does.
pub fn length(dealer: &Dealer) -> Option<u32> {
    let standing = dealer.latest(MODE).filter(|it| it.waits)?.standing;
    (!has_ended(standing)).then(|| standing.wins())
}

fn has_ended(standing: Standing) -> bool {
    standing.first_try == FirstTry::Missed
}

impl ModeRules for Streak {
    fn slot(&self) -> Slot {
        Slot::PerMode
    }

    fn counts_first_try(&self) -> bool {
        true
    }

    fn deal(&self, dealer: &mut Dealer, after: Option<&Attempt>, today: Day) -> Option<Attempt> {
        let wins =
            after.map(|it| it.standing).filter(|&it| !has_ended(it)).map_or(0, Standing::wins);
        let known = dealer.known(today);
        let round = dealer.built_in_deck.deal_for_streak(wins, &|it| known.contains(&it));
        let mut attempt = Attempt::new(MODE, round);
        attempt.standing.wins_before = wins;
        Some(attempt)
    }

    fn waits(&self, attempt: &Attempt) -> bool {
        !has_ended(attempt.standing)
    }

    fn record(&self, InPlay { attempt, dealer, .. }: InPlay, _: Standing) {
        let wins = attempt.standing.wins();
        if wins > dealer.profile.get().best_streak {
            dealer.profile.change(|it| it.best_streak = it.best_streak.max(wins));
        }
    }

    fn name(&self, at: InPlay) -> String {
        at.level()
    }

    fn shared_name(&self, InPlay { attempt, cx, .. }: InPlay) -> Option<String> {
        let is_over = has_ended(attempt.standing);
        let phrase = if is_over { Phrase::SharedStreakOver } else { Phrase::StreakOf };
        Some(cx.fill(phrase, &[&attempt.standing.wins()]))
    }

    fn score(&self, InPlay { attempt, dealer, cx }: InPlay) -> Option<String> {
        let is_over = has_ended(attempt.standing);
        let phrase = if is_over { Phrase::StreakOver } else { Phrase::StreakLength };
        Some(cx.fill(phrase, &[&attempt.standing.wins(), &dealer.profile.get().best_streak]))
    }

    fn way_on(&self, at: InPlay) -> (Phrase, WayOn) {
        let is_over = has_ended(at.attempt.standing);
        (if is_over { Phrase::StartStreak } else { Phrase::NextRound }, WayOn::Deal)
    }
}
