//! Quick matches: joining the queue, and a room for a pair from it.

use anyhow::Result;

use super::seats::{check_free, free_code, leave_all, seat};
use super::transaction::{Done, Transaction, Who};
use crate::news::Show;
use crate::random;
use crate::room::Room;
use crate::store::{Accounts, Friends, Locks, Queue};

/// `id` is that of the request.
pub async fn join_queue(tx: &mut Transaction<'_>, who: &Who, own: Option<Room>, id: &str) -> Done {
    check_free(own.as_ref())?;
    leave_all(tx, who.account, own).await?;
    Ok(Queue(tx.db).join(who.address.connection, who.account, id, tx.now.at).await?)
}

/// The two were chosen with no lock, so this does nothing unless they can still be paired. Taking a
/// seat ends an account's wait, so nobody in the queue has one.
pub async fn pair(tx: &mut Transaction<'_>, mut accounts: [u64; 2]) -> Result<()> {
    accounts.sort_unstable();
    for account in accounts {
        Locks(tx.db).account(account).await?;
        if !Queue(tx.db).is_waiting(account).await? {
            return Ok(());
        }
    }
    if Friends(tx.db).has_block(accounts[0], accounts[1]).await? {
        return Ok(());
    }
    let Some(code) = free_code(tx).await? else { return Ok(()) };
    accounts.rotate_left(random::below(2));
    let people =
        [Accounts(tx.db).person(accounts[0]).await?, Accounts(tx.db).person(accounts[1]).await?];
    for account in accounts {
        leave_all(tx, account, None).await?;
    }
    let room = Room::quick(code, &people, tx.now);
    seat(tx, room, &accounts, Show::Everyone).await
}
