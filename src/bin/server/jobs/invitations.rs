//! A host invites a friend to his free seat, and the friend may decline. Both see the invitation in
//! their lists of friends for as long as it stands.

use anyhow::Result;
use hex_chase::planes::protocol::{Fault, Reply, Tie};

use super::friends::{lock_other, ties};
use super::transaction::{Done, Transaction};
use crate::news::Show;
use crate::room::Room;
use crate::store::{Accounts, Connections, Invitations};

pub async fn invite(
    tx: &mut Transaction<'_>,
    account: u64,
    own: Option<Room>,
    friend: u64,
) -> Done {
    lock_other(tx, account, friend).await?;
    let ties = ties(tx, account, friend).await?;
    if ties.contains(&Some(Tie::Blocked)) {
        return Err(Fault::Blocked.into());
    }
    let mut room = own.ok_or(Fault::NotInRoom)?;
    if ties[0] != Some(Tie::Friend) {
        return Err(Fault::NotFriends.into());
    } else if !room.has_free_seat() {
        return Err(Fault::RoomFull.into());
    } else if Connections(tx.db).of_account(friend).await?.is_empty() {
        return Err(Fault::NotOnline.into());
    }
    room.unbar(friend);
    tx.save(&mut room, Show::Newcomers).await?;
    Invitations(tx.db).add(room.code, account, friend).await?;
    let from = Accounts(tx.db).person(account).await?;
    tx.tell(friend, &Reply::Invited { from, code: room.code }).await?;
    Ok(tell_both(tx, account, friend).await?)
}

/// An invitation that has gone is as good as declined.
pub async fn decline(tx: &mut Transaction<'_>, account: u64, sender: u64) -> Result<()> {
    if Invitations(tx.db).decline(account, sender).await? {
        tell_both(tx, account, sender).await?;
    }
    Ok(())
}

async fn tell_both(tx: &mut Transaction<'_>, one: u64, two: u64) -> Result<()> {
    tx.tell(one, &Reply::FriendsChanged).await?;
    tx.tell(two, &Reply::FriendsChanged).await
}
