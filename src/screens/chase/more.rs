//! The sheet of everything that the first screen leaves out.

use super::modes::{streak, tutorial};
use super::prelude::*;
use super::state::Chase;
use crate::link::Game;

pub struct MoreSheet;

#[derive(Clone, PartialEq)]
pub struct OpenTutorial;

impl Message for OpenTutorial {}

impl Screen for MoreSheet {
    type State = Chase;
    type Message = OpenTutorial;

    fn view(&self, chase: &Chase, page: &mut Page) {
        let dealer = &chase.rounds.dealer;
        let streak = match streak::length(dealer) {
            Some(wins) => page.fill(Phrase::StreakOf, &[&wins]),
            None => page.say(Phrase::Streak),
        };
        // Each takes this sheet's place, so that Back leads straight to the first screen.
        sheet(Phrase::More)
            .buttons([
                button(Phrase::Trail, Next::replace(TRAIL)).caption(Phrase::TrailIs),
                button(Phrase::RatedPlay, Next::replace(RATED)).caption(Phrase::RatedPlayIs),
                button(streak, Next::replace(STREAK)).caption(Phrase::StreakIs),
                button(Phrase::Tutorial, OpenTutorial).caption(Phrase::TutorialIs),
                button(Phrase::Packs, Next::replace(PACKS)).caption(Phrase::PacksAre),
                button(Making::Editor, Next::replace(MAPS)).caption(Phrase::EditorIs),
                button(General::Planes, Next::replace(Game::Planes.name()))
                    .caption(Phrase::PlanesIs),
            ])
            .show(page);
    }

    fn update(&mut self, chase: &mut Chase, _: OpenTutorial, fx: &mut Effects) -> Next {
        chase.rounds.go_on(tutorial::MODE, fx);
        Next::replace(TABLE)
    }
}
