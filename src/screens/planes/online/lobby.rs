//! The first screen online: making a room, joining one by its code, and the public list.

use super::{describe, news};
use crate::link::room::{self, RoomFault};
use crate::planes::protocol::{Listing, RoomCode};
use crate::screens::planes::prelude::*;
use crate::screens::planes::session::Online;
use crate::screens::planes::state::Planes;
use crate::screens::storage::not_saving;
use crate::store::Saving;

pub struct Lobby;

/// A `bool` is whether to watch.
#[derive(Clone, Copy, PartialEq)]
pub enum Entry {
    Type,
    Typed(bool),
    Listed(RoomCode, bool),
    Retry,
}

impl Message for Entry {}

impl Lobby {
    /// `detail` names a room that had yet to answer at a reload.
    pub fn open(planes: &mut Planes, detail: &str) -> Self {
        planes.online.follow(detail);
        Self
    }
}

impl Screen for Lobby {
    type State = Planes;
    type Message = Entry;

    fn view(&self, Planes { online, .. }: &Planes, page: &mut Page) {
        let client = &online.client;
        // A short drop leaves the screen as it is, and what is asked for meanwhile waits.
        let trouble = describe::trouble(online, page);
        if client.listed.is_none() && !client.connection.is_up() {
            let can_retry = client.connection.trouble.is_some();
            return sheet(Phrase::Online)
                .body([Text::of(trouble).left(), text(Net::OfflineWorks).color(TEXT_DIM).left()])
                .buttons(can_retry.then(|| button(Phrase::TryAgain, Entry::Retry).main()))
                .show(page);
        }
        let name = label(page.fill(Net::PlayingAs, &[&client.nickname])).left().cut_short().told();
        let mut parts =
            vec![row![name, button(Phrase::Nickname, Next::open(RECORD)).snug()].node()];
        parts.extend(not_saving(page, online.tokens.fault()).map(Node::from));
        let message = Text::of(trouble.or_else(|| message(online, page))).size(Size::Small);
        let message = message.left().about(2.0);
        if let Some(code) = client.code().filter(|_| !client.is_leaving()) {
            let back = button(page.fill(Net::BackToRoom, &[&code.spaced()]), Next::open(ROOM));
            let buttons = col![back.main(), button(Net::Leave, Next::open(LEAVE))];
            let turn = news::on_sheet(online, page);
            parts.push(
                col![turn.size(Size::Small).about(2.0), buttons.gap(NEAR), message]
                    .gap(TIGHT)
                    .node(),
            );
        } else {
            parts.extend([ways_in(online, message, page), list(client.listed.as_deref(), page)]);
        }
        sheet(Phrase::Online).body(parts).show(page);
    }

    fn update(
        &mut self,
        Planes { online, .. }: &mut Planes,
        entry: Entry,
        fx: &mut Effects,
    ) -> Next {
        (online.code_fault, online.client.refusal, online.client.has_lost_room) =
            (None, None, false);
        match entry {
            Entry::Type => online.typed_code = fx.text.clone(),
            Entry::Retry => online.client.connection.nudge(),
            Entry::Listed(code, watches) => online.client.join(code, watches),
            Entry::Typed(watches) => match room::find(&online.typed_code) {
                Ok(code) => {
                    online.typed_code = code.spaced();
                    online.client.join(code, watches);
                }
                Err(fault) => {
                    online.code_fault = Some(fault);
                    fx.focus(Entry::Type);
                    fx.sound(Cue::Refusal);
                }
            },
        }
        Next::Stay
    }

    fn detail(&self, planes: &Planes) -> String {
        planes.online.client.joining().map(room::parameter).unwrap_or_default()
    }
}

/// Enter makes a room until something is typed, and then joins.
fn ways_in<'a>(online: &'a Online, message: Text, cx: &Context) -> Node<'a> {
    let [mut make, mut join] =
        [button(Net::MakeRoom, Next::open(NEW_ROOM)), button(Net::Join, Entry::Typed(false))];
    if online.typed_code.is_empty() {
        make = make.main()
    } else {
        join = join.main()
    }
    let code = field(Net::RoomCode, &online.typed_code, Entry::Type).numeric().catches_typing();
    let (code, watch) =
        (code.faulty_if(online.code_fault.is_some()), button(Net::Watch, Entry::Typed(true)));
    let ways = match cx.is_low() && cx.host.larger_text == 0 {
        true => col![row![make.snug(), code, join.snug(), watch.snug()], message],
        false => col![make, space(NEAR), code, row![join, watch], message],
    };
    ways.gap(NEAR).node()
}

fn message(Online { client, code_fault, .. }: &Online, cx: &Context) -> Option<Notice> {
    let phrase = match (code_fault, &client.refusal) {
        _ if client.is_entering() => return Some((cx.say(Net::Entering), TEXT_DIM)),
        (Some(RoomFault::NoCode), _) => Net::NoCode,
        (Some(RoomFault::Several), _) => Net::SeveralCodes,
        (_, Some((fault, _))) => describe::refusal(*fault),
        _ if client.has_lost_room => Net::RoomClosed,
        _ if client.room.as_ref().is_some_and(|it| !it.has_both_players()) => {
            return Some((cx.say(Net::AwaitingFriend), TEXT_DIM));
        }
        _ if client.room.is_some() => return Some((cx.say(Net::SeatKept), TEXT_DIM)),
        _ => return Some((cx.say(Net::HowToJoin), TEXT_DIM)),
    };
    Some((cx.say(phrase), CORAL))
}

fn list<'a>(rooms: Option<&[Listing]>, cx: &Context) -> Node<'a> {
    let item = |Listing { code, players, spectators, limit }: &Listing| {
        let watches = players.len() > 1;
        let (action, color) = if watches { (Net::Watch, TEXT_DIM) } else { (Net::Join, TEAL) };
        let (names, terms) = (players.join(" · "), describe::terms(cx, *limit, *spectators));
        let told = format!("{names} · {terms} · {}", cx.say(action));
        let top = row![label(names).left().cut_short(), label(action).color(color).snug()];
        let face = col![top, note(terms).left().shrunk()].pad(10.0, 3.0);
        button(told, Entry::Listed(*code, watches)).face(face)
    };
    let none = rooms.is_some_and(<[_]>::is_empty).then(|| note(Net::NoRooms).left().told());
    let heading = label(Net::ListedRooms).left().told();
    col![heading, ..none, ..rooms.unwrap_or_default().iter().map(item)].gap(TIGHT).node()
}
