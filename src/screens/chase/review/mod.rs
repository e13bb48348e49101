//! The review of a finished round: its moves one by one, or those of the solution.

mod commentary;
mod state;
mod view;

use self::state::Go;
pub use self::state::Review;
use super::prelude::*;
use super::state::Chase;

impl Screen for Review {
    type State = Chase;
    type Message = Go;

    fn view(&self, chase: &Chase, page: &mut Page) {
        view::show(self, chase, page);
    }

    fn update(&mut self, chase: &mut Chase, go: Go, fx: &mut Effects) -> Next {
        self.go(go, fx);
        if go == Go::OtherLine && self.is_solution && self.pupil.is_none() {
            chase.rounds.record_setback(Setback::Hint, fx);
        }
        Next::Stay
    }

    fn tick(&mut self, _: &mut Chase, _: f64, fx: &mut Effects) {
        self.play_on(fx);
    }

    fn detail(&self, _: &Chase) -> String {
        if let Some(name) = &self.pupil {
            return format!("{} {} {name}", self.played.round().id(), moves::of(&self.played));
        }
        format!("{} {}", if self.is_solution { "solution" } else { "moves" }, self.turn)
    }
}
