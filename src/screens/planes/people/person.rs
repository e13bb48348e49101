//! All that a player can do about someone else, and the choice among those in his room.

use super::parts;
use crate::planes::online::Client;
use crate::planes::protocol::{Offence, Request, RoomOptions, Status, Tie};
use crate::screens::planes::online::{describe, invitation};
use crate::screens::planes::panel::plate;
use crate::screens::planes::portrait::portrait;
use crate::screens::planes::prelude::*;
use crate::screens::planes::state::Planes;
use crate::store::parse;

pub struct PersonSheet {
    account: u64,
    nickname: String,
    /// Whether they have played each other, so that he can be asked without his code.
    is_opponent: bool,
}

pub struct PresentSheet;

#[derive(Clone, PartialEq)]
pub struct Act(Request);

impl Message for Act {}

impl PersonSheet {
    pub fn open(detail: &str) -> Option<Self> {
        let (account, nickname, is_opponent) = parse(detail.as_bytes()).ok()?;
        Some(Self { account, nickname, is_opponent })
    }

    fn choices(&self, client: &Client) -> Vec<(Social, Request)> {
        let (account, contact) = (self.account, client.people.contact(self.account));
        let [remove, block] = [Request::RemoveFriend { account }, Request::Block { account }];
        let mut choices = match contact.map(|it| it.tie) {
            Some(Tie::Blocked) => vec![(Social::Unblock, Request::Unblock { account })],
            Some(Tie::Asking) => {
                vec![(Social::Accept, Request::AcceptFriend { account }), (Social::Decline, remove)]
            }
            Some(Tie::Asked) => vec![(Social::Withdraw, remove)],
            Some(Tie::Friend) if contact.is_some_and(|it| it.online) && can_invite(client) => {
                vec![(Social::Invite, Request::Invite { account }), (Social::Remove, remove)]
            }
            Some(Tie::Friend) => vec![(Social::Remove, remove)],
            None if self.is_opponent => {
                vec![(Social::AddFriend, Request::AskFriend { code: None, account: Some(account) })]
            }
            None => Vec::new(),
        };
        choices.extend(
            contact.is_none_or(|it| it.tie != Tie::Blocked).then_some((Social::Block, block)),
        );
        choices.push((
            Social::ReportName,
            Request::Report { account, about: Offence::Name, code: None },
        ));
        if let Some((room, _)) =
            client.company().filter(|it| it.1.iter().any(|line| line.account == account))
        {
            let code = Some(room.state().code.to_string());
            choices.push((
                Social::ReportChat,
                Request::Report { account, about: Offence::Chat, code },
            ));
        }
        choices
    }
}

/// Whether the player has a room in which he waits alone, or is free to make one.
fn can_invite(client: &Client) -> bool {
    client.room.as_ref().is_none_or(|it| {
        it.is_spectator() || !it.has_both_players() || it.state().status == Status::Finished
    })
}

impl Screen for PersonSheet {
    type State = Planes;
    type Message = Act;

    fn view(&self, Planes { online, .. }: &Planes, page: &mut Page) {
        let people = &online.client.people;
        let (contact, person) = (people.contact(self.account), people.person(self.account));
        let nickname = person.map_or(&self.nickname, |it| &it.nickname).clone();
        let (standing, color) = contact.map_or((Social::IsStranger, TEXT_DIM), parts::standing);
        let rating = person.map(|it| format!(" · {}", page.fill(Net::RatingOf, &[&it.rating])));
        let standing = text(page.say(standing) + &page.say(rating)).color(color).left().about(1.0);
        let words = col![label(nickname).size(Size::Large).left().cut_short().told(), standing];
        let picture = person.map(|it| portrait(it.avatar).wide(TOUCH).high(TOUCH));
        let head = row![..picture, words].gap(GAP).pad(GAP, NEAR).over(plate());
        let choice = |(name, request)| match name {
            Social::Accept | Social::Invite | Social::AddFriend => {
                button(name, Act(request)).main()
            }
            _ => button(name, Act(request)),
        };
        sheet(Social::Player)
            .body([head, text(Social::BlockingIs).size(Size::Small).color(TEXT_DIM).left().node()])
            .body([parts::notice(online, page).about(1.0)])
            .buttons(self.choices(&online.client).into_iter().map(choice))
            .show(page);
    }

    fn update(
        &mut self,
        Planes { online, .. }: &mut Planes,
        Act(request): Act,
        _: &mut Effects,
    ) -> Next {
        let is_waiting = online
            .client
            .room
            .as_ref()
            .is_some_and(|it| !it.is_spectator() && !it.has_both_players());
        if matches!(request, Request::Invite { .. }) && !is_waiting {
            online.client.ask(Request::CreateRoom(RoomOptions { private: true, ..online.options }));
        }
        online.client.ask(request);
        Next::Stay
    }

    fn tick(&mut self, planes: &mut Planes, _: f64, fx: &mut Effects) {
        describe::answer(&mut planes.online.client, fx);
    }

    fn detail(&self, _: &Planes) -> String {
        serde_json::to_string(&(self.account, &self.nickname, self.is_opponent)).unwrap_or_default()
    }
}

impl Screen for PresentSheet {
    type State = Planes;
    type Message = Next;

    /// The players, and the spectators who have said something.
    fn view(&self, Planes { online, .. }: &Planes, page: &mut Page) {
        let (client, mut others) = (&online.client, Vec::new());
        let is_playing = client.room.as_ref().is_some_and(|room| !room.is_spectator());
        let (room, chat) = client.company().unzip();
        let players = room.into_iter().flat_map(|room| room.state().players.iter().flatten());
        let talkers =
            chat.unwrap_or_default().iter().rev().map(|line| (line.account, &line.nickname, false));
        for other in players.map(|it| (it.id, &it.nickname, is_playing)).chain(talkers) {
            if Some(other.0) != client.account
                && others.iter().all(|it: &(u64, _, _)| it.0 != other.0)
            {
                others.push(other);
            }
        }
        let choice = |(account, nickname, is_opponent): (_, &String, _)| {
            button(nickname.clone(), to_person(account, nickname, is_opponent))
                .face(label(nickname.clone()).cut_short().pad(GAP, 0.0))
        };
        sheet(Social::Present)
            .body([text(Social::PresentIs).left()])
            .body([parts::notice(online, page).about(1.0)])
            .buttons(others.into_iter().map(choice))
            .buttons(client.room.as_ref().and_then(invitation::watch_link))
            .show(page);
    }
}
