//! What the online screens share. The line to the server is open for as long as the lobby is on
//! the stack, and so the game needs no server until a player asks for one.

use std::rc::Rc;

use super::describe;
use super::prelude::*;
use crate::day::Day;
use crate::link::room::{self, RoomFault};
use crate::planes::online::{Client, RemoteMatch};
use crate::planes::protocol::{Request, RoomCode, RoomOptions, Status};
use crate::rng::Rng;
use crate::screens::settings::site_for_links;
use crate::store::{Logbook, Profile, Saved, Saves, Store, Tokens};
use crate::ui::{Event as HostEvent, Frame, Input};

/// Seconds between two looks at the public list, while that shows.
const LIST_EVERY: f64 = 5.0;

pub struct Online {
    pub client: Client,
    /// None on a desktop that was given none.
    pub server: Option<String>,
    pub tokens: Saved<Tokens>,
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
    site: String,
    profile: Saved<Profile>,
    /// The token as it was last read or saved.
    known_token: Option<String>,
    noted_seat: Option<bool>,
    guest_number: u32,
    listed_at: f64,
    was_hidden: bool,
    /// Whether the [calls](Self::calls) have grown in this very frame.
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
        let (
            typed_code,
            code_fault,
            draft,
            muted_in,
            shown_match,
            wants_lobby,
            known_token,
            was_hidden,
        ) = Default::default();
        Self {
            client: Client::new(server.as_deref().unwrap_or_default(), entropy),
            server,
            tokens: Saved::new(store.clone()),
            typed_code,
            code_fault,
            options: RoomOptions { private: true, ..RoomOptions::default() },
            draft,
            muted_in,
            shown_match,
            wants_lobby,
            site,
            profile: saves.profile.clone(),
            known_token,
            noted_seat: None,
            guest_number: 100 + Rng::keyed(&[entropy, 1]).below(900) as u32,
            listed_at: f64::MIN,
            was_hidden,
            is_called: false,
        }
    }

    /// Asks for the room that a link names. Returns whether it names one.
    pub fn follow(&mut self, link: &str) -> bool {
        let Some(found) = room::of_link(link) else { return false };
        self.typed_code = found.map(RoomCode::spaced).unwrap_or_default();
        self.code_fault = found.err();
        found.into_iter().for_each(|code| self.client.join(code, false));
        true
    }

    /// A place that must come up over these: the lobby for a link, and the room for each new match
    /// or opponent.
    pub fn wants(&mut self, names: &[&str]) -> Option<&'static str> {
        if std::mem::take(&mut self.wants_lobby) {
            return Some(LOBBY);
        }
        let room = self.client.room.as_ref().filter(|_| names.contains(&LOBBY))?;
        let present = (room.state().match_id, room.has_both_players());
        (self.shown_match.replace(present) != Some(present)).then_some(ROOM)
    }

    /// Whether an unfinished match was waiting on the server, when the game last heard from that.
    pub fn has_seat(&self) -> bool {
        self.server.as_ref().is_some_and(|server| self.tokens.get().seated.contains(server))
    }

    pub fn is_muted(&self) -> bool {
        self.muted_in.is_some() && self.muted_in == self.client.code()
    }

    /// The text that asks a friend in. The link comes last, where there is a page for it to open.
    pub fn invitation(&self, code: RoomCode, cx: &Context) -> String {
        let own_page = self.server.clone().filter(|_| cx.host.is_desktop() && self.client.has_page);
        let site = own_page.unwrap_or_else(|| site_for_links(&self.profile.get(), &self.site, cx));
        let words = cx.fill(Net::Invitation, &[&code.spaced()]);
        format!("{words}\n{site}?game=planes&{}", room::parameter(code))
    }

    pub fn begin_frame(&mut self, input: &Input, logbook: &Logbook) {
        let news = input.events.iter().filter_map(|event| match event {
            HostEvent::Socket(news) => Some(news),
            _ => None,
        });
        let (before, calls) = (self.client.code(), self.calls());
        self.client.hear(input.now, news);
        let code = self.client.code();
        self.is_called = code == before && self.calls() > calls;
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
            let today = Day::at(input.utc + f64::from(input.host.utc_offset));
            let entry = finished.entry(logbook.next_serial(input.utc), today);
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
            self.keep_identity(logbook, cx);
            self.note_seat();
        }
        match (is_wanted, self.client.connection.is_on()) {
            (true, false) => self.client.connection.start(),
            (false, true) => {
                self.client.stop();
                (self.shown_match, self.listed_at) = (None, f64::MIN);
            }
            _ => {}
        }
        let is_listing =
            names.last() == Some(&LOBBY) && self.client.connection.is_up() && !cx.host.hidden;
        if is_listing && cx.now >= self.listed_at + LIST_EVERY {
            self.listed_at = cx.now;
            self.client.ask(Request::ListRooms);
        }
        // A shot is heard behind a sheet too.
        let event = self
            .client
            .room
            .as_mut()
            .and_then(|room| Some((room.take_event()?, room.is_spectator())));
        frame.cue =
            event.and_then(|(event, is_neutral)| describe::cue(event, is_neutral)).or(frame.cue);
        frame.cue = frame.cue.or(self.is_called.then_some(Cue::Hint));
        (frame.socket, frame.socket_wake) =
            (self.client.take_orders(), self.client.connection.wake());
        let due =
            [frame.wake, self.client.wake(), is_listing.then_some(self.listed_at + LIST_EVERY)];
        frame.wake = due.into_iter().flatten().reduce(f64::min);
    }

    /// It grows when an opponent comes, and when he asks for a rematch.
    fn calls(&self) -> u8 {
        let other = self.client.room.as_ref().and_then(|room| room.player(Side::Two));
        other.map_or(0, |other| 1 + u8::from(other.rematch))
    }

    /// It saves only what is news to this tab, or two tabs could keep correcting each other.
    fn note_seat(&mut self) {
        let is_open =
            |room: &RemoteMatch| !room.is_spectator() && room.state().status != Status::Finished;
        let has_seat = self.client.room.as_ref().is_some_and(is_open);
        let is_known = self.client.connection.is_up() && !self.client.is_entering();
        let is_news = is_known && self.noted_seat.replace(has_seat) != Some(has_seat);
        if let Some(server) = self.server.clone().filter(|_| is_news) {
            self.tokens.change(|it| {
                _ = if has_seat { it.seated.insert(server) } else { it.seated.remove(&server) }
            });
        }
    }

    /// Saves a new token, takes up one that another tab has saved, and passes a new nickname on.
    fn keep_identity(&mut self, logbook: &Logbook, cx: &Context) {
        let (server, connection) =
            (self.server.clone().unwrap_or_default(), &mut self.client.connection);
        if !connection.is_on() {
            self.tokens.refresh();
        }
        if let Some(token) =
            connection.token.clone().filter(|_| connection.token != self.known_token)
        {
            self.tokens.change(|it| _ = it.tokens.insert(server.clone(), token));
            self.known_token.clone_from(&connection.token);
        }
        let stored = self.tokens.get().tokens.get(&server).cloned();
        if !connection.is_up() && stored.is_some() && stored != self.known_token {
            (connection.token, self.known_token) = (stored.clone(), stored);
        }
        let nickname = logbook.record.get().name();
        let stand_in = || format!("{} {}", cx.say(Phrase::Pilot), self.guest_number);
        connection.nickname = nickname.clone().unwrap_or_else(stand_in);
        nickname.into_iter().for_each(|nickname| self.client.rename(nickname));
    }
}
