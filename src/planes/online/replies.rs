//! What a client makes of each message from the server.

use super::client::{AccountChange, Client, leads_to_room};
use super::remote::RemoteMatch;
use crate::planes::protocol::{Fault, Payload, Reply, Request, RoomState, Status, Welcome};

/// The lines of chat that are kept.
const CHAT_KEPT: usize = 100;

impl Client {
    /// `request` is the one that the reply answers, if any.
    pub(super) fn read(&mut self, reply: Reply, request: Option<Request>) {
        match (reply, request) {
            (Reply::Ok { .. }, Some(Request::LeaveRoom)) => self.has_left = self.room.is_some(),
            (Reply::Ok { payload, .. }, Some(request)) => self.granted(request, *payload),
            (Reply::Ok { payload, .. }, None) => {
                payload.welcome.into_iter().for_each(|it| self.arrive(it))
            }
            (Reply::Error { code, .. }, Some(request)) => self.refused(code, request),
            (Reply::GameStateSync(state), _) => self.take_state(*state),
            (Reply::PrepareAttack { cell, .. }, _) => {
                self.room.iter_mut().for_each(|room| room.receive_aim(cell))
            }
            (Reply::Chat(line), _) => {
                self.unread += usize::from(Some(line.account) != self.account);
                self.said_at = self.now;
                self.chat.push(line);
                self.chat.drain(..self.chat.len().saturating_sub(CHAT_KEPT));
            }
            (Reply::RoomLeft { code, removed: true }, _) if self.code() == Some(code) => {
                self.be_removed()
            }
            (Reply::RoomLeft { code, .. }, _) if self.code() == Some(code) => self.forget_room(),
            (Reply::Account(person), _) => {
                self.nickname = person.nickname;
                self.avatar = person.avatar;
            }
            (Reply::FriendsChanged, _) => self.refresh_contacts(),
            (Reply::Invited { from, code }, _) => self.people.set_invitation(from.id, Some(code)),
            _ => {}
        }
    }

    /// An answer that is on its way may be from before the change, so another must follow it.
    fn refresh_contacts(&mut self) {
        self.people.are_contacts_stale =
            self.connection.pending().any(|it| *it == Request::Friends);
        self.ask(Request::Friends);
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
                self.account_change =
                    Some(AccountChange::SignedIn { replaced, was_good: self.account.is_some() });
                self.connection.start_as(payload.token);
                self.forget_all();
            }
            Request::AskFriend { .. } => {
                self.people.awaits_friend_outcome = true;
                self.refresh_contacts();
            }
            Request::RevokeToken { token } => self.revoked.push(token),
            Request::DeleteAccount => {
                self.connection.shut_out(Fault::SignedOut);
                self.account_change = Some(AccountChange::Deleted);
            }
            request => self
                .people
                .record_answer(request, payload)
                .into_iter()
                .for_each(|next| self.ask(next)),
        }
    }

    fn arrive(&mut self, Welcome { account, nickname, avatar, room: seat, chat, page }: Welcome) {
        // Another tab has signed this device in to another account.
        if self.account.is_some_and(|before| before != account) {
            self.forget_all();
        }
        self.account = Some(account);
        self.nickname = nickname;
        self.avatar = avatar;
        self.has_page = page;
        self.expects_room = seat.is_some();
        self.is_queued = false;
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
            // The invitation has gone by itself, or an older server never kept it.
            (Request::DeclineInvitation { .. }, _) => return,
            // It is asked for again on the next connection.
            (Request::RevokeToken { .. }, _) => return,
            (Request::Rename { .. } | Request::SetAvatar { .. }, _) => self.is_pilot_refused = true,
            (Request::JoinQueue, _) => {
                self.search = None;
                self.is_queued = false;
            }
            (Request::LeaveRoom, Fault::NotInRoom) => return self.forget_room(),
            // He has followed his own link.
            (Request::JoinRoom { code, .. }, Fault::AlreadyInRoom) if is_here(code) => return,
            (Request::JoinRoom { code, .. }, Fault::Removed) if is_here(code) => {
                return self.be_removed();
            }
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
            self.search = None;
            self.is_queued = false;
        }
        if state.seat.is_some() {
            let accepted = self.people.invitations().find(|&(_, code)| code == state.code);
            if let Some(sender) = accepted.map(|(sender, _)| sender.id) {
                self.people.set_invitation(sender, None);
            }
        }
        if state.ratings.is_some() {
            self.quick_room = Some(state.code);
        }
        self.expects_room = false;
        match &mut self.room {
            _ if state.status == Status::Abandoned => self.lose_room(),
            Some(room)
                if (room.state().match_id, room.state().seat) == (state.match_id, state.seat) =>
            {
                room.update(state);
            }
            _ => {
                self.room = Some(RemoteMatch::new(state, self.now));
                self.lost_room = None;
            }
        }
    }
}
