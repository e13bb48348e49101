//! A friend's invitation to the player, what his friends have made of his own, and the link for watching.

use super::entry::Entry;
use crate::planes::online::{Client, RemoteMatch};
use crate::planes::protocol::Contact;
use crate::screens::planes::prelude::*;
use crate::screens::planes::table::{Act, RoomAct};

/// Tells who invites the player. Several are shown one after another.
pub fn words(client: &Client, cx: &Context) -> Option<Notice> {
    let (sender, _) = client.people.invitations().next()?;
    Some((cx.fill(Net::Invites, &[&sender.nickname]), GOLD))
}

/// Play goes to the lobby, whichever screen shows it. `decline` makes the message of Not now.
pub fn buttons<'a, M: Message>(client: &Client, decline: fn(u64) -> M) -> Option<[Button<'a>; 2]> {
    let (sender, code) = client.people.invitations().next()?;
    let come = button(Net::Come, Entry::Enter(code, false)).kind(Kind::Offered);
    Some([come, button(Net::NotNow, decline(sender.id))])
}

/// The words and the buttons together.
pub fn banner<'a, M: Message>(
    client: &Client,
    decline: fn(u64) -> M,
    cx: &Context,
) -> Option<Node<'a>> {
    let [come, later] = buttons(client, decline)?;
    let words = Text::of(words(client, cx)).left().about(1.0);
    Some(match cx.is_low() {
        true => row![words, come.snug(), later.snug()].node(),
        false => col![words, row![come, later]].gap(TIGHT).node(),
    })
}

/// Tells a host who has declined, and whom he is waiting for.
pub fn answers(client: &Client, cx: &Context) -> String {
    let sentence = |phrase: Net, is_meant: fn(&Contact) -> bool| {
        let friends = client.people.contacts.iter().flatten().filter(|it| is_meant(it));
        let names = Vec::from_iter(friends.map(|it| it.person.nickname.as_str()));
        (!names.is_empty()).then(|| cx.fill(phrase, &[&names.join(&cx.say(Phrase::And))]))
    };
    let waiting = sentence(Net::AwaitingInvited, |it| it.invited);
    let waiting = waiting.unwrap_or_else(|| cx.say(Net::AwaitingFriend));
    match sentence(Net::Declined, |it| it.declined) {
        Some(declined) => format!("{declined} {waiting}"),
        None => waiting,
    }
}

/// The button that copies the link for watching, in a room that allows spectators.
pub fn watch_link<'a>(room: &RemoteMatch) -> Option<Button<'a>> {
    let copy = button(Net::CopyWatchLink, Act::Room(RoomAct::CopyWatchLink));
    room.state().options.spectators.then_some(copy)
}
