//! The rankings of everyone and of friends, a page at a time, under the player's own place.

use super::parts;
use crate::planes::protocol::{Ranked, Rankings, Request};
use crate::screens::planes::panel;
use crate::screens::planes::prelude::*;
use crate::screens::planes::state::Planes;

pub struct RankingsScreen {
    of_friends: bool,
    page: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub struct OfFriends(bool);

impl Message for OfFriends {}

impl RankingsScreen {
    /// `detail` is whether they are those of friends, and the page.
    pub fn open(planes: &mut Planes, detail: &str) -> Self {
        let (of_friends, page) = detail.split_once(' ').unwrap_or_default();
        let screen =
            Self { of_friends: of_friends == "true", page: page.parse().unwrap_or(1).max(1) };
        // One page stays until the next has come.
        planes.online.client.people.rankings.take_if(|_| detail.is_empty());
        screen.ask(planes);
        screen
    }

    fn ask(&self, planes: &mut Planes) {
        planes
            .online
            .client
            .ask(Request::Rankings { page: Some(self.page), friends: Some(self.of_friends) });
    }
}

impl Screen for RankingsScreen {
    type State = Planes;
    type Message = OfFriends;

    fn view(&self, Planes { online, .. }: &Planes, page: &mut Page) {
        let name = |of_friends| if of_friends { Social::Friends } else { Social::Everyone };
        page.tell(Social::Rankings);
        page.tell(name(self.of_friends));
        let people = &online.client.people;
        let is_provisional = people.profile.as_ref().is_some_and(|it| it.person.provisional);
        let body = match &people.rankings {
            Some(rankings) => table(rankings, self.of_friends, is_provisional, page),
            None => parts::loading(),
        };
        let tabs = [false, true]
            .map(|it| button(name(it), OfFriends(it)).chosen_if(it == self.of_friends));
        parts::show(online, page, Social::Rankings, tabs.into(), body);
    }

    fn update(
        &mut self,
        planes: &mut Planes,
        OfFriends(of_friends): OfFriends,
        _: &mut Effects,
    ) -> Next {
        *self = Self { of_friends, page: 1 };
        self.ask(planes);
        Next::Stay
    }

    fn detail(&self, _: &Planes) -> String {
        format!("{} {}", self.of_friends, self.page)
    }
}

fn table<'a>(
    Rankings { page, pages, players, own }: &Rankings,
    of_friends: bool,
    is_provisional: bool,
    cx: &Context,
) -> Node<'a> {
    let standing = match own {
        Some(own) => (cx.fill(Social::OwnPlace, &[&own.place, &own.person.rating]), TEAL),
        None if is_provisional => (cx.say(Social::Provisional), TEXT_DIM),
        None => (cx.say(Social::NotRanked), TEXT_DIM),
    };
    let item = |Ranked { place, person }: &Ranked| {
        let is_own = own.as_ref().is_some_and(|it| it.person.id == person.id);
        let number = label(*place).color(if *place <= 3 { GOLD } else { TEXT_DIM });
        let face = parts::face(
            Some(number),
            person,
            is_own.then(|| note(Phrase::You).color(TEAL).snug().node()),
        );
        let next = if is_own {
            Next::open(ACCOUNT)
        } else {
            to_person(person.id, &person.nickname, false)
        };
        button(format!("{place}. {} · {}", person.nickname, person.rating), next)
            .face(face)
            .told()
            .node()
    };
    let rows = match players.is_empty() {
        true => text(Social::NobodyRanked).color(TEXT_DIM).node(),
        false => panel::list(players.iter().map(item)),
    };
    let standing = Text::of(Some(standing)).left().about(1.0);
    let pager = parts::pager(cx, &format!("{RANKINGS} {of_friends}"), *page, *pages);
    parts::listed(
        cx,
        ["everyone", "friends"][usize::from(of_friends)],
        Some(standing.node()),
        rows,
        pager,
    )
}
