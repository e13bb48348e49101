//! One player's dealings with a server: his room, its chat, the public list, and his search for an opponent.

use super::connection::Connection;
use super::people::People;
use super::remote::RemoteMatch;
use crate::planes::protocol::{ChatLine, Fault, Listing, Request, RoomCode, Seat, Status};
use crate::planes::rules::Side;
use crate::socket::{SocketNews, SocketOrder};

/// What has become of the device's account.
#[derive(Clone, PartialEq)]
pub enum AccountChange {
    SignedIn {
        /// The token that the device had.
        replaced: Option<String>,
        /// Whether the server had accepted that one.
        was_good: bool,
    },
    Deleted,
}

/// A room that the player has lost by someone else's doing, or by time.
pub struct LostRoom {
    pub room: RemoteMatch,
    pub chat: Vec<ChatLine>,
    /// Whether its host has removed him. Otherwise it has closed.
    pub was_removed: bool,
}

pub struct Client {
    pub connection: Connection,
    /// None until the server has first answered.
    pub account: Option<u64>,
    /// Whether the server's address opens the game.
    pub has_page: bool,
    pub room: Option<RemoteMatch>,
    /// None until they have been asked for.
    pub listed: Option<Vec<Listing>>,
    /// The oldest first.
    pub chat: Vec<ChatLine>,
    /// Lines that others have said since this was last set to 0.
    pub unread: usize,
    /// Why the last request was refused, with that request.
    pub refusal: Option<(Fault, Request)>,
    pub lost_room: Option<LostRoom>,
    /// The player's matches that have ended. One may come several times.
    pub finished: Vec<RemoteMatch>,
    /// When the last line of chat came.
    pub said_at: f64,
    /// The player's, as the server has it.
    pub nickname: String,
    pub avatar: u32,
    /// Whether a change of either has been refused on this connection.
    pub is_pilot_refused: bool,
    pub people: People,
    /// It waits to be taken.
    pub account_change: Option<AccountChange>,
    /// The tokens that the server has revoked. They wait to be taken too.
    pub revoked: Vec<String>,
    /// Since when the player has been looking for a quick match.
    pub search: Option<f64>,
    /// Whether this connection has joined the queue.
    pub(super) is_queued: bool,
    /// The server has said that the player is in a room, and its state is about to come.
    pub(super) expects_room: bool,
    /// The player has left his room, though its last states are still to come.
    pub(super) has_left: bool,
    /// The last room that the queue made. Its rematches do not tell that.
    pub(super) quick_room: Option<RoomCode>,
    pub(super) now: f64,
}

impl Client {
    /// `server` is as `https://example.org/`.
    pub fn new(server: &str, entropy: u64) -> Self {
        Self {
            connection: Connection::new(server, entropy),
            account: None,
            has_page: false,
            room: None,
            listed: None,
            chat: Vec::new(),
            unread: 0,
            refusal: None,
            lost_room: None,
            finished: Vec::new(),
            said_at: f64::MIN,
            nickname: String::new(),
            avatar: 0,
            is_pilot_refused: false,
            people: People::default(),
            account_change: None,
            revoked: Vec::new(),
            search: None,
            is_queued: false,
            expects_room: false,
            has_left: false,
            quick_room: None,
            now: 0.0,
        }
    }

    pub fn code(&self) -> Option<RoomCode> {
        self.room.as_ref().map(|room| room.state().code)
    }

    /// The room with its chat, or else the one that has just closed.
    pub fn company(&self) -> Option<(&RemoteMatch, &[ChatLine])> {
        let lost = self.lost_room.as_ref().map(|it| (&it.room, &it.chat[..]));
        self.room.as_ref().map(|room| (room, &self.chat[..])).or(lost)
    }

    /// Whether the player is the host, and may now send this guest or spectator out of his room.
    pub fn can_remove(&self, account: u64) -> bool {
        let Some(state) = self.room.as_ref().map(RemoteMatch::state) else { return false };
        let is_host = state.seat == Some(Seat(Side::One)) && self.quick_room != Some(state.code);
        let may_be_here = match state.player(Side::Two).filter(|guest| guest.id == account) {
            Some(guest) => !guest.left,
            None => self.chat.iter().any(|line| line.account == account),
        };
        is_host && may_be_here && state.status != Status::InGame
    }

    pub fn was_removed(&self) -> bool {
        self.lost_room.as_ref().is_some_and(|lost| lost.was_removed)
    }

    /// Whether it is asking for a room just now.
    pub fn is_entering(&self) -> bool {
        self.expects_room && self.room.is_none() || self.connection.pending().any(leads_to_room)
    }

    /// The room that it is asking to enter, and whether that is to watch.
    pub fn joining(&self) -> Option<(RoomCode, bool)> {
        self.connection.pending().find_map(|request| match request {
            Request::JoinRoom { code, watch, .. } => {
                Some((code.parse().ok()?, *watch == Some(true)))
            }
            _ => None,
        })
    }

    pub fn is_leaving(&self) -> bool {
        self.has_left || self.connection.pending().any(|it| *it == Request::LeaveRoom)
    }

    /// A request that is on its way already is not made again.
    pub fn ask(&mut self, request: Request) {
        let is_of_match = matches!(request, Request::Resign | Request::ClaimWin)
            || matches!(request, Request::Rematch | Request::CancelRematch)
            || matches!(request, Request::PlacePlane { .. } | Request::AttackPosition { .. });
        let match_id = self.room.as_ref().filter(|_| is_of_match).map(|room| room.state().match_id);
        let is_repeated = !matches!(request, Request::Chat { .. } | Request::PrepareAttack { .. })
            && self.connection.pending().any(|pending| *pending == request);
        // An earlier refusal must not come up in the room that this leads to.
        self.refusal.take_if(|_| leads_to_room(&request));
        if !is_repeated {
            if matches!(request, Request::AskFriend { .. }) {
                self.people.remember_ties();
            }
            self.connection.send(match_id, request);
        }
    }

    pub fn join(&mut self, code: RoomCode, watches: bool) {
        self.ask(Request::JoinRoom {
            code: code.to_string(),
            watch: Some(watches),
            leave: Some(!watches),
        });
    }

    pub fn decline_invitation(&mut self, sender: u64) {
        self.people.set_invitation(sender, None);
        self.ask(Request::DeclineInvitation { account: sender });
    }

    /// The seat stays the player's.
    pub fn stop(&mut self) {
        self.connection.stop();
        self.forget_all();
    }

    /// Begins a frame.
    pub fn receive<'a>(&mut self, now: f64, news: impl IntoIterator<Item = &'a SocketNews>) {
        self.now = now;
        self.connection.set_time(now);
        self.room.iter_mut().for_each(|room| room.set_time(now));
        let was_shut_out = self.connection.is_shut_out();
        for news in news {
            if let Some((reply, request)) = self.connection.receive(news) {
                self.read(reply, request);
            }
        }
        if self.connection.is_shut_out() && !was_shut_out {
            self.forget_all();
        }
        self.connection.timing.is_urgent = self.room.as_ref().is_some_and(RemoteMatch::is_urgent);
        self.connection.pass_time();
        if !self.connection.is_up() {
            self.room.iter_mut().for_each(RemoteMatch::mark_out_of_date);
        }
        self.room.iter_mut().for_each(RemoteMatch::go_on);
    }

    /// Ends a frame.
    pub fn take_orders(&mut self) -> Vec<SocketOrder> {
        for request in self.room.as_mut().map(RemoteMatch::take_requests).unwrap_or_default() {
            self.ask(request);
        }
        let wants_queue = self.search.is_some() && !self.connection.is_out_of_sight;
        if self.connection.is_up()
            && std::mem::replace(&mut self.is_queued, wants_queue) != wants_queue
        {
            self.connection
                .send(None, if wants_queue { Request::JoinQueue } else { Request::LeaveQueue });
        }
        self.connection.take_orders()
    }

    /// When its match next changes by itself.
    pub fn wake(&self) -> Option<f64> {
        self.room.as_ref().and_then(RemoteMatch::wake)
    }

    pub(super) fn lose_room(&mut self) {
        let is_lost = !self.is_leaving() && !self.is_entering();
        let chat = std::mem::take(&mut self.chat);
        let room = self.room.take().filter(|_| is_lost);
        self.lost_room = room.map(|room| LostRoom { room, chat, was_removed: false });
        self.forget_room();
    }

    pub(super) fn be_removed(&mut self) {
        self.lose_room();
        self.lost_room.iter_mut().for_each(|lost| lost.was_removed = true);
    }

    pub(super) fn forget_all(&mut self) {
        self.account = None;
        self.listed = None;
        self.refusal = None;
        self.lost_room = None;
        self.people = People::default();
        self.search = None;
        self.forget_room();
    }

    pub(super) fn forget_room(&mut self) {
        self.room = None;
        self.unread = 0;
        self.expects_room = false;
        self.has_left = false;
        self.chat.clear();
    }
}

pub(super) fn leads_to_room(request: &Request) -> bool {
    matches!(request, Request::CreateRoom(_) | Request::JoinRoom { .. })
}
