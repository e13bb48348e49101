//! Which screen each of the chase's places leads to, and what its address says.

use super::calendar::Calendar;
use super::daily::DailySheet;
use super::editor::Editor;
use super::fault::Fault;
use super::maps::{KeepSheet, MapList, MapSheet};
use super::more::MoreSheet;
use super::pack::PackSheet;
use super::panel::Panel;
use super::prelude::*;
use super::rated::RatedSheet;
use super::review::Review;
use super::rules::RulesSheet;
use super::state::Chase;
use super::streak::StreakSheet;
use super::table::Table;
use super::trail::{Ending, OldTrail, TrailScreen};
use crate::link::{self, Game};
use crate::screens::routes::{GameScreens, Visit};
use crate::screens::storage;
use crate::store::parse;
use crate::ui::FileNews;

impl GameScreens for Shared<Chase> {
    fn open(&self, name: &str, detail: &str, cx: &Context) -> Opened {
        let chase = &mut *self.borrow_mut();
        if ![TABLE, REVIEW].contains(&name) {
            chase.saves.profile.refresh();
            chase.saves.progress.refresh();
        }
        if [MAPS, MAP, EDITOR, KEEP].contains(&name) {
            chase.workshop.maps.refresh();
        }
        match name {
            PANEL => {
                chase.rounds.take_bookmark(parse(detail.as_bytes()).unwrap_or_default(), cx);
                Panel.on(self)
            }
            TABLE => Table::open(chase, detail, cx)?.on(self),
            REVIEW => Review::open(chase, detail, cx)?.on(self),
            DAILY => DailySheet(None).on(self),
            PAST_DAY => DailySheet(Some(Day::at_start_of(detail)?)).on(self),
            CALENDAR => Calendar(Day::at_start_of(detail).unwrap_or(cx.today())).on(self),
            TRAIL => TrailScreen(detail.parse().ok()).on(self),
            ENDING => Ending::open(chase, detail.parse().ok()?, cx)?.on(self),
            OLD_TRAIL => OldTrail.on(self),
            MORE => MoreSheet.on(self),
            RATED => RatedSheet.on(self),
            STREAK => StreakSheet.on(self),
            PACK if !chase.rounds.dealer.pack.rounds.is_empty() => {
                PackSheet(detail.parse().ok()).on(self)
            }
            MAPS => MapList.on(self),
            MAP => MapSheet::open(&chase.workshop, detail.parse().ok()?)?.on(self),
            EDITOR => Editor::open(&chase.workshop, detail).on(self),
            KEEP => KeepSheet::open(&chase.workshop)?.on(self),
            RULES => RulesSheet.on(self),
            STORAGE => storage::open(chase.saves.files()),
            _ => None,
        }
    }

    fn wants(&self, names: &[&str]) -> Option<String> {
        storage::wanted(STORAGE, self.borrow().saves.files(), names)
    }

    fn visit(&self, visit: &Visit, cx: &Context) -> Option<String> {
        let chase = &mut *self.borrow_mut();
        let followed = visit.link.as_ref().map_err(Clone::clone).and_then(|link| {
            // A later visit only comes back from the other game's program.
            if !std::mem::replace(&mut chase.is_visited, true) {
                chase.adopt_difficulty(link);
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
        if visit.is_return && chase.rounds.in_hand().is_some() {
            return None;
        }
        chase.rounds.open_named(play, cx);
        // A round that the player has not come for waits behind the panel.
        (!visit.is_return && game == Game::Chase).then(|| AT_THE_TABLE.to_owned())
    }

    /// A round that this tab has left behind the panel stays in the address, so that it can be copied.
    fn parameters(&self) -> Option<Vec<String>> {
        let chase = &*self.borrow();
        let difficulty = Some(chase.difficulty).filter(|&it| it != Difficulty::Easy);
        let of_panel = || Vec::from_iter(difficulty.map(|it| format!("difficulty={it}")));
        let of_round = chase.rounds.in_hand().and_then(|it| link::parameters(&it.play));
        (!chase.blames_address()).then(|| of_round.unwrap_or_else(of_panel))
    }

    fn take_file_news(&self, news: &FileNews) -> bool {
        self.borrow_mut().workshop.take_news(news)
    }

    fn take_in_import(&self) {
        self.borrow_mut().follow_stored_difficulty();
    }

    fn play(&self) -> Option<Play> {
        Some(self.borrow().rounds.in_hand()?.play.clone())
    }
}
