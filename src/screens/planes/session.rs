//! What the online screens share. The line to the server is open for as long as the lobby is on
//! the stack, and so the game needs no server until a player asks for one.

use std::rc::Rc;

use super::describe;
use super::identity::Identity;
use super::prelude::*;
use crate::link::room::{self, RoomFault};
use crate::planes::online::{Client, RemoteMatch};
use crate::planes::protocol::{ChatLine, Request, RoomCode, RoomOptions, Status, Tie};
use crate::screens::download::Download;
use crate::screens::settings::site_for_links;
use crate::store::{Logbook, Profile, Saved, Saves, Store};
use crate::ui::{Event as HostEvent, Frame, Input};

/// Seconds between two looks at the public list, or at which friends are online, while that shows.
const LIST_EVERY: f64 = 5.0;

pub struct Online {
    pub client: Client,
    /// None on a desktop that was given none.
    pub server: Option<String>,
    pub identity: Identity,
    /// What is in the lobby's field, and what is wrong with that.
    pub typed_code: String,
    pub code_fault: Option<RoomFault>,
    /// For the next room.
    pub options: RoomOptions,
    /// What is in the chat's field.
    pub draft: String,
    /// The room in which the others are muted.
    pub muted_in: Option<RoomCode>,
    /// The match that the room's screen last came up for, and whether that had both its players.
    pub shown_match: Option<(u64, bool)>,
    pub wants_lobby: bool,
    /// The past match that the server has last sent for a review.
    pub reviewed: Option<Entry>,
    /// The player's data, once the server has sent it.
    pub data: Option<Download>,
    site: String,
    profile: Saved<Profile>,
    listed_at: f64,
    was_hidden: bool,
    /// Whether an opponent, his wish for a rematch or an invitation has come in this very frame.
    is_called: bool,
}

impl Online {
    pub fn new(
        server: Option<String>,
        site: String,
        saves: &Saves,
        store: &Rc<dyn Store>,
        entropy: u64,
    ) -> Self {
        let address = server.as_deref().unwrap_or_default();
        Self {
            client: Client::new(address, entropy),
            identity: Identity::new(address, store, entropy),
            server,
            typed_code: String::new(),
            code_fault: None,
            options: RoomOptions { private: true, ..RoomOptions::default() },
            draft: String::new(),
            muted_in: None,
            shown_match: None,
            wants_lobby: false,
            reviewed: None,
            data: None,
            site,
            profile: saves.profile.clone(),
            listed_at: f64::MIN,
            was_hidden: false,
            is_called: false,
        }
    }

    /// Asks for the room that a link names. Returns whether it names one.
    pub fn follow(&mut self, link: &str) -> bool {
        let Some(found) = room::of_link(link) else { return false };
        self.typed_code = found.map(RoomCode::spaced).unwrap_or_default();
        self.code_fault = found.err();
        found.into_iter().for_each(|code| self.client.join(code, room::is_for_watching(link)));
        true
    }

    /// A place that must come up over these: the lobby for a link or another account, and the room for each new match
    /// or opponent.
    pub fn wants(&mut self, names: &[&str]) -> Option<&'static str> {
        if std::mem::take(&mut self.wants_lobby) {
            return Some(LOBBY);
        }
        let room = self.client.room.as_ref().filter(|_| names.contains(&LOBBY))?;
        let present = (room.state().match_id, room.has_both_players());
        let is_aside = !names.contains(&ROOM) && names.last() != Some(&LOBBY);
        match (self.shown_match == Some(present), is_aside) {
            (true, _) => None,
            // A match comes straight over the lobby, so that Back leads to no screen that hides it.
            (false, true) if room.state().status != Status::Finished => Some(LOBBY),
            _ => {
                self.shown_match = Some(present);
                (!is_aside).then_some(ROOM)
            }
        }
    }

    pub fn is_muted(&self) -> bool {
        self.muted_in.is_some() && self.muted_in == self.client.code()
    }

    /// Whether its speaker is muted, or has been blocked since.
    pub fn hides(&self, line: &ChatLine) -> bool {
        let is_blocked =
            self.client.people.contact(line.account).is_some_and(|it| it.tie == Tie::Blocked);
        is_blocked || self.is_muted() && Some(line.account) != self.client.account
    }

    /// The text that asks a friend in, to play or to watch. The link comes last, where there is a page for it to open.
    pub fn invitation(&self, code: RoomCode, to_watch: bool, cx: &Context) -> String {
        let own_page = self.server.clone().filter(|_| cx.host.is_desktop() && self.client.has_page);
        let site = own_page.unwrap_or_else(|| site_for_links(&self.profile.get(), &self.site, cx));
        let words = cx.fill(
            if to_watch { Net::InvitationToWatch } else { Net::Invitation },
            &[&code.spaced()],
        );
        format!("{words}\n{site}?game=planes&{}", room::parameter(code, to_watch))
    }

    pub fn begin_frame(&mut self, input: &Input, logbook: &Logbook) {
        let news = input.events.iter().filter_map(|event| match event {
            HostEvent::Socket(news) => Some(news),
            _ => None,
        });
        let (before, calls) = (self.client.code(), self.calls());
        let was_searching = self.client.search.is_some();
        let invitations = self.client.people.invitations().count();
        let was_removed = self.client.was_removed();
        let was_shut_out = self.client.connection.is_shut_out();
        self.client.connection.is_out_of_sight = input.host.hidden;
        self.client.receive(input.now, news);
        let code = self.client.code();
        let has_company =
            if code == before { self.calls() > calls } else { was_searching && code.is_some() };
        self.is_called = has_company || self.client.people.invitations().count() > invitations;
        self.wants_lobby |= self.client.account_change.is_some()
            || !was_shut_out && self.client.connection.is_shut_out();
        self.wants_lobby |= !was_removed && self.client.was_removed();
        self.identity.store_account_change(&mut self.client, logbook);
        if self.client.account.is_none() {
            self.listed_at = f64::MIN;
        }
        if code != before && before.is_some() {
            self.shown_match = None;
        }
        if code != before && code == room::find(&self.typed_code).ok() {
            self.typed_code.clear();
        }
        if std::mem::replace(&mut self.was_hidden, input.host.hidden) && !input.host.hidden {
            self.client.connection.nudge();
        }
        for finished in std::mem::take(&mut self.client.finished) {
            // Another tab may have noted it already.
            logbook.refresh();
            let entry =
                finished.entry(logbook.next_serial(input.utc), input.utc, input.host.utc_offset);
            entry.filter(|it| !logbook.holds(it.id)).into_iter().for_each(|it| logbook.note(it));
        }
    }

    pub fn end_frame(
        &mut self,
        names: &[&str],
        logbook: &Logbook,
        cx: &Context,
        frame: &mut Frame,
    ) {
        let is_wanted = names.contains(&LOBBY) && self.server.is_some();
        if is_wanted {
            self.identity.keep(&mut self.client, logbook, cx);
            self.note_seat();
        }
        match (is_wanted, self.client.connection.is_on()) {
            (true, false) => self.client.connection.start(),
            (false, true) => {
                self.client.stop();
                self.shown_match = None;
                self.listed_at = f64::MIN;
                self.identity.is_deleted = false;
            }
            _ => {}
        }
        let list = match names.last() {
            Some(&LOBBY) => Some(Request::ListRooms),
            Some(&(FRIENDS | PERSON)) => Some(Request::Friends),
            _ => None,
        };
        let list = list.filter(|_| self.client.connection.is_up() && !cx.host.hidden);
        let is_listing = list.is_some();
        if let Some(request) = list.filter(|_| cx.now >= self.listed_at + LIST_EVERY) {
            self.listed_at = cx.now;
            self.client.ask(request);
        }
        // A shot is heard behind a sheet too.
        let event = self
            .client
            .room
            .as_mut()
            .and_then(|room| Some((room.take_event()?, room.is_spectator())));
        frame.cue =
            event.and_then(|(event, is_neutral)| describe::cue(event, is_neutral)).or(frame.cue);
        frame.cue = frame.cue.or(self.is_called.then_some(sounds::HINT));
        let is_needed = self.client.room.as_ref().is_some_and(RemoteMatch::needs_player);
        frame.alert = (is_needed && cx.host.hidden).then(|| cx.say(General::YourTurn));
        frame.socket = self.client.take_orders();
        frame.socket_wake = self.client.connection.wake();
        let due =
            [frame.wake, self.client.wake(), is_listing.then_some(self.listed_at + LIST_EVERY)];
        frame.wake = due.into_iter().flatten().reduce(f64::min);
    }

    /// It grows when an opponent comes, and when he asks for a rematch.
    fn calls(&self) -> u8 {
        let other = self.client.room.as_ref().and_then(|room| room.player(Side::Two));
        other.map_or(0, |other| 1 + u8::from(other.rematch))
    }

    fn note_seat(&mut self) {
        let is_open =
            |room: &RemoteMatch| !room.is_spectator() && room.state().status != Status::Finished;
        if self.client.connection.is_up() && !self.client.is_entering() {
            self.identity.note_seat(self.client.room.as_ref().is_some_and(is_open));
        }
    }
}
