//! Which screen each place of Planes leads to.

use std::rc::Rc;

use super::menu::Menu;
use super::online::{ChatSheet, LeaveSheet, Lobby, NewRoomSheet, RoomScreen};
use super::options::OptionsSheet;
use super::people::{
    AccountScreen, DeleteSheet, FriendsScreen, NewDeviceSheet, PersonSheet, PresentSheet,
    RankingsScreen, SignInSheet,
};
use super::prelude::*;
use super::record::RecordScreen;
use super::review::Review;
use super::rules::{KeysSheet, RulesSheet};
use super::state::Planes;
use super::table::{ResignSheet, Table};
use crate::link::{Game, room};
use crate::screens::routes::{GameScreens, Visit};
use crate::screens::storage;
use crate::screens::transfer::{TRANSFER, TransferSheet};
use crate::store::Saving;
use crate::ui::{FileNews, Frame, Input};

impl GameScreens for Shared<Planes> {
    fn open(&self, name: &str, detail: &str, cx: &Context) -> Opened {
        let planes = &mut *self.borrow_mut();
        match name {
            MENU => Menu::open(planes, detail).on(self),
            TABLE => Table::open(planes, detail)?.on(self),
            RESIGN => ResignSheet::open(planes)?.on(self),
            REVIEW => Review::open(planes, detail)?.on(self),
            RECORD => RecordScreen::open(planes, detail).on(self),
            OPTIONS => OptionsSheet.on(self),
            RULES => RulesSheet.on(self),
            KEYS => KeysSheet.on(self),
            LOBBY => Lobby::open(planes, detail, cx).on(self),
            NEW_ROOM => NewRoomSheet.on(self),
            ROOM => RoomScreen::open(planes, detail).on(self),
            LEAVE => LeaveSheet.on(self),
            CHAT => ChatSheet::default().on(self),
            ACCOUNT => AccountScreen::open(planes, detail).on(self),
            NEW_DEVICE => NewDeviceSheet::open(planes, detail)?.on(self),
            SIGN_IN => SignInSheet::default().on(self),
            DELETE => DeleteSheet.on(self),
            RANKINGS => RankingsScreen::open(planes, detail).on(self),
            FRIENDS => FriendsScreen::open(planes).on(self),
            PERSON => PersonSheet::open(detail)?.on(self),
            PRESENT => PresentSheet.on(self),
            TRANSFER => TransferSheet::open(&planes.transfer.borrow()).on(&planes.transfer),
            STORAGE => storage::open(files(planes)),
            _ => None,
        }
    }

    /// On a first visit, the match that was played last comes back if it is unfinished.
    fn wants(&self, names: &[&str]) -> Option<String> {
        let planes = &mut *self.borrow_mut();
        let recent = std::mem::take(&mut planes.is_first_visit).then(|| planes.logbook.recent());
        let last =
            recent.as_ref().and_then(|it| it.entries().last()).filter(|it| it.score.is_none());
        last.map(|last| format!("{TABLE} {}", last.id))
            .or_else(|| planes.online.wants(names).map(str::to_owned))
            .or_else(|| storage::wanted(STORAGE, files(planes), names))
    }

    /// After a reload, the bookmark knows better than the address.
    fn visit(&self, visit: &Visit, _: &Context) -> Option<String> {
        let is_of_planes = visit.link.as_ref().is_ok_and(|link| link.game() == Ok(Game::Planes));
        let room = room::detail(visit.address).filter(|_| is_of_planes && !visit.is_return())?;
        Some(format!("{MENU} {room}"))
    }

    fn parameters(&self, _: &str) -> Option<Vec<String>> {
        let client = &self.borrow().online.client;
        let present = client.room.as_ref().map(|it| (it.state().code, it.is_spectator()));
        let named = present.or(client.joining());
        Some(Vec::from_iter(named.map(|(code, watches)| room::parameter(code, watches))))
    }

    fn begin_frame(&self, input: &Input) {
        let Planes { online, logbook, .. } = &mut *self.borrow_mut();
        online.begin_frame(input, logbook);
    }

    fn end_frame(&self, names: &[&str], cx: &Context, frame: &mut Frame) {
        let Planes { online, logbook, .. } = &mut *self.borrow_mut();
        online.end_frame(names, logbook, cx, frame);
    }

    fn take_in_other_tab(&self) {
        let Planes { logbook, current, online, .. } = &mut *self.borrow_mut();
        online.identity.tokens.mend();
        if logbook.record.is_in_use() {
            logbook.refresh();
        }
        current.as_mut().map(|current| current.catch_up(logbook));
    }

    fn is_unsaved(&self) -> bool {
        let planes = self.borrow();
        planes.save_fault().or(planes.online.identity.tokens.fault()).is_some()
    }

    fn take_file_news(&self, news: &FileNews) -> bool {
        let Planes { online, transfer, .. } = &mut *self.borrow_mut();
        let is_of_data = online.data.as_mut().is_some_and(|download| download.take_news(news));
        if !is_of_data {
            transfer.borrow_mut().take_news(news);
        }
        is_of_data
    }
}

/// The tokens are among them once the lobby has read them.
fn files(Planes { logbook, online, .. }: &Planes) -> Vec<Rc<dyn Saving>> {
    let mut files = logbook.files();
    if online.identity.tokens.is_in_use() {
        files.push(Rc::new(online.identity.tokens.clone()));
    }
    files
}
