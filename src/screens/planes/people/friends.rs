//! A player's friend code, a field for someone else's, and everyone he has a tie to.

use super::parts;
use crate::link::room;
use crate::planes::online::Client;
use crate::planes::protocol::{Contact, FriendCode, Request};
use crate::screens::planes::online::{describe, namesakes};
use crate::screens::planes::panel;
use crate::screens::planes::prelude::*;
use crate::screens::planes::state::Planes;

pub struct FriendsScreen {
    typed: String,
    is_faulty: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Entry {
    Copy(FriendCode),
    Type,
    Ask,
}

impl Message for Entry {}

impl FriendsScreen {
    pub fn open(planes: &mut Planes) -> Self {
        planes.online.client.ask(Request::Friends);
        Self { typed: String::new(), is_faulty: false }
    }
}

impl Screen for FriendsScreen {
    type State = Planes;
    type Message = Entry;

    fn view(&self, Planes { online, .. }: &Planes, page: &mut Page) {
        page.tell(Social::Friends);
        let people = &online.client.people;
        let own = people.profile.as_ref().and_then(|it| it.friend_code).map(|code| {
            page.tell(page.fill(Spoken::Named, &[&Social::OwnCode, &code.spaced()]));
            let words = col![
                note(Social::OwnCode).left(),
                label(code.spaced()).size(Size::Large).left().shrunk()
            ];
            row![words, button(Social::Copy, Entry::Copy(code)).snug()]
        });
        let code = field(Social::TheirCode, &self.typed, Entry::Type).numeric().catches_typing();
        let ask =
            row![code.faulty_if(self.is_faulty), button(Social::Ask, Entry::Ask).main().snug()];
        let list = match people.contacts.as_deref() {
            None => parts::loading(),
            Some([]) => text(Social::NoFriends).color(TEXT_DIM).node(),
            Some(contacts) => panel::list(contacts.iter().map(|it| item(&online.client, it, page))),
        };
        let body =
            parts::listed(page, "friends", Some(col![..own, ask].gap(NEAR).node()), list, None);
        parts::show(online, page, Social::Friends, Vec::new(), body);
    }

    fn update(&mut self, planes: &mut Planes, entry: Entry, fx: &mut Effects) -> Next {
        self.is_faulty = false;
        match (entry, room::in_words(&self.typed)) {
            (Entry::Copy(code), _) => fx.copy(fx.fill(Social::CodeMessage, &[&code.spaced()])),
            (Entry::Type, _) => self.typed = fx.text.clone(),
            (Entry::Ask, Ok(code)) => {
                self.typed = FriendCode::spaced(code);
                planes
                    .online
                    .client
                    .ask(Request::AskFriend { code: Some(code.to_string()), account: None });
            }
            (Entry::Ask, Err(_)) => {
                self.is_faulty = true;
                fx.focus(Entry::Type);
                fx.refuse(Social::NoFriendCode);
            }
        }
        Next::Stay
    }

    fn tick(&mut self, Planes { online, .. }: &mut Planes, _: f64, fx: &mut Effects) {
        if online.client.people.friend_outcome.is_some() {
            self.typed.clear();
        }
        self.is_faulty |= describe::answer(&mut online.client, fx);
    }
}

fn item<'a>(client: &Client, contact: &Contact, cx: &Context) -> Node<'a> {
    let person = &contact.person;
    let (standing, color) = parts::standing(contact);
    let name = namesakes::name(client, person.id, &person.nickname);
    let told = format!("{name} · {} · {}", cx.say(standing), describe::rating(person));
    let tag = parts::tag(client, person.id, &person.nickname);
    let after = col![note(standing).color(color).snug(), ..tag];
    let face = parts::face(None, person, Some(after.node()));
    button(told, to_person(person.id, &person.nickname, false)).face(face).told().node()
}
