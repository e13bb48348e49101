//! One player's dealings with a server: his room, its chat, the public list, and his search for an opponent.

use super::connection::Connection;
use super::people::People;
use super::remote::RemoteMatch;
use crate::planes::protocol::{
    ChatLine, Fault, Listing, Payload, Reply, Request, RoomCode, RoomState, Status, Welcome,
};
use crate::socket::{SocketNews, SocketOrder};

/// The lines of chat that are kept.
const CHAT_KEPT: usize = 100;

/// What has become of the device's account.
#[derive(Clone, PartialEq)]
pub enum Turnover {
    SignedIn {
        /// The token that the device had.
        replaced: Option<String>,
        /// Whether the server had accepted that one.
        was_good: bool,
    },
    Deleted,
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
    /// The last room with its chat, if it was closed by someone else or by time.
    pub lost_room: Option<(RemoteMatch, Vec<ChatLine>)>,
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
    pub turnover: Option<Turnover>,
    /// The tokens that the server has revoked. They wait to be taken too.
    pub revoked: Vec<String>,
    /// Since when the player has been looking for a quick match.
    pub search: Option<f64>,
    /// While this holds he is not paired, though his search goes on.
    pub is_out_of_sight: bool,
    /// Whether this connection has joined the queue.
    is_queued: bool,
    /// The server has said that the player is in a room, and its state is about to come.
    expects_room: bool,
    /// The player has left his room, though its last states are still to come.
    has_left: bool,
    now: f64,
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
            turnover: None,
            revoked: Vec::new(),
            search: None,
            is_out_of_sight: false,
            is_queued: false,
            expects_room: false,
            has_left: false,
            now: 0.0,
        }
    }

    pub fn code(&self) -> Option<RoomCode> {
        self.room.as_ref().map(|room| room.state().code)
    }

    /// The room with its chat, or else the one that has just closed.
    pub fn company(&self) -> Option<(&RemoteMatch, &[ChatLine])> {
        let lost = self.lost_room.as_ref().map(|(room, chat)| (room, &chat[..]));
        self.room.as_ref().map(|room| (room, &self.chat[..])).or(lost)
    }

    /// Whether it is asking for a room just now.
    pub fn is_entering(&self) -> bool {
        self.expects_room && self.room.is_none() || self.connection.pending().any(leads_to_room)
    }

    /// The room in which it is asking for a seat.
    pub fn joining(&self) -> Option<RoomCode> {
        self.connection.pending().find_map(|request| match request {
            Request::JoinRoom { code, watch: Some(false), .. } => code.parse().ok(),
            _ => None,
        })
    }

    pub fn is_leaving(&self) -> bool {
        self.has_left || self.connection.pending().any(|it| *it == Request::LeaveRoom)
    }

    /// A request that is on its way already is not made again.
    pub fn ask(&mut self, request: Request) {
        let is_of_match = matches!(request, Request::Resign | Request::ClaimWin | Request::Rematch)
            || matches!(request, Request::PlacePlane { .. } | Request::AttackPosition { .. });
        let match_id = self.room.as_ref().filter(|_| is_of_match).map(|room| room.state().match_id);
        let is_repeated = !matches!(request, Request::Chat { .. } | Request::PrepareAttack { .. })
            && self.connection.pending().any(|pending| *pending == request);
        // An earlier refusal must not come up in the room that this leads to.
        self.refusal.take_if(|_| leads_to_room(&request));
        if !is_repeated {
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

    /// The seat stays the player's.
    pub fn stop(&mut self) {
        self.connection.stop();
        self.forget_all();
    }

    /// Begins a frame.
    pub fn hear<'a>(&mut self, now: f64, news: impl IntoIterator<Item = &'a SocketNews>) {
        self.now = now;
        self.connection.set_time(now);
        self.room.iter_mut().for_each(|room| room.set_time(now));
        let was_shut_out = self.connection.is_shut_out();
        for news in news {
            if let Some((reply, request)) = self.connection.hear(news) {
                self.read(reply, request);
            }
        }
        if self.connection.is_shut_out() && !was_shut_out {
            self.forget_all();
        }
        self.connection.pass_time();
        self.room.iter_mut().for_each(RemoteMatch::go_on);
    }

    /// Ends a frame.
    pub fn take_orders(&mut self) -> Vec<SocketOrder> {
        for request in self.room.as_mut().map(RemoteMatch::take_requests).unwrap_or_default() {
            self.ask(request);
        }
        let wants_queue = self.search.is_some() && !self.is_out_of_sight;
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

    fn read(&mut self, reply: Reply, request: Option<Request>) {
        match (reply, request) {
            (Reply::Ok { .. }, Some(Request::LeaveRoom)) => self.has_left = self.room.is_some(),
            (Reply::Ok { payload, .. }, Some(request)) => self.granted(request, *payload),
            (Reply::Ok { payload, .. }, None) => {
                payload.welcome.into_iter().for_each(|it| self.arrive(it))
            }
            (Reply::Error { code, .. }, Some(request)) => self.refused(code, request),
            (Reply::GameStateSync(state), _) => self.take_state(*state),
            (Reply::PrepareAttack { cell, .. }, _) => {
                self.room.iter_mut().for_each(|room| room.hear_aim(cell))
            }
            (Reply::Chat(line), _) => {
                self.unread += usize::from(Some(line.account) != self.account);
                self.said_at = self.now;
                self.chat.push(line);
                self.chat.drain(..self.chat.len().saturating_sub(CHAT_KEPT));
            }
            (Reply::RoomLeft { code, .. }, _) if self.code() == Some(code) => self.forget_room(),
            (Reply::Account(person), _) => {
                (self.nickname, self.avatar) = (person.nickname, person.avatar)
            }
            (Reply::FriendsChanged, _) => self.ask(Request::Friends),
            (Reply::Invited { from, code }, _) => self.people.invitation = Some((from, code)),
            _ => {}
        }
    }

    fn granted(&mut self, request: Request, payload: Payload) {
        self.expects_room |= leads_to_room(&request);
        match request {
            Request::ListRooms => self.listed = payload.rooms,
            Request::Rename { nickname } => self.nickname = nickname,
            Request::SetAvatar { avatar } => self.avatar = avatar,
            Request::LastMatch => {
                self.finished.extend(payload.state.map(|it| RemoteMatch::new(it, self.now)))
            }
            Request::SignIn { .. } => {
                let replaced = self.connection.token.clone();
                self.turnover =
                    Some(Turnover::SignedIn { replaced, was_good: self.account.is_some() });
                self.connection.start_as(payload.token);
                self.forget_all();
            }
            Request::RevokeToken { token } => self.revoked.push(token),
            Request::DeleteAccount => {
                self.connection.shut_out(Fault::SignedOut);
                self.turnover = Some(Turnover::Deleted);
            }
            request => {
                self.people.hear(request, payload).into_iter().for_each(|next| self.ask(next))
            }
        }
    }

    fn arrive(&mut self, Welcome { account, nickname, avatar, room: seat, chat, page }: Welcome) {
        // Another tab has signed this device in to another account.
        if self.account.is_some_and(|before| before != account) {
            self.forget_all();
        }
        (self.account, self.nickname, self.avatar) = (Some(account), nickname, avatar);
        (self.has_page, self.expects_room, self.is_queued) = (page, seat.is_some(), false);
        self.is_pilot_refused = false;
        self.search.take_if(|_| seat.is_some());
        [Request::Profile, Request::Friends].into_iter().for_each(|it| self.ask(it));
        self.room.iter_mut().for_each(RemoteMatch::forget_aim);
        match self.room.as_ref().map(|room| (room.state().code, room.is_spectator())) {
            Some((code, _)) if seat == Some(code) => {
                let missed = chat.iter().rev().take_while(|&line| Some(line) != self.chat.last());
                self.unread += missed.filter(|line| line.account != account).count();
            }
            Some(_) if self.is_leaving() || self.is_entering() => self.forget_room(),
            // The server knows a spectator only by his connection.
            Some((code, true)) if seat.is_none() => return self.join(code, true),
            Some(_) => self.lose_room(),
            None => {}
        }
        self.chat = chat;
        // A match may have ended while the player was away, and its room have gone on or gone.
        self.ask(Request::LastMatch);
    }

    fn refused(&mut self, fault: Fault, request: Request) {
        let is_here = |code: &str| self.code().is_some_and(|own| code.parse() == Ok(own));
        match (&request, fault) {
            (Request::PrepareAttack { .. } | Request::ListRooms | Request::Ping, _) => return,
            // It is asked for again on the next connection.
            (Request::RevokeToken { .. }, _) => return,
            (Request::Rename { .. } | Request::SetAvatar { .. }, _) => self.is_pilot_refused = true,
            (Request::JoinQueue, _) => (self.search, self.is_queued) = (None, false),
            (Request::LeaveRoom, Fault::NotInRoom) => return self.forget_room(),
            // He has followed his own link.
            (Request::JoinRoom { code, .. }, Fault::AlreadyInRoom) if is_here(code) => return,
            (Request::JoinRoom { code, watch: Some(true), .. }, _) if is_here(code) => {
                return self.lose_room();
            }
            (Request::PlacePlane { .. } | Request::AttackPosition { .. }, _) => {
                self.room.iter_mut().for_each(RemoteMatch::take_back);
            }
            _ => {}
        }
        // The state tells better what has happened instead.
        if !matches!(fault, Fault::Stale | Fault::AlreadyPlaced | Fault::MatchOver) {
            self.refusal = Some((fault, request));
        }
    }

    fn take_state(&mut self, state: RoomState) {
        if state.status == Status::Finished {
            self.finished.push(RemoteMatch::new(state.clone(), self.now));
            self.ask(Request::Profile);
        } else if state.seat.is_some() {
            // The server has taken him out of the queue.
            (self.search, self.is_queued) = (None, false);
        }
        self.people.invitation.take_if(|it| it.1 == state.code);
        self.expects_room = false;
        match &mut self.room {
            _ if state.status == Status::Abandoned => self.lose_room(),
            Some(room)
                if (room.state().match_id, room.state().seat) == (state.match_id, state.seat) =>
            {
                room.update(state);
            }
            _ => (self.room, self.lost_room) = (Some(RemoteMatch::new(state, self.now)), None),
        }
    }

    fn lose_room(&mut self) {
        let is_lost = !self.is_leaving() && !self.is_entering();
        self.lost_room =
            self.room.take().filter(|_| is_lost).map(|it| (it, std::mem::take(&mut self.chat)));
        self.forget_room();
    }

    fn forget_all(&mut self) {
        (self.account, self.listed, self.refusal, self.lost_room) = (None, None, None, None);
        (self.people, self.search) = (People::default(), None);
        self.forget_room();
    }

    fn forget_room(&mut self) {
        (self.room, self.unread, self.expects_room, self.has_left) = (None, 0, false, false);
        self.chat.clear();
    }
}

fn leads_to_room(request: &Request) -> bool {
    matches!(request, Request::CreateRoom(_) | Request::JoinRoom { .. })
}
