//! The sheet that begins a streak, or goes on with one.

use super::prelude::*;
use super::state::Chase;
use crate::screens::storage::not_saving;
use crate::store::KeptRound;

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
        let (wins, today) = (chase.shelf.streak().and_then(|it| it.wins()), fx.today());
        let is_unfinished = |it: &KeptRound| it.waits && it.wins().is_some() && it.rating.is_none();
        chase.resume_or(
            &is_unfinished,
            |dealer| Some(dealer.for_streak(wins.unwrap_or(0), today)),
            fx,
        );
        Next::replace(TABLE)
    }
}
