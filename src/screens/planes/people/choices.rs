//! What a player can do about someone else.
//!
//! Each choice has a place of its own, which stays empty while that choice is not on offer. So no
//! button moves when a tie changes, and a slow second tap cannot land on Block.

use crate::planes::online::Client;
use crate::planes::protocol::{Offence, Request, Status, Tie};
use crate::screens::planes::prelude::*;

#[derive(Clone, PartialEq)]
pub enum Choice {
    Ask(Request),
    /// It cannot be done just now, for this reason.
    Explain(Net),
}

impl Message for Choice {}

/// Returns the places in order. `is_opponent` is whether he can be asked without his code.
pub fn places<'a>(client: &Client, account: u64, is_opponent: bool) -> Vec<Option<Button<'a>>> {
    let tie = client.people.contact(account).map(|it| it.tie);
    let block = ask(Social::Block, Request::Block { account });
    let mut places = vec![
        approach(client, account, is_opponent),
        tie.map(|tie| end_tie(tie, account)),
        (tie != Some(Tie::Blocked)).then_some(block),
        Some(ask(
            Social::ReportName,
            Request::Report { account, about: Offence::Name, code: None },
        )),
    ];
    if let Some((room, chat)) = client.company()
        && chat.iter().any(|line| line.account == account)
    {
        let code = Some(room.state().code.to_string());
        places.push(Some(ask(
            Social::ReportChat,
            Request::Report { account, about: Offence::Chat, code },
        )));
    }
    if client.can_remove(account) {
        places.push(Some(ask(Social::SendOut, Request::RemoveFromRoom { account })));
    }
    places
}

fn ask<'a>(name: Social, request: Request) -> Button<'a> {
    button(name, Choice::Ask(request))
}

/// The next step towards a match with him.
fn approach<'a>(client: &Client, account: u64, is_opponent: bool) -> Option<Button<'a>> {
    let idle = |name, reason| button(name, Choice::Explain(reason)).kind(Kind::Idle);
    Some(match client.people.contact(account).map(|it| (it.tie, it.online)) {
        None if is_opponent => {
            ask(Social::AddFriend, Request::AskFriend { code: None, account: Some(account) }).main()
        }
        None => idle(Social::AddFriend, Net::NotMet),
        Some((Tie::Asking, _)) => ask(Social::Accept, Request::AcceptFriend { account }).main(),
        Some((Tie::Friend, false)) => idle(Social::Invite, Net::NotOnline),
        Some((Tie::Friend, true)) if !can_invite(client) => {
            idle(Social::Invite, Net::AlreadyInRoom)
        }
        Some((Tie::Friend, true)) => ask(Social::Invite, Request::Invite { account }).main(),
        Some((Tie::Asked | Tie::Blocked, _)) => return None,
    })
}

fn end_tie<'a>(tie: Tie, account: u64) -> Button<'a> {
    match tie {
        Tie::Asking => ask(Social::Decline, Request::RemoveFriend { account }),
        Tie::Asked => ask(Social::Withdraw, Request::RemoveFriend { account }),
        Tie::Friend => ask(Social::Remove, Request::RemoveFriend { account }),
        Tie::Blocked => ask(Social::Unblock, Request::Unblock { account }),
    }
}

/// Whether the player has a room in which he waits alone, or is free to make one.
fn can_invite(client: &Client) -> bool {
    client.room.as_ref().is_none_or(|it| {
        it.is_spectator() || !it.has_both_players() || it.state().status == Status::Finished
    })
}
