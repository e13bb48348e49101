//! What a match's screens know as they are laid out.

use super::update::Table;
use crate::planes::online::RemoteMatch;
use crate::screens::planes::arena::Arena;
use crate::screens::planes::cast::Cast;
use crate::screens::planes::describe;
use crate::screens::planes::prelude::*;
use crate::store::{KeptMatch, SaveFault};

/// The last word on a match's screen, before it is shown.
pub type Amend<'a> = &'a dyn Fn(&mut Arena, &mut Page);

pub struct Facts<'a> {
    pub table: &'a Table,
    pub driver: &'a dyn Driver,
    /// One of these two is the driver's.
    pub kept: Option<&'a KeptMatch>,
    pub room: Option<&'a RemoteMatch>,
    /// The seated side's.
    pub view: View,
    pub cast: Cast,
    pub opponent: Opponent,
    pub stage: Stage,
    pub save_fault: Option<SaveFault>,
}

impl<'a> Facts<'a> {
    pub fn new(table: &'a Table, kept: &'a KeptMatch, save_fault: Option<SaveFault>) -> Self {
        let cast = Cast::offline(kept.driver.opponent());
        Self { kept: Some(kept), ..Self::of(table, &kept.driver, cast, save_fault) }
    }

    pub fn of_room(table: &'a Table, room: &'a RemoteMatch, save_fault: Option<SaveFault>) -> Self {
        Self { room: Some(room), ..Self::of(table, room, Cast::of_room(room), save_fault) }
    }

    fn of(
        table: &'a Table,
        driver: &'a dyn Driver,
        cast: Cast,
        save_fault: Option<SaveFault>,
    ) -> Self {
        let (view, opponent, stage) = (driver.view(), driver.opponent(), driver.stage());
        Self { table, driver, kept: None, room: None, view, cast, opponent, stage, save_fault }
    }

    /// What kind of match it is, for the line under the title.
    pub fn heading(&self, cx: &Context) -> String {
        if let Some((rating, _)) = self.room.and_then(|room| room.rating(Side::Two)) {
            return cx.fill(Net::RatedAgainst, &[&rating]);
        }
        match self.room.map(|room| (room.state().watchers, room.state().code)) {
            None => cx.say(describe::opponent(self.opponent)[0]),
            Some((0, code)) => cx.fill(Net::Room, &[&code.spaced()]),
            Some((watchers, _)) => cx.fill(Net::Watchers, &[&watchers]),
        }
    }

    pub fn is_paused(&self) -> bool {
        self.kept.is_some_and(|kept| kept.driver.is_paused)
    }

    /// Whether the tutorial has ended with no win.
    pub fn has_failed_lesson(&self) -> bool {
        let is_lost =
            matches!(self.view.phase, Phase::Over(outcome) if outcome.winner == Side::Two);
        self.opponent == Opponent::Tutor && is_lost
    }

    /// Whether the seated side's own board is what there is to see.
    pub fn is_under_fire(&self) -> bool {
        match self.stage {
            Stage::Sighting(_) | Stage::Waiting => true,
            Stage::Watching(_) => self.view.phase == Phase::Turn(Side::Two),
            Stage::Landing => self.view.shots.last().is_some_and(|it| it.0 != self.view.side),
            _ => false,
        }
    }
}
