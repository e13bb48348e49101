//! Which screen each of the chase's places leads to, and what its address says.

use super::calendar::Calendar;
use super::daily::DailySheet;
use super::editor::Editor;
use super::fault::Fault;
use super::maps::{KeepSheet, MapList, MapSheet};
use super::more::MoreSheet;
use super::packs::{AddSheet, HandInSheet, PackList, PackSheet};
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
use crate::screens::of_pack::{HAND_IN, PUPILS_REVIEW, PackScreen};
use crate::screens::routes::{GameScreens, Visit};
use crate::screens::storage;
use crate::store::parse;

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
        let packs = chase.saves.packs.clone();
        if [PACKS, PACK, HAND_IN, ADD_TO_PACK].contains(&name) {
            packs.refresh();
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
            PACKS => PackList.on(self),
            PACK => PackSheet.on(detail.parse().unwrap_or(packs.get().last), &packs, self),
            HAND_IN => HandInSheet::open(chase).on(detail.parse().ok()?, &packs, self),
            ADD_TO_PACK => AddSheet(RoundId::parse(detail)?).on(self),
            PUPILS_REVIEW => Review::of_pupil(detail, cx)?.on(self),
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
            Ok((Some(play), game)) => (play, game),
            no_round => {
                let outcome =
                    visit_pack(chase, visit).or(no_round.err().map(Fault::Link).map(Err))?;
                chase.fault = outcome.err();
                return Some(if chase.fault.is_some() { PANEL } else { AT_THE_PACK }.to_owned());
            }
        };
        if visit.is_return() && chase.rounds.in_hand().is_some() {
            return None;
        }
        chase.rounds.open_named(play, cx);
        // A round that the player has not come for waits behind the panel.
        (!visit.is_return() && game == Game::Chase).then(|| AT_THE_TABLE.to_owned())
    }

    /// A round that this tab has left behind the panel stays in the address, so that it can be copied.
    /// On a pack's sheet, the address is that pack's link.
    fn parameters(&self, place: &str) -> Option<Vec<String>> {
        let chase = &*self.borrow();
        if let Some(pack) = pack_at(place).and_then(|id| chase.pack_parameter(id)) {
            return Some(vec![pack]);
        }
        let difficulty = Some(chase.difficulty).filter(|&it| it != Difficulty::Easy);
        let of_panel = || Vec::from_iter(difficulty.map(|it| format!("difficulty={it}")));
        let of_round = chase.rounds.in_hand().and_then(|it| link::parameters(&it.play));
        (!chase.blames_address()).then(|| of_round.unwrap_or_else(of_panel))
    }

    fn take_in_import(&self) {
        self.borrow_mut().follow_stored_difficulty();
    }

    fn play(&self) -> Option<Play> {
        Some(self.borrow().rounds.in_hand()?.play.clone())
    }
}

/// Returns the id of the pack whose sheet a place is.
fn pack_at(place: &str) -> Option<u32> {
    place.strip_prefix(PACK)?.trim().parse().ok()
}

/// Takes in the address's pack, if it has one. After a reload the stored pack knows better, as it
/// may have been changed or deleted since.
fn visit_pack(chase: &Chase, visit: &Visit) -> Option<Result<(), Fault>> {
    if let Some(bookmark) = visit.bookmark {
        let id = pack_at(bookmark.lines().last()?)?;
        if chase.saves.packs.get().version(id).is_some() {
            return None;
        }
    }
    chase.join_pack(visit.address)
}
