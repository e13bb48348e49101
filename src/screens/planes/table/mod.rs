//! A match on the screen. All of it is drawn from the seated side's view alone.

mod battle;
mod boards;
mod cover;
mod facts;
mod placing;
mod resign;
mod sketching;
mod status;
mod update;

use self::facts::Amend;
pub use self::facts::Facts;
pub use self::resign::ResignSheet;
pub use self::status::timed;
pub use self::update::{Act, RoomAct, Table};
use super::state::Planes;
use crate::screens::planes::prelude::*;
use crate::store::KeptMatch;

pub fn show(facts: &Facts, page: &mut Page, amend: Amend) {
    match facts.stage {
        Stage::Cover => cover::show(facts, page),
        Stage::Placing => placing::show(facts, page, amend),
        _ => battle::show(facts, page, amend),
    }
    sketching::draw_carried(facts.table, page);
}

impl Screen for Table {
    type State = Planes;
    type Message = Act;

    fn view(&self, planes: &Planes, page: &mut Page) {
        if let Some(current) = &planes.current {
            show(&Facts::new(self, current, planes.save_fault()), page, &|_, _| {});
            page.wake_at(current.driver.time_left().map(|left| page.now + left));
        }
    }

    fn update(&mut self, planes: &mut Planes, act: Act, fx: &mut Effects) -> Next {
        let Some(current) = &mut planes.current else { return Next::Stay };
        if act == Act::Rematch {
            let Terms { opponent, first, .. } = current.driver.terms();
            planes.begin(opponent, if opponent == Opponent::Tutor { first } else { first.other() });
            return Next::open(TABLE);
        }
        if let Some(act) = self.follow_drag(&mut current.driver, act, fx.gesture) {
            let commits = matches!(act, Act::Pick(_) | Act::Confirm | Act::Resign);
            if commits && current.catch_up(&planes.logbook) {
                *self = Self::default();
                fx.sound(Cue::REFUSAL);
            } else {
                (current.went_on, current.driver.is_paused) = (false, false);
                self.act(&mut current.driver, act, planes.rng.next_u32(), fx);
                current.save_changes(&planes.logbook, fx.utc, fx.today());
            }
        }
        Next::Stay
    }

    fn tick(&mut self, planes: &mut Planes, seconds: f64, fx: &mut Effects) {
        if let Some(current) = &mut planes.current {
            self.pass_time(&mut current.driver, seconds, fx);
            current.save_changes(&planes.logbook, fx.utc, fx.today());
        }
    }

    fn detail(&self, planes: &Planes) -> String {
        planes.current.as_ref().map(KeptMatch::bookmark).unwrap_or_default()
    }

    /// So that the clock is saved too.
    fn close(&mut self, Planes { current, logbook, .. }: &mut Planes, cx: &Context) {
        if let Some(current) = current.as_mut().filter(|it| !it.driver.is_over()) {
            self.put_pencil_down(&mut current.driver);
            if current.id().is_some() {
                current.save(logbook, cx.utc, cx.today());
            }
        }
    }
}
