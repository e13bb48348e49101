//! Which request leads where. Each locks its sender's account first, and then the room of his seat.

use anyhow::Result;
use hex_chase::planes::protocol::{Envelope, Fault, Payload, Reply, Request, RoomCode};

use super::seats::{self, Going};
use super::transaction::{Done, Failure, Transaction, Who};
use super::{accounts, chat, friends, invitations, moves, presence, quick};
use crate::news::News;
use crate::room::Room;
use crate::store::{Connected, Connections, Locks, Mail, Queue, Requests, Tokens};

/// The answer comes before all else that the request has to tell.
pub async fn answer(tx: &mut Transaction<'_>, who: &Who, envelope: &Envelope) -> Result<()> {
    Locks(tx.db).account(who.account).await?;
    let Some(connected) = Connections(tx.db).find(who.address.connection).await? else {
        // It has been closed, and may not have heard so yet.
        let cause = presence::cause_to_close(tx, &who.token_sha256).await?;
        tx.announce(News::Close { to: who.address, cause: cause.unwrap_or(Fault::Unavailable) });
        return Ok(());
    };
    let id = envelope.id.clone();
    let reply = match answer_once(tx, who, &connected, envelope).await {
        Ok(payload) => Reply::Ok { id, payload: payload.into() },
        Err(Failure::Refused(refused)) => refused.reply(Some(id)),
        Err(Failure::Database(fault)) => return Err(fault),
    };
    tx.outcome.news.items.insert(0, News::tell(vec![who.address], &reply));
    Ok(())
}

async fn answer_once(
    tx: &mut Transaction<'_>,
    who: &Who,
    connected: &Connected,
    envelope: &Envelope,
) -> Done<Payload> {
    let Envelope { id, match_id, request } = envelope;
    let own = tx.room_at_seat(who.account, connected.seat).await?;
    let mut payload = Payload::default();
    if request.is_change() && Requests(tx.db).is_made(who.account, id).await? {
        return Ok(payload);
    }
    if (request.is_change() || *request == Request::MakeSignInCode) && !tx.is_retry {
        tx.rules.limits.count_change(who.ip)?;
    }
    if let Some(room) = &own {
        room.check_match(*match_id)?;
    }
    match request {
        Request::LastMatch => {
            // Its answer follows all the news that there is for this connection.
            let room = present_room(tx, own, connected.watching).await?;
            let room = room.filter(|room| room.attendee(who.address.connection).is_some());
            room.iter().for_each(|room| tx.await_room(room));
            tx.outcome.mail = Mail(tx.db).take(tx.process).await?;
            payload.state = accounts::last_match(tx, who.account).await?;
        }
        Request::MakeSignInCode => {
            payload.sign_in_code = Some(Tokens(tx.db).add_sign_in_code(who.account).await?)
        }
        // It is noted as made when its wait ends.
        Request::JoinQueue => quick::join_queue(tx, who, own, id).await?,
        _ => {
            change(tx, who, own, connected.watching, request).await?;
            if request.is_change() {
                Requests(tx.db).note_made(who.account, id).await?;
            }
        }
    }
    Ok(payload)
}

async fn change(
    tx: &mut Transaction<'_>,
    who: &Who,
    own: Option<Room>,
    watching: Option<RoomCode>,
    request: &Request,
) -> Done {
    let Who { account: sender, address, .. } = *who;
    let seated = |own: Option<Room>| {
        own.ok_or(if watching.is_some() { Fault::NotSeated } else { Fault::NotInRoom })
    };
    match *request {
        Request::Rename { ref nickname } => accounts::rename(tx, sender, own, nickname).await,
        Request::SetAvatar { avatar } => accounts::set_avatar(tx, sender, avatar).await,
        Request::SignOutOthers => Ok(accounts::sign_out_others(tx, who).await?),
        Request::RevokeToken { ref token } => Ok(accounts::revoke_token(tx, token).await?),
        Request::DeleteAccount => Ok(accounts::delete(tx, sender, own).await?),

        Request::AskFriend { ref code, account } => {
            friends::ask(tx, who, own, code.as_deref(), account).await
        }
        Request::AcceptFriend { account } => friends::accept(tx, sender, account).await,
        Request::RemoveFriend { account } => friends::remove(tx, sender, account).await,
        Request::Block { account } => friends::block(tx, sender, own, account).await,
        Request::Unblock { account } => friends::unblock(tx, sender, account).await,
        Request::Report { account, about, ref code } => {
            let named = code.as_deref().map(str::parse).transpose()?;
            let code = named.or(watching).or(own.map(|room| room.code));
            friends::report(tx, sender, account, about, code).await
        }
        Request::Invite { account } => invitations::invite(tx, sender, own, account).await,
        Request::DeclineInvitation { account } => {
            Ok(invitations::decline(tx, sender, account).await?)
        }

        Request::LeaveQueue => Ok(Queue(tx.db).end_waits(sender, Some(address.connection)).await?),
        Request::CreateRoom(options) => seats::create(tx, sender, own, options).await,
        Request::JoinRoom { ref code, watch, leave } => {
            let code = code.parse()?;
            let is_given_up = |room: &&Room| leave == Some(true) && room.has_free_seat();
            seats::check_free(own.as_ref().filter(|room| !is_given_up(room)))?;
            // The room that he leaves is locked first, so that he does not wait for it in the other.
            present_room(tx, None, watching).await?;
            match watch {
                Some(true) => seats::watch(tx, who, own, watching, code).await,
                _ => seats::join(tx, who, own, code).await,
            }
        }
        Request::LeaveRoom if watching.is_some() => {
            Ok(seats::stop_watching(tx, address.connection, watching).await?)
        }
        Request::LeaveRoom => Ok(seats::leave(tx, sender, seated(own)?, Going::Leaves).await?),
        Request::RemoveFromRoom { account } => {
            seats::remove(tx, sender, seated(own)?, account).await
        }
        Request::Chat { ref text } => {
            let room = present_room(tx, own, watching).await?;
            chat::say(tx, who, room, text).await
        }
        _ => moves::play(tx, sender, seated(own)?, request).await,
    }
}

/// Locks the room in which the sender sits or watches.
async fn present_room(
    tx: &mut Transaction<'_>,
    own: Option<Room>,
    watching: Option<RoomCode>,
) -> Result<Option<Room>> {
    match watching {
        Some(code) => tx.room(code).await,
        None => Ok(own),
    }
}
