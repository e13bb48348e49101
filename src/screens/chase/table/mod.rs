//! The table: a round being played, and then its result.

mod facts;
mod result;
mod share;
mod update;
mod view;

use self::facts::Facts;
pub use self::update::{Act, Table};
use super::bookmark;
use super::modes;
use super::state::Chase;
use crate::screens::chase::prelude::*;

impl Screen for Table {
    type State = Chase;
    type Message = Act;

    fn view(&self, chase: &Chase, page: &mut Page) {
        if let Some(deal) = chase.seats.table() {
            view::show(&Facts::new(self, chase, &*modes::rules(deal), page), page);
        }
    }

    fn update(&mut self, chase: &mut Chase, act: Act, fx: &mut Effects) -> Next {
        let next = self.carry_out(chase, act, fx);
        chase.report();
        next.unwrap_or(Next::Stay)
    }

    fn detail(&self, chase: &Chase) -> String {
        chase.seats.table().map(|deal| bookmark::write(deal, &chase.dealer)).unwrap_or_default()
    }

    fn close(&mut self, chase: &mut Chase, _: &Context) {
        chase.seats.leave_table();
    }
}
