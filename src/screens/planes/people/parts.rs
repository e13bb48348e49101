//! What the screens of people share.

use crate::planes::online::Client;
use crate::planes::protocol::{Contact, Person, Tie};
use crate::screens::planes::online::entry::Entry;
use crate::screens::planes::online::{describe, invitation, namesakes, news};
use crate::screens::planes::panel;
use crate::screens::planes::portrait::portrait;
use crate::screens::planes::prelude::*;
use crate::screens::planes::session::Online;

/// A panel with any invitation above its body, and the [`notice`] below.
pub fn show<'a>(
    online: &Online,
    page: &mut Page,
    name: Social,
    tabs: Vec<Button<'a>>,
    body: Node<'a>,
) {
    let invitation = invitation::banner(&online.client, Entry::Decline, page);
    let notice = notice(online, page).about(1.0);
    let body = match invitation {
        // The lowest windows have room for only one thing, and it can be put away.
        Some(invitation) if page.is_squat() => col![invitation, notice, space(0.0..ANY)],
        invitation => col![..invitation, body, notice],
    };
    panel::show(page, name, tabs, body.gap(NEAR).node());
}

/// The answer to the last request, or what cannot wait: a lost connection, or the player's turn.
pub fn notice(online: &Online, page: &mut Page) -> Text {
    let notice = page.notice().or(describe::trouble(online, page));
    notice
        .map_or_else(|| news::on_sheet(online, page), |it| Text::of(Some(it)))
        .size(Size::Small)
        .left()
}

/// For a list that the server has yet to send.
pub fn loading<'a>() -> Node<'a> {
    text(Social::Loading).color(TEXT_DIM).node()
}

/// What tells someone from his namesakes. It stands apart, as a long nickname is cut short.
pub fn tag(client: &Client, account: u64, nickname: &str) -> Option<Text> {
    namesakes::tag(client, account, nickname).map(|tag| note(tag).snug())
}

/// A row's picture, name and rating, with a few words at either end.
pub fn face<'a>(before: Option<Text>, person: &Person, after: Option<Node<'a>>) -> Node<'a> {
    let name = label(person.nickname.clone()).left().cut_short();
    let rating = label(describe::rating(person)).color(GOLD).snug().pad(TIGHT, 0.0);
    let before = before.map(|it| it.shrunk().wide(40.0));
    row![..before, portrait(person.avatar).wide(28.0).high(28.0), name, ..after, rating]
        .pad(GAP, 3.0)
}

/// Rows that scroll between what stands above and below them. In a low window it all scrolls.
pub fn listed<'a>(
    cx: &Context,
    name: &'static str,
    above: Option<Node<'a>>,
    rows: Node<'a>,
    below: Option<Node<'a>>,
) -> Node<'a> {
    match cx.is_low() || cx.host.larger_text > 0 {
        true => scroll(name, col![..above, rows, ..below].gap(GAP)),
        false => col![..above, scroll(name, rows), ..below].gap(GAP).node(),
    }
}

/// None for a single page. Each page is a `place` with its number at the end, and so opens at its top.
pub fn pager<'a>(cx: &Context, place: &str, page: u32, pages: u32) -> Option<Node<'a>> {
    let turn = |(name, to, key): (_, u32, _)| {
        button(name, Next::Open(format!("{place} {to}").into()))
            .key(key)
            .idle_if(to == 0 || to > pages.max(page))
    };
    let [earlier, later] =
        [(Social::PageBefore, page - 1, Key::Left), (Social::PageAfter, page + 1, Key::Right)]
            .map(turn);
    let number = label(cx.fill(Social::PageOf, &[&page, &pages])).shrunk().told();
    (pages > 1 || page > 1).then(|| row![earlier, number, later].node())
}

pub fn standing(contact: &Contact) -> (Social, Color) {
    match contact.tie {
        Tie::Asking => (Social::IsAsking, GOLD),
        Tie::Friend if contact.declined => (Social::HasDeclined, CORAL),
        Tie::Friend if contact.invited => (Social::IsInvited, TEAL),
        Tie::Friend if contact.online => (Social::IsOnline, TEAL),
        Tie::Friend => (Social::IsOffline, TEXT_DIM),
        Tie::Asked => (Social::IsAsked, TEXT_DIM),
        Tie::Blocked => (Social::IsBlocked, TEXT_DIM),
    }
}
