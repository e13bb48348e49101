//! The words for a connection, a refusal, a room and a line of chat.

use super::namesakes;
use crate::planes::online::{Client, FriendOutcome, Trouble};
use crate::planes::protocol::{ChatLine, Fault, Person, Request};
use crate::screens::planes::prelude::*;
use crate::screens::planes::session::Online;
use crate::ui::Language;

pub const SET_PHRASES: [Net; 6] =
    [Net::Hello, Net::GoodLuck, Net::NiceShot, Net::OneMoment, Net::GoodGame, Net::Thanks];

/// What stands between the player and the server. None while he is connected.
pub fn trouble(online: &Online, cx: &Context) -> Option<Notice> {
    let connection = &online.client.connection;
    let phrase = match connection.trouble {
        _ if connection.is_up() => return None,
        _ if online.server.is_none() => Net::NoServerGiven,
        _ if online.identity.is_deleted && connection.is_shut_out() => {
            return Some((cx.say(Net::Deleted), TEXT));
        }
        None => return Some((cx.say(Net::Connecting), TEXT_DIM)),
        Some(Trouble::NoServer) if cx.host.is_desktop() => Net::NoServerThere,
        Some(Trouble::NoServer) => Net::NoServerHere,
        Some(Trouble::Unreachable) if online.client.room.is_some() => Net::Reconnecting,
        Some(Trouble::Unreachable) => Net::Unreachable,
        Some(Trouble::Untrusted) => Net::Untrusted,
        Some(Trouble::Refused(fault)) => refusal(fault),
    };
    Some((cx.say(phrase), CORAL))
}

pub fn refusal(fault: Fault) -> Net {
    match fault {
        Fault::NoSuchRoom => Net::NoSuchRoom,
        Fault::RoomFull => Net::RoomFull,
        Fault::NoSpectators => Net::NoSpectators,
        Fault::TooManySpectators => Net::TooManySpectators,
        Fault::AlreadyInRoom => Net::AlreadyInRoom,
        Fault::OpponentLeft => Net::NobodyLeft,
        Fault::Removed => Net::Removed,
        Fault::NotHost => Net::NotHost,
        Fault::TooLate => Net::TooLate,
        Fault::TooEarly => Net::TooEarly,
        Fault::BadChat | Fault::TooLarge => Net::ChatTooLong,
        Fault::TooFast | Fault::TooManyChanges | Fault::ChatTooFast | Fault::SocialTooFast => {
            Net::TooFast
        }
        Fault::TooManyConnections | Fault::TooManyGuests => Net::TooManyHere,
        Fault::TooManyWrongCodes => Net::TooManyWrongCodes,
        Fault::AddressBlocked => Net::Blocked,
        Fault::OriginRefused => Net::OriginRefused,
        Fault::BadProtocol => Net::OtherVersion,
        Fault::ServerFull => Net::ServerFull,
        Fault::SignedOut => Net::SignedOut,
        Fault::Banned => Net::Banned,
        Fault::WrongSignInCode => Net::WrongSignInCode,
        Fault::NoSuchAccount => Net::NoSuchAccount,
        Fault::Yourself => Net::Yourself,
        Fault::Blocked => Net::OneHasBlocked,
        Fault::NotMet => Net::NotMet,
        Fault::NotAsked | Fault::NotFriends => Net::NotFriends,
        Fault::NotOnline => Net::NotOnline,
        Fault::NothingSaid => Net::NothingSaid,
        Fault::ListFull => Net::ListFull,
        _ => Net::Refused,
    }
}

/// As `30 s a move · Spectators welcome`.
pub fn terms(cx: &Context, limit: u32, spectators: bool) -> String {
    let time = cx.fill(if limit == 0 { Net::Untimed } else { Net::Timed }, &[&limit]);
    format!("{time} · {}", cx.say(if spectators { Net::Watchable } else { Net::Unwatchable }))
}

/// As `1500`, or `1500?` while it is provisional.
pub fn rating(person: &Person) -> String {
    format!("{}{}", person.rating, if person.provisional { "?" } else { "" })
}

/// As `Rating +12`.
pub fn rating_change(cx: &Context, change: Option<i32>) -> String {
    change.map_or_else(|| cx.say(Net::Unrated), |it| cx.fill(Net::RatingOf, &[&format!("{it:+}")]))
}

/// A set phrase is sent as plain text, and shown in the reader's own language.
pub fn line(cx: &Context, online: &Online, line: &ChatLine) -> String {
    let is_it = |phrase: &Net| {
        [Language::Chinese, Language::English].iter().any(|&it| phrase.text(it) == line.text)
    };
    let text =
        SET_PHRASES.into_iter().find(is_it).map_or_else(|| line.text.clone(), |it| cx.say(it));
    // A spectator must not pass for a player by his nickname.
    let mut players =
        online.client.room.iter().flat_map(|room| room.state().players.iter().flatten());
    let is_player = players.any(|player| player.id == line.account);
    let speaker = namesakes::name(&online.client, line.account, &line.nickname);
    cx.fill(if is_player { Net::Said } else { Net::SaidAside }, &[&speaker, &text])
}

/// Says in passing what the server has made of the last request. Returns whether it was refused.
pub fn answer(client: &mut Client, fx: &mut Effects) -> bool {
    match client.people.friend_outcome.take() {
        Some(FriendOutcome::Sent) => fx.confirm(Social::Asked),
        Some(FriendOutcome::Befriended) => fx.confirm(Social::Befriended),
        Some(FriendOutcome::Unchanged) => fx.confirm(Social::OnTheList),
        None => {}
    }
    match client.people.granted.take() {
        Some(Request::Report { .. }) => fx.confirm(Social::Reported),
        Some(Request::RemoveFromRoom { .. }) => fx.confirm(Social::SentOut),
        Some(Request::SignOutOthers) => fx.confirm(Social::OthersOut),
        _ => {}
    }
    let Some((fault, request)) = client.refusal.take() else { return false };
    fx.refuse(match (fault, request) {
        (Fault::NotInRoom, Request::RemoveFromRoom { .. }) => Net::NobodyLeft,
        _ => refusal(fault),
    });
    true
}
