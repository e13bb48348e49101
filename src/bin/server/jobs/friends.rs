//! The requests that concern another account: friends, blocks and reports.

use anyhow::Result;
use hex_chase::planes::protocol::{Fault, Offence, Person, Reply, RoomCode, Tie};

use super::seats::part_from;
use super::transaction::{Done, Transaction, Who};
use crate::refused::Refused;
use crate::room::Room;
use crate::store::{Accounts, Chat, Complaints, Friends, Invitations, Locks, Matches};
use crate::telemetry;

/// An account has at most so many friends with those it has asked, so many requests, and so many blocked.
const MOST: usize = 200;

/// Two who ask each other are friends.
pub async fn ask(
    tx: &mut Transaction<'_>,
    who: &Who,
    own: Option<Room>,
    code: Option<&str>,
    other: Option<u64>,
) -> Done {
    let account = who.account;
    let other = match (code, other) {
        (Some(code), None) => {
            tx.rules.limits.may_try_code(who.ip)?;
            let Some(found) = Accounts(tx.db).of_friend_code(code.parse()?).await? else {
                tx.rules.limits.count_wrong_code(who.ip);
                return Err(Fault::NoSuchAccount.into());
            };
            lock_other(tx, account, found).await?.id
        }
        (None, Some(other)) => {
            lock_other(tx, account, other).await?;
            let is_here = own.is_some_and(|room| room.side_of(other).is_some());
            if !is_here && !Matches(tx.db).have_played(account, other).await? {
                return Err(Fault::NotMet.into());
            }
            other
        }
        _ => return Err(Refused::because(Fault::BadField, "give a `code` or an `account`").into()),
    };
    match ties(tx, account, other).await? {
        ties if ties.contains(&Some(Tie::Blocked)) => Err(Fault::Blocked.into()),
        [Some(_), _] => Ok(()),
        [_, Some(_)] => befriend(tx, account, other).await,
        [None, None] => {
            check_space(tx, account, &[Tie::Friend, Tie::Asked]).await?;
            check_space(tx, other, &[Tie::Asking]).await?;
            Ok(set_ties(tx, account, other, [Some(Tie::Asked), None]).await?)
        }
    }
}

pub async fn accept(tx: &mut Transaction<'_>, account: u64, other: u64) -> Done {
    lock_other(tx, account, other).await?;
    match Friends(tx.db).tie(other, account).await? {
        Some(Tie::Asked) => befriend(tx, account, other).await,
        Some(Tie::Friend) => Ok(()),
        _ => Err(Fault::NotAsked.into()),
    }
}

pub async fn remove(tx: &mut Transaction<'_>, account: u64, other: u64) -> Done {
    lock_other(tx, account, other).await?;
    let blocks = blocks(tx, account, other).await?;
    Ok(set_ties(tx, account, other, blocks).await?)
}

pub async fn block(tx: &mut Transaction<'_>, account: u64, own: Option<Room>, other: u64) -> Done {
    lock_other(tx, account, other).await?;
    check_space(tx, account, &[Tie::Blocked]).await?;
    let [_, theirs] = blocks(tx, account, other).await?;
    set_ties(tx, account, other, [Some(Tie::Blocked), theirs]).await?;
    if let Some(room) = own {
        part_from(tx, account, room, other).await?;
    }
    Ok(())
}

pub async fn unblock(tx: &mut Transaction<'_>, account: u64, other: u64) -> Done {
    lock_other(tx, account, other).await?;
    if let [Some(_), theirs] = blocks(tx, account, other).await? {
        set_ties(tx, account, other, [None, theirs]).await?;
    }
    Ok(())
}

/// The evidence is what the server itself has, so a reporter can make none up.
pub async fn report(
    tx: &mut Transaction<'_>,
    account: u64,
    other: u64,
    about: Offence,
    code: Option<RoomCode>,
) -> Done {
    let nickname = lock_other(tx, account, other).await?.nickname;
    let (about, evidence) = match about {
        Offence::Name => ("name", nickname),
        Offence::Chat => {
            let mut lines = Chat(tx.db).lines_of(code.ok_or(Fault::NotInRoom)?, other, 0).await?;
            lines.reverse();
            ("chat", lines.join("\n"))
        }
    };
    if evidence.is_empty() {
        return Err(Fault::NothingSaid.into());
    }
    metrics::counter!(telemetry::REPORTS).increment(1);
    Ok(Complaints(tx.db).add_report(other, account, about, &evidence).await?)
}

/// Locks the account that a request is about. Each such request counts towards the sender's limit.
pub async fn lock_other(tx: &mut Transaction<'_>, account: u64, other: u64) -> Done<Person> {
    if other == account {
        return Err(Fault::Yourself.into());
    }
    if !tx.is_retry {
        tx.rules.limits.count_approach(account)?;
    }
    // A number that is no account's could be the key of a process's lock.
    Accounts(tx.db).find(other).await?.ok_or(Fault::NoSuchAccount)?;
    Locks(tx.db).account(other).await?;
    Ok(Accounts(tx.db).find(other).await?.ok_or(Fault::NoSuchAccount)?)
}

/// The sender's tie to the other, and the other's to him.
pub async fn ties(tx: &mut Transaction<'_>, account: u64, other: u64) -> Result<[Option<Tie>; 2]> {
    Ok([Friends(tx.db).tie(account, other).await?, Friends(tx.db).tie(other, account).await?])
}

async fn blocks(tx: &mut Transaction<'_>, account: u64, other: u64) -> Result<[Option<Tie>; 2]> {
    Ok(ties(tx, account, other).await?.map(|tie| tie.filter(|&it| it == Tie::Blocked)))
}

/// The other has asked, and so has kept a place.
async fn befriend(tx: &mut Transaction<'_>, account: u64, other: u64) -> Done {
    check_space(tx, account, &[Tie::Friend, Tie::Asked]).await?;
    Ok(set_ties(tx, account, other, [Some(Tie::Friend); 2]).await?)
}

async fn check_space(tx: &mut Transaction<'_>, account: u64, ties: &[Tie]) -> Done {
    let contacts = Friends(tx.db).contacts(account).await?;
    let count = contacts.iter().filter(|it| ties.contains(&it.tie)).count();
    if count < MOST { Ok(()) } else { Err(Fault::ListFull.into()) }
}

/// The other hears only of what he can see. An invitation goes with the friendship.
async fn set_ties(
    tx: &mut Transaction<'_>,
    account: u64,
    other: u64,
    [own, theirs]: [Option<Tie>; 2],
) -> Result<()> {
    let before = ties(tx, account, other).await?;
    Friends(tx.db).set_tie(account, other, own).await?;
    Friends(tx.db).set_tie(other, account, theirs).await?;
    Invitations(tx.db).remove_between(account, other).await?;
    tx.tell(account, &Reply::FriendsChanged).await?;
    let seen = |[own, theirs]: [Option<Tie>; 2]| (own == Some(Tie::Asked), theirs);
    if seen(before) != seen([own, theirs]) {
        tx.tell(other, &Reply::FriendsChanged).await?;
    }
    Ok(())
}
