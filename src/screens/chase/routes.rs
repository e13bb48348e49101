//! Which screen each of the chase's places leads to, and what its address says.

use super::bookmark;
use super::daily::DailySheet;
use super::fault::Fault;
use super::panel::Panel;
use super::prelude::*;
use super::review::Review;
use super::rules::RulesSheet;
use super::state::Chase;
use super::streak::StreakSheet;
use super::table::Table;
use crate::link::{self, Game};
use crate::screens::routes::{GameScreens, Visit};
use crate::screens::storage;

impl GameScreens for Shared<Chase> {
    fn open(&self, name: &str, detail: &str, cx: &Context) -> Opened {
        let chase = &mut *self.borrow_mut();
        if ![TABLE, REVIEW].contains(&name) {
            chase.dealer.profile.refresh();
        }
        match name {
            PANEL => Panel::open(chase, detail).on(self),
            TABLE => Table::open(chase, detail, cx)?.on(self),
            REVIEW => Review::open(chase, detail)?.on(self),
            DAILY => DailySheet.on(self),
            STREAK => StreakSheet.on(self),
            RULES => RulesSheet.on(self),
            STORAGE => storage::open(&chase.dealer.profile),
            _ => None,
        }
    }

    fn wants(&self, names: &[&str]) -> Option<String> {
        storage::wanted(STORAGE, &self.borrow().dealer.profile, names)
    }

    fn visit(&self, visit: &Visit, cx: &Context) -> Option<String> {
        let chase = &mut *self.borrow_mut();
        let followed = visit.link.as_ref().map_err(Clone::clone).and_then(|link| {
            // A later visit only comes back from the other game's program.
            if !std::mem::replace(&mut chase.is_visited, true) {
                chase.dealer.adopt_difficulty(link);
            }
            Ok((link.play()?, link.game()?))
        });
        let (play, game) = match followed {
            Ok((play, game)) => (play?, game),
            Err(fault) => {
                chase.fault = Some(Fault::Link(fault));
                return Some(PANEL.to_owned());
            }
        };
        if chase.seats.find(play.round().id()).is_some() && visit.is_return {
            return None;
        }
        // The link's round waits behind the panel, unless it is what the player has come for.
        let deal = Deal::named(play, cx.today());
        if visit.is_return || game == Game::Planes {
            chase.seats.put_aside(deal);
            return None;
        }
        Some(format!("{AT_THE_TABLE} {}", bookmark::write(&deal, &chase.dealer)))
    }

    /// A round that waits behind the panel stays in the address, so that it can be copied.
    fn parameters(&self) -> Option<Vec<String>> {
        let chase = &*self.borrow();
        let deal = chase.seats.table().or(chase.seats.waiting());
        let difficulty = Some(chase.dealer.difficulty).filter(|&it| it != Difficulty::Easy);
        let of_panel = || Vec::from_iter(difficulty.map(|it| format!("difficulty={it}")));
        let of_round = deal.and_then(|deal| link::parameters(deal.attempt.play()));
        (!chase.blames_address()).then(|| of_round.unwrap_or_else(of_panel))
    }

    fn play(&self) -> Option<Play> {
        Some(self.borrow().seats.table()?.attempt.play().clone())
    }
}
