//! The first screen online: a quick match, making a room, joining one by its code, the public list,
//! and the ways to the account, friends and rankings.

use super::entry::Entry;
use super::{describe, invitation, news, quick};
use crate::link::room::{self, RoomFault};
use crate::planes::online::{Client, Trouble};
use crate::planes::protocol::{Fault, FriendCode, Listing, Status, Tie};
use crate::screens::planes::portrait::portrait;
use crate::screens::planes::prelude::*;
use crate::screens::planes::session::Online;
use crate::screens::planes::state::Planes;
use crate::screens::storage::not_saving;
use crate::store::Saving;

/// The detail of a lobby that looks for a quick match.
const SEARCHING: &str = "searching";

pub struct Lobby;

impl Lobby {
    /// `detail` names a room that had yet to answer at a reload, or a search that is to go on.
    pub fn open(planes: &mut Planes, detail: &str, cx: &Context) -> Self {
        if detail == SEARCHING {
            planes.online.client.search.get_or_insert(cx.now);
        }
        planes.online.follow(detail);
        Self
    }
}

impl Screen for Lobby {
    type State = Planes;
    type Message = Entry;

    fn view(&self, Planes { online, logbook, .. }: &Planes, page: &mut Page) {
        let client = &online.client;
        // A short drop leaves the screen as it is, and what is asked for meanwhile waits.
        let trouble = describe::trouble(online, page);
        if client.listed.is_none() && !client.connection.is_up() {
            let ways_on = match client.connection.trouble {
                None | Some(Trouble::Refused(Fault::Banned)) => Vec::new(),
                Some(Trouble::Refused(Fault::SignedOut)) => ways_back(online),
                Some(_) => vec![button(Phrase::TryAgain, Entry::Retry).main()],
            };
            return sheet(Phrase::Online)
                .body([Text::of(trouble).left(), text(Net::OfflineWorks).color(TEXT_DIM).left()])
                .buttons(ways_on)
                .show(page);
        }
        let mut parts = vec![people(client, page)];
        parts.extend(not_saving(page, online.identity.tokens.fault()).map(Node::from));
        parts.extend(invitation::banner(client, Entry::Decline, page));
        let has_lost_talk = client.lost_room.as_ref().is_some_and(|it| !it.chat.is_empty());
        parts
            .extend(has_lost_talk.then(|| button(Social::WerePresent, Next::open(PRESENT)).node()));
        let message = Text::of(trouble.clone().or_else(|| message(online, page))).size(Size::Small);
        let message = message.left().about(2.0);
        if let Some(code) = client.code().filter(|_| !client.is_leaving()) {
            let back = button(page.fill(Net::BackToRoom, &[&code.spaced()]), Next::open(ROOM));
            let quick = is_over(client).then(|| button(Net::Quick, Entry::Search(true)));
            let buttons = col![back.main(), ..quick, button(Net::Leave, Next::open(LEAVE))];
            let turn = news::on_sheet(online, page);
            parts.push(
                col![turn.size(Size::Small).about(2.0), buttons.gap(NEAR), message]
                    .gap(TIGHT)
                    .node(),
            );
        } else if let Some(since) = client.search {
            let refusal =
                client.refusal.as_ref().map(|it| (page.say(describe::refusal(it.0)), CORAL));
            parts.push(quick::searching(since, &logbook.record.get(), trouble.or(refusal), page));
        } else {
            parts.extend([ways_in(online, message, page), list(client.listed.as_deref(), page)]);
        }
        sheet(Phrase::Online).body(parts).show(page);
    }

    fn update(&mut self, planes: &mut Planes, entry: Entry, fx: &mut Effects) -> Next {
        let online = &mut planes.online;
        (online.code_fault, online.client.refusal, online.client.lost_room) = (None, None, None);
        match entry {
            Entry::Type => online.typed_code = fx.text.clone(),
            Entry::Retry if online.client.connection.is_shut_out() => {
                let connection = &mut online.client.connection;
                connection.start_as(connection.token.clone());
            }
            Entry::Retry => online.client.connection.nudge(),
            Entry::NewGuest => {
                online.identity.set_aside(&mut online.client);
                online.client.connection.start_as(None);
            }
            Entry::Search(is_on) => online.client.search = is_on.then_some(fx.now),
            Entry::PlayAi => {
                let opponent = quick::stand_in(&planes.logbook.record.get());
                planes.begin(opponent, Side::One);
                return Next::replace(TABLE);
            }
            Entry::Decline(sender) => online.client.decline_invitation(sender),
            Entry::Enter(code, watches) => online.client.join(code, watches),
            Entry::Typed(watches) => match room::find(&online.typed_code) {
                Ok(code) => {
                    let watches = watches || room::is_for_watching(&online.typed_code);
                    online.typed_code = code.spaced();
                    online.client.join(code, watches);
                }
                Err(fault) => {
                    online.code_fault = Some(fault);
                    fx.focus(Entry::Type);
                    fx.sound(Cue::REFUSAL);
                }
            },
        }
        Next::Stay
    }

    fn detail(&self, planes: &Planes) -> String {
        let client = &planes.online.client;
        match client.joining() {
            Some((code, watches)) => room::parameter(code, watches),
            None if client.search.is_some() => SEARCHING.to_owned(),
            None => String::new(),
        }
    }
}

/// What a device can do when the server does not know its account.
fn ways_back<'a>(online: &Online) -> Vec<Button<'a>> {
    let has_token = online.client.connection.token.is_some();
    let retry = has_token.then(|| button(Phrase::TryAgain, Entry::Retry).main());
    let others =
        [button(Social::SignInHere, Next::open(SIGN_IN)), button(Net::NewGuest, Entry::NewGuest)];
    retry.into_iter().chain(others).collect()
}

/// Who the player is, and the ways to other people.
fn people<'a>(client: &Client, page: &mut Page) -> Node<'a> {
    let name = page.fill(Net::PlayingAs, &[&client.nickname]);
    let figures = client
        .people
        .profile
        .as_ref()
        .map(|it| page.fill(Net::Standing, &[&it.level, &describe::rating(&it.person)]));
    page.tell(name.clone());
    page.tell(figures.clone());
    let words = col![label(name).left().cut_short(), note(figures).left().shrunk()];
    let face = row![
        portrait(client.avatar).wide(36.0).high(36.0),
        words,
        note(Social::Account).color(TEAL).snug()
    ];
    let own = button(Social::Account, Next::open(ACCOUNT)).face(face.pad(10.0, 3.0));
    let asking = client.people.contacts.iter().flatten().filter(|it| it.tie == Tie::Asking).count();
    let friends = match asking {
        0 => button(Social::Friends, Next::open(FRIENDS)),
        _ => button(page.fill(Social::FriendsAsking, &[&asking]), Next::open(FRIENDS))
            .kind(Kind::Offered)
            .told(),
    };
    let rankings = button(Social::Rankings, Next::open(RANKINGS));
    match page.is_low() && page.canvas.w >= 640.0 * page.text_scale() {
        true => row![own, friends.snug(), rankings.snug()].node(),
        false => col![own, row![friends, rankings]].gap(NEAR).node(),
    }
}

/// Enter looks for a quick match until something is typed, and then joins.
fn ways_in<'a>(online: &'a Online, message: Text, cx: &Context) -> Node<'a> {
    let make = button(Net::MakeRoom, Next::open(NEW_ROOM));
    let [mut quick, mut join] =
        [button(Net::Quick, Entry::Search(true)), button(Net::Join, Entry::Typed(false))];
    if online.typed_code.is_empty() {
        quick = quick.main()
    } else {
        join = join.main()
    }
    let code = field(Net::RoomCode, &online.typed_code, Entry::Type).numeric().catches_typing();
    let (code, watch) =
        (code.faulty_if(online.code_fault.is_some()), button(Net::Watch, Entry::Typed(true)));
    let ways = match cx.is_low() && cx.host.larger_text == 0 {
        true => col![row![quick, make], row![code, join.snug(), watch.snug()], message],
        false => col![flow(1, [quick, make]), space(NEAR), code, row![join, watch], message],
    };
    ways.gap(NEAR).node()
}

fn is_over(client: &Client) -> bool {
    client.room.as_ref().is_some_and(|room| room.state().status == Status::Finished)
}

fn message(Online { client, code_fault, typed_code, .. }: &Online, cx: &Context) -> Option<Notice> {
    let phrase = match (code_fault, &client.refusal) {
        _ if client.is_entering() => return Some((cx.say(Net::Entering), TEXT_DIM)),
        (Some(_), _) if room::in_words(typed_code).is_ok_and(|_: FriendCode| true) => {
            Net::IsFriendCode
        }
        (Some(RoomFault::NoCode), _) => Net::NoCode,
        (Some(RoomFault::Several), _) => Net::SeveralCodes,
        (_, Some((fault, _))) => describe::refusal(*fault),
        _ if client.was_removed() => Net::Removed,
        _ if client.lost_room.as_ref().is_some_and(|it| it.room.rating(Side::One).is_some()) => {
            Net::CalledOff
        }
        _ if client.lost_room.as_ref().is_some_and(|it| it.room.state().turn.is_some()) => {
            Net::NoContest
        }
        _ if client.lost_room.is_some() => Net::RoomClosed,
        _ => return Some((usual_message(client, cx), TEXT_DIM)),
    };
    Some((cx.say(phrase), CORAL))
}

fn usual_message(client: &Client, cx: &Context) -> String {
    let Some(room) = &client.room else { return cx.say(Net::HowToJoin) };
    match room.awaited_player() {
        Some(awaited) => cx.fill(Net::WaitsFor, &[&awaited.nickname]),
        None if !room.has_both_players() => invitation::answers(client, cx),
        None if is_over(client) => cx.say(Net::MatchIsOver),
        None => cx.say(Net::SeatKept),
    }
}

fn list<'a>(rooms: Option<&[Listing]>, cx: &Context) -> Node<'a> {
    let item = |Listing { code, players, spectators, limit }: &Listing| {
        let watches = players.len() > 1;
        let (action, color) = if watches { (Net::Watch, TEXT_DIM) } else { (Net::Join, TEAL) };
        let (names, terms) = (players.join(" · "), describe::terms(cx, *limit, *spectators));
        let told = format!("{names} · {terms} · {}", cx.say(action));
        let top = row![label(names).left().cut_short(), label(action).color(color).snug()];
        let face = col![top, note(terms).left().shrunk()].pad(10.0, 3.0);
        button(told, Entry::Enter(*code, watches)).face(face)
    };
    let none = rooms.is_some_and(<[_]>::is_empty).then(|| note(Net::NoRooms).left().told());
    let heading = label(Net::ListedRooms).left().told();
    col![heading, ..none, ..rooms.unwrap_or_default().iter().map(item)].gap(TIGHT).node()
}
