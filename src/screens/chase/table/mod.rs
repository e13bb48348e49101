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
use super::bookmark;
use super::modes;
use super::state::Chase;
use crate::screens::chase::prelude::*;
use crate::store::KeptRound;

impl Screen for Table {
    type State = Chase;
    type Message = Act;

    fn view(&self, chase: &Chase, page: &mut Page) {
        if let Some(deal) = chase.seats.table() {
            view::show(&Facts::new(self, chase, &*modes::rules(deal), page), page);
        }
    }

    fn update(&mut self, chase: &mut Chase, act: Act, fx: &mut Effects) -> Next {
        // A sketch changes nothing that is stored.
        let play = chase.seats.table().map(|deal| deal.attempt.play());
        if play.is_some_and(|play| sketching::update(&mut self.sketch, play, act, fx)) {
            return Next::Stay;
        }
        chase.shelf.progress.refresh();
        if self.catch_up(chase, fx) {
            return Next::Stay;
        }
        let next = self.carry_out(chase, act, fx);
        chase.report(fx);
        self.end_walk(chase, fx);
        next.unwrap_or(Next::Stay)
    }

    fn tick(&mut self, chase: &mut Chase, _: f64, fx: &mut Effects) {
        self.catch_up(chase, fx);
        self.end_walk(chase, fx);
    }

    fn detail(&self, chase: &Chase) -> String {
        let serial = chase.shelf.own.as_ref().map_or(0, |own| own.serial);
        let round = chase.seats.table().map(|deal| bookmark::pack(deal, &chase.dealer.ledger));
        bookmark::write(round.map(|round| KeptRound { serial, ..round }).as_ref())
    }

    fn close(&mut self, chase: &mut Chase, _: &Context) {
        chase.seats.resume(None);
    }
}
