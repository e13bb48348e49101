//! The sheet that begins a streak, or goes on with one.

use super::modes::streak;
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
        let best = chase.saves.profile.get().best_streak;
        let (figures, label) = match streak::length(&chase.rounds.dealer) {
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
        chase.rounds.go_on(streak::MODE, fx);
        Next::replace(TABLE)
    }
}
