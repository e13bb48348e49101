//! The sheet that begins a streak, or goes on with one.

use super::prelude::*;
use super::state::Chase;
use crate::screens::storage::not_saving;

pub struct StreakSheet;

#[derive(Clone, PartialEq)]
pub struct Go;

impl Message for Go {}

impl Screen for StreakSheet {
    type State = Chase;
    type Message = Go;

    fn view(&self, chase: &Chase, page: &mut Page) {
        let best = chase.dealer.profile.get().best_streak;
        let (figures, label) = match chase.shelf.streak().and_then(|it| it.wins()) {
            Some(wins) => (page.fill(Phrase::StreakLength, &[&wins, &best]), Phrase::ResumeStreak),
            None => (page.fill(Phrase::BestStreak, &[&best]), Phrase::StartStreak),
        };
        sheet(Phrase::Streak)
            .body([text(Phrase::StreakAbout).left(), text(figures).color(GOLD).left()])
            .body(not_saving(page, chase.saves.fault()))
            .buttons([button(label, Go).main()])
            .show(page);
    }

    fn update(&mut self, chase: &mut Chase, Go: Go, fx: &mut Effects) -> Next {
        chase.shelf.progress.refresh();
        let streak = chase.shelf.streak();
        let unfinished = streak.as_ref().filter(|it| it.rating.is_none());
        if unfinished.and_then(|it| chase.resume(it)).is_none() {
            let wins = streak.and_then(|it| it.wins()).unwrap_or(0);
            let deal = chase.dealer.for_streak(wins, fx.today());
            chase.start(deal, fx.now);
        }
        Next::replace(TABLE)
    }
}
