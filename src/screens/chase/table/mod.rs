//! The table: a round being played, and then its result.

mod acts;
mod facts;
mod hints;
mod result;
mod share;
mod sketching;
mod update;
mod view;

pub use self::acts::Act;
use self::facts::Facts;
pub use self::update::Table;
use super::state::Chase;
use crate::screens::chase::prelude::*;

impl Screen for Table {
    type State = Chase;
    type Message = Act;

    fn view(&self, chase: &Chase, page: &mut Page) {
        if let Some(at) = chase.rounds.in_play(page) {
            view::show(&Facts::new(self, chase, at, page), page);
        }
    }

    fn update(&mut self, chase: &mut Chase, act: Act, fx: &mut Effects) -> Next {
        // A sketch changes nothing that is stored.
        let play = chase.rounds.in_hand().map(|attempt| &attempt.play);
        if play.is_some_and(|play| sketching::update(&mut self.sketch, play, act, fx)) {
            return Next::Stay;
        }
        let next = self.carry_out(chase, act, fx);
        self.end_walk(&chase.rounds, fx);
        next.unwrap_or(Next::Stay)
    }

    fn tick(&mut self, chase: &mut Chase, _: f64, fx: &mut Effects) {
        if chase.rounds.catch_up() {
            self.follow_other_window(&chase.rounds, fx);
        }
        self.end_walk(&chase.rounds, fx);
    }

    fn detail(&self, chase: &Chase) -> String {
        chase.rounds.kept().and_then(|kept| serde_json::to_string(kept).ok()).unwrap_or_default()
    }

    fn close(&mut self, chase: &mut Chase, _: &Context) {
        chase.rounds.leave();
    }
}
