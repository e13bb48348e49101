//! Making, entering and leaving rooms. An account has one seat, and while it has that none of its
//! connections watches. `own` is always the locked room in which the account has its seat.

use std::ops::RangeInclusive;

use anyhow::Result;
use hex_chase::planes::Side;
use hex_chase::planes::protocol::{Fault, Reason, Reply, RoomCode, RoomOptions, Status};

use super::transaction::{Done, Transaction, Who};
use crate::news::{News, Show};
use crate::random;
use crate::room::{Attendee, Room};
use crate::store::{Accounts, Chat, Connections, Friends, Queue, Rooms, Seats};

/// The seconds for a move that a room may have, besides 0.
const LIMITS: RangeInclusive<u32> = 5..=600;
/// How many random codes are tried for a new room.
const TRIES: usize = 20;

/// Why someone goes.
#[derive(Clone, Copy, PartialEq)]
pub enum Going {
    Leaves,
    IsRemoved,
}

pub async fn create(
    tx: &mut Transaction<'_>,
    account: u64,
    own: Option<Room>,
    options: RoomOptions,
) -> Done {
    if options.limit != 0 && !LIMITS.contains(&options.limit) {
        return Err(Fault::BadLimit.into());
    }
    check_free(own.as_ref())?;
    let code = free_code(tx).await?.ok_or(Fault::ServerFull)?;
    let host = Accounts(tx.db).person(account).await?;
    leave_all(tx, account, own).await?;
    Ok(seat(tx, Room::new(code, options, &host), &[account], Show::Everyone).await?)
}

pub async fn free_code(tx: &mut Transaction<'_>) -> Result<Option<RoomCode>> {
    for _ in 0..TRIES {
        let code = RoomCode::of_random(random::number());
        if !Rooms(tx.db).is_taken(code).await? {
            return Ok(Some(code));
        }
    }
    Ok(None)
}

pub async fn join(tx: &mut Transaction<'_>, who: &Who, own: Option<Room>, code: RoomCode) -> Done {
    check_entry(tx, who, code, false).await?;
    leave_all(tx, who.account, own).await?;
    // It is read again, as he may have been watching this very room.
    let mut room = tx.room(code).await?.ok_or(Fault::NoSuchRoom)?;
    show_out_blocked(tx, who.account, &mut room).await?;
    room.join(&Accounts(tx.db).person(who.account).await?, tx.now);
    // What was said before is forgotten, as it was not said to this player.
    Chat(tx.db).clear(code).await?;
    seat(tx, room, &[who.account], Show::Paced { account: who.account }).await?;
    Ok(tx.withdraw_invitations(&code.to_string()).await?)
}

/// `watched` is the room that this connection has watched so far.
pub async fn watch(
    tx: &mut Transaction<'_>,
    who: &Who,
    own: Option<Room>,
    watched: Option<RoomCode>,
    code: RoomCode,
) -> Done {
    check_entry(tx, who, code, true).await?;
    if let Some(own) = own {
        leave(tx, who.account, own, Going::Leaves).await?;
    }
    stop_watching(tx, who.address.connection, watched).await?;
    let mut room = tx.room(code).await?.ok_or(Fault::NoSuchRoom)?;
    room.admit(Attendee { address: who.address, account: who.account, is_watching: true });
    Connections(tx.db).set_watching(who.address.connection, Some(code)).await?;
    Ok(tx.save(&mut room, Show::Paced { account: who.account }).await?)
}

async fn check_entry(tx: &mut Transaction<'_>, who: &Who, code: RoomCode, watches: bool) -> Done {
    tx.rules.limits.may_try_code(who.ip)?;
    let Some(room) = tx.room(code).await? else {
        tx.rules.limits.count_wrong_code(who.ip);
        return Err(Fault::NoSuchRoom.into());
    };
    check_welcome(tx, who.account, &room).await?;
    Ok(room.check_entry(who.account, watches)?)
}

/// Refuses an account that has a block with a player of the room.
pub async fn check_welcome(tx: &mut Transaction<'_>, account: u64, room: &Room) -> Done {
    for (_, member) in Vec::from_iter(room.members()) {
        if member != account && Friends(tx.db).has_block(account, member).await? {
            return Err(Fault::Blocked.into());
        }
    }
    Ok(())
}

/// Stores a room in which these locked accounts have just been seated.
pub async fn seat(
    tx: &mut Transaction<'_>,
    mut room: Room,
    accounts: &[u64],
    show: Show,
) -> Result<()> {
    for &account in accounts {
        for it in Connections(tx.db).of_account(account).await? {
            room.admit(Attendee { address: it.address, account, is_watching: false });
        }
    }
    tx.save(&mut room, show).await?;
    for &account in accounts {
        Seats(tx.db).take(account, room.code).await?;
        Queue(tx.db).end_waits(account, None).await?;
    }
    Ok(())
}

/// The host sends his guest or a spectator out. One who has gone already is only kept from coming back.
pub async fn remove(tx: &mut Transaction<'_>, host: u64, mut room: Room, account: u64) -> Done {
    if !room.is_host(host) {
        return Err(Fault::NotHost.into());
    } else if account == host {
        return Err(Fault::Yourself.into());
    } else if room.status() == Status::InGame {
        return Err(Fault::TooLate.into());
    }
    room.bar(account);
    for spectator in room.spectators().into_iter().filter(|it| it.account == account) {
        show_out(tx, &mut room, spectator, Going::IsRemoved).await?;
    }
    match room.side_of(account) {
        Some(_) => leave(tx, account, room, Going::IsRemoved).await?,
        None => tx.save(&mut room, Show::Newcomers).await?,
    }
    Ok(())
}

/// After a player has blocked someone. If those two were about to fight, the guest's seat is freed.
pub async fn part_from(
    tx: &mut Transaction<'_>,
    account: u64,
    mut own: Room,
    blocked: u64,
) -> Result<()> {
    show_out_blocked(tx, account, &mut own).await?;
    match own.side_of(blocked).filter(|_| own.status() == Status::Waiting) {
        Some(Side::Two) if own.is_host(account) => leave(tx, blocked, own, Going::IsRemoved).await,
        Some(_) => leave(tx, account, own, Going::Leaves).await,
        None => Ok(()),
    }
}

/// Whom a player has blocked could not come into his room, and so does not stay to watch.
async fn show_out_blocked(tx: &mut Transaction<'_>, account: u64, room: &mut Room) -> Result<()> {
    let blocked = Friends(tx.db).blocked_by(account).await?;
    for spectator in room.spectators().into_iter().filter(|it| blocked.contains(&it.account)) {
        show_out(tx, room, spectator, Going::Leaves).await?;
    }
    Ok(())
}

pub async fn leave_all(tx: &mut Transaction<'_>, account: u64, own: Option<Room>) -> Result<()> {
    if let Some(room) = own {
        return leave(tx, account, room, Going::Leaves).await;
    }
    for it in Connections(tx.db).of_account(account).await? {
        stop_watching(tx, it.address.connection, it.watching).await?;
    }
    Ok(())
}

pub async fn leave(
    tx: &mut Transaction<'_>,
    account: u64,
    mut room: Room,
    going: Going,
) -> Result<()> {
    let Some(side) = room.side_of(account) else { return Ok(()) };
    let own = room.attendees().iter().filter(|it| it.account == account);
    let addresses = own.map(|it| it.address).collect();
    if room.status() == Status::InGame {
        room.give_up(side, Reason::Left, tx.now)?;
        tx.save(&mut room, Show::Everyone).await?;
    }
    if room.status() != Status::Abandoned {
        room.leave(side, tx.now);
        Seats(tx.db).free(account).await?;
        let show = if going == Going::Leaves { Show::Paced { account } } else { Show::Everyone };
        tx.save(&mut room, show).await?;
    }
    tx.announce(News::tell(addresses, &going.reply(room.code)));
    Ok(())
}

pub async fn stop_watching(
    tx: &mut Transaction<'_>,
    connection: u64,
    watched: Option<RoomCode>,
) -> Result<()> {
    if let Some(code) = watched
        && let Some(mut room) = tx.room(code).await?
        && let Some(spectator) = room.attendee(connection)
    {
        show_out(tx, &mut room, spectator, Going::Leaves).await?;
    }
    Ok(())
}

async fn show_out(
    tx: &mut Transaction<'_>,
    room: &mut Room,
    spectator: Attendee,
    going: Going,
) -> Result<()> {
    let Attendee { address, account, .. } = spectator;
    Connections(tx.db).set_watching(address.connection, None).await?;
    room.disconnect(address.connection, tx.now);
    tx.announce(News::tell(vec![address], &going.reply(room.code)));
    tx.save(room, Show::Paced { account }).await
}

/// A finished match need not be left by a request of its own.
pub fn check_free(own: Option<&Room>) -> Result<(), Fault> {
    if own.is_some_and(|room| room.status() != Status::Finished) {
        Err(Fault::AlreadyInRoom)
    } else {
        Ok(())
    }
}

impl Going {
    fn reply(self, code: RoomCode) -> Reply {
        Reply::RoomLeft { code, removed: self == Self::IsRemoved }
    }
}
