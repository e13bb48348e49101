//! What the server has last told a player of his account and of other people.

use crate::planes::protocol::{
    Contact, MatchList, Payload, Person, Profile, Rankings, Request, RoomCode, RoomState,
    SignInCode, Tie,
};

/// What a request for friendship has come to. The server's `OK` is the same for all three.
#[derive(Clone, Copy)]
pub enum FriendOutcome {
    Sent,
    /// The other had asked too.
    Befriended,
    /// He was a friend already, or had been asked.
    Unchanged,
}

/// Each is None until it has been asked for.
#[derive(Default)]
pub struct People {
    pub profile: Option<Profile>,
    pub history: Option<MatchList>,
    pub rankings: Option<Rankings>,
    pub contacts: Option<Vec<Contact>>,
    pub sign_in_code: Option<SignInCode>,
    /// These three wait for a screen to take them: a past match, the file of the player's data, and
    /// the last change that the server has made for him.
    pub review: Option<RoomState>,
    pub data: Option<String>,
    pub granted: Option<Request>,
    /// It waits for a screen too.
    pub friend_outcome: Option<FriendOutcome>,
    /// The ties as they were when the player last asked someone to be his friend.
    ties_before_asking: Vec<(u64, Tie)>,
    /// Whether the server has granted that request, and the next contacts will tell its outcome.
    pub(super) awaits_friend_outcome: bool,
    /// The start of the file of the player's data.
    parts: String,
    /// Whether the contacts have changed since the request for them that is on its way.
    pub(super) are_contacts_stale: bool,
}

impl People {
    pub fn contact(&self, account: u64) -> Option<&Contact> {
        self.contacts.iter().flatten().find(|it| it.person.id == account)
    }

    /// Each friend who invites the player, with his room.
    pub fn invitations(&self) -> impl Iterator<Item = (&Person, RoomCode)> {
        let friends = self.contacts.iter().flatten().filter(|it| it.tie == Tie::Friend);
        friends.filter_map(|it| Some((&it.person, it.invites_to?)))
    }

    /// Changes the list ahead of the server's next one. An older server's has no invitations at all.
    pub(super) fn set_invitation(&mut self, sender: u64, code: Option<RoomCode>) {
        if let Some(contact) = self.contacts.iter_mut().flatten().find(|it| it.person.id == sender)
        {
            contact.invites_to = code;
        }
    }

    /// From whichever list has him.
    pub fn person(&self, account: u64) -> Option<&Person> {
        let ranked = self.rankings.iter().flat_map(|it| &it.players).map(|it| &it.person);
        self.contact(account)
            .map(|it| &it.person)
            .into_iter()
            .chain(ranked)
            .find(|it| it.id == account)
    }

    pub(super) fn remember_ties(&mut self) {
        self.ties_before_asking = self.ties().collect();
    }

    fn ties(&self) -> impl Iterator<Item = (u64, Tie)> {
        self.contacts.iter().flatten().map(|it| (it.person.id, it.tie))
    }

    fn compare_ties(&self) -> FriendOutcome {
        let has_new =
            |tie| self.ties().any(|it| it.1 == tie && !self.ties_before_asking.contains(&it));
        if has_new(Tie::Asked) {
            FriendOutcome::Sent
        } else if has_new(Tie::Friend) {
            FriendOutcome::Befriended
        } else {
            FriendOutcome::Unchanged
        }
    }

    /// Takes in an `OK`. Returns what must be asked next.
    pub(super) fn record_answer(&mut self, request: Request, payload: Payload) -> Option<Request> {
        match request {
            Request::Profile => self.profile = payload.profile,
            Request::Matches { .. } => self.history = payload.history,
            Request::Rankings { .. } => self.rankings = payload.rankings,
            Request::Friends => {
                self.contacts = payload.friends;
                if std::mem::take(&mut self.are_contacts_stale) {
                    return Some(Request::Friends);
                }
                if std::mem::take(&mut self.awaits_friend_outcome) {
                    self.friend_outcome = Some(self.compare_ties());
                }
            }
            Request::MakeSignInCode => self.sign_in_code = payload.sign_in_code,
            Request::Review { .. } => self.review = payload.state,
            Request::Download { next } => {
                let part = payload.data?;
                self.parts =
                    next.map(|_| std::mem::take(&mut self.parts)).unwrap_or_default() + &part.text;
                if part.next.is_some() {
                    return Some(Request::Download { next: part.next });
                }
                self.data = Some(std::mem::take(&mut self.parts));
            }
            Request::SignOutOthers => {
                self.granted = Some(request);
                return Some(Request::Profile);
            }
            Request::Invite { .. } | Request::Report { .. } | Request::RemoveFromRoom { .. } => {
                self.granted = Some(request)
            }
            _ => {}
        }
        None
    }
}
