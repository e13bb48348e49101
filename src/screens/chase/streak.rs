//! The sheet that begins a streak, or goes on with one.

use super::prelude::*;
use super::state::Chase;
use crate::screens::settings::not_saving;

pub struct StreakSheet;

#[derive(Clone, PartialEq)]
pub struct Go;

impl Message for Go {}

impl Screen for StreakSheet {
    type State = Chase;
    type Message = Go;

    fn view(&self, chase: &Chase, page: &mut Page) {
        let best = chase.dealer.profile.get().best_streak;
        let (figures, label) = match chase.seats.waiting_streak().and_then(Deal::streak) {
            Some(wins) => (page.fill(Phrase::StreakLength, &[&wins, &best]), Phrase::ResumeStreak),
            None => (page.fill(Phrase::BestStreak, &[&best]), Phrase::StartStreak),
        };
        sheet(Phrase::Streak)
            .body([text(Phrase::StreakAbout).left(), text(figures).color(GOLD).left()])
            .body(not_saving(&chase.dealer.profile))
            .buttons([button(label, Go).main()])
            .show(page);
    }

    fn update(
        &mut self,
        Chase { dealer, seats, .. }: &mut Chase,
        Go: Go,
        fx: &mut Effects,
    ) -> Next {
        match seats.waiting_streak() {
            Some(deal) if !deal.attempt.has_escaped() => {
                _ = seats.resume(deal.attempt.id(), fx.now)
            }
            won => seats.seat(dealer.for_streak(won.and_then(Deal::streak).unwrap_or(0)), fx.now),
        }
        Next::replace(TABLE)
    }
}
