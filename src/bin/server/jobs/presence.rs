//! Connections that come and go, and what their rooms make of that.

use anyhow::Result;
use hex_chase::planes::protocol::{Fault, Payload, Person, Reply, Welcome};

use super::transaction::{Transaction, Who};
use crate::news::{News, Show};
use crate::room::{Address, Room};
use crate::store::{Accounts, Chat, Connected, Connections, Locks, Tokens};

pub struct Hello {
    pub id: String,
    /// A tab that connects by itself while it is hidden does not show its player to be there.
    pub is_hidden: bool,
}

pub async fn arrive(tx: &mut Transaction<'_>, who: &Who, hello: &Hello) -> Result<()> {
    let &Who { address, account, .. } = who;
    Locks(tx.db).account(account).await?;
    // He may have been signed out since his token was looked at.
    if let Some(cause) = cause_to_close(tx, &who.token_sha256).await? {
        tx.announce(News::Close { to: address, cause });
        return Ok(());
    }
    let room = tx.room_of(account).await?;
    Connections(tx.db).add(address, account, &who.token_sha256).await?;
    Accounts(tx.db).give_friend_code(account).await?;
    let Person { nickname, avatar, .. } = Accounts(tx.db).person(account).await?;
    let code = room.as_ref().map(|room| room.code);
    let chat = match code {
        Some(code) => Chat(tx.db).latest(code, account).await?,
        None => Vec::new(),
    };
    let welcome = Welcome { account, nickname, avatar, room: code, chat, page: tx.rules.has_page };
    let payload = Payload { welcome: Some(welcome), ..Payload::default() };
    tx.announce(News::tell(
        vec![address],
        &Reply::Ok { id: hello.id.clone(), payload: payload.into() },
    ));

    let Some(mut room) = room else { return Ok(()) };
    let is_news = room.connect(address, account, tx.now);
    if let Some(side) = room.side_of(account).filter(|_| !hello.is_hidden) {
        room.note_presence(side);
    }
    tx.save(&mut room, shown_if(is_news, account)).await
}

/// A connection to any process has ended.
pub async fn depart(tx: &mut Transaction<'_>, connection: u64, account: u64) -> Result<()> {
    Locks(tx.db).account(account).await?;
    match Connections(tx.db).find(connection).await? {
        Some(gone) => see_off(tx, &gone).await,
        None => Ok(()),
    }
}

/// Brings a connection that may have missed news up to date, or else closes it.
pub async fn refresh(tx: &mut Transaction<'_>, connection: u64) -> Result<()> {
    let address = Address { process: tx.process, connection };
    if let Some(found) = Connections(tx.db).find(connection).await? {
        Locks(tx.db).account(found.account).await?;
    }
    // Until its account was locked, that could still change.
    let Some(found) = Connections(tx.db).find(connection).await? else {
        tx.announce(News::Close { to: address, cause: Fault::Unavailable });
        return Ok(());
    };
    let room = room_of_connection(tx, &found).await?;
    room.iter().for_each(|room| tx.await_room(room));
    tx.announce(News::Expect { to: address, room: room.map(|room| room.code) });
    Ok(())
}

/// Closes each of a locked account's connections whose token would no longer open one.
pub async fn close_signed_out(tx: &mut Transaction<'_>, account: u64) -> Result<()> {
    for it in Connections(tx.db).of_account(account).await? {
        let Some(cause) = cause_to_close(tx, &it.token_sha256).await? else { continue };
        tx.announce(News::Close { to: it.address, cause });
        see_off(tx, &it).await?;
    }
    Ok(())
}

pub async fn cause_to_close(tx: &mut Transaction<'_>, token_sha256: &str) -> Result<Option<Fault>> {
    Ok(match Tokens(tx.db).owner(token_sha256).await? {
        Some((_, false)) => None,
        Some((_, true)) => Some(Fault::Banned),
        None => Some(Fault::SignedOut),
    })
}

async fn see_off(tx: &mut Transaction<'_>, gone: &Connected) -> Result<()> {
    if let Some(mut room) = room_of_connection(tx, gone).await? {
        let is_news = room.disconnect(gone.address.connection, tx.now);
        tx.save(&mut room, shown_if(is_news, gone.account)).await?;
    }
    Connections(tx.db).remove(gone.address.connection).await
}

/// Locks the room in which it sits or watches.
async fn room_of_connection(tx: &mut Transaction<'_>, it: &Connected) -> Result<Option<Room>> {
    let Some(code) = it.watching.or(it.seat) else { return Ok(None) };
    Ok(tx.room(code).await?.filter(|room| room.attendee(it.address.connection).is_some()))
}

fn shown_if(is_news: bool, account: u64) -> Show {
    if is_news { Show::Paced { account } } else { Show::Newcomers }
}
