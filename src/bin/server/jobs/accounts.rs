//! What makes an account, changes it, and ends it.

use anyhow::Result;
use hex_chase::planes::protocol::{AVATARS, Fault, Person, Reply, RoomState, SignInCode};

use super::presence::close_signed_out;
use super::seats::leave_all;
use super::transaction::{Done, Key, Transaction, Who};
use crate::news::Show;
use crate::room::{NOBODY, Room, clean_nickname};
use crate::store::{Accounts, Erasing, Invitations, Locks, Matches, Rooms, Tokens, hashed};

/// On what grounds a device gets a token.
pub enum Claim {
    /// With a nickname.
    Guest(String),
    Code(SignInCode),
}

/// Returns `None` for a wrong code.
pub async fn make_key(tx: &mut Transaction<'_>, claim: &Claim) -> Result<Option<Key>> {
    let account = match *claim {
        Claim::Guest(ref nickname) => Some(Accounts(tx.db).add(nickname).await?),
        Claim::Code(code) => use_up(tx, code).await?,
    };
    let Some(id) = account else { return Ok(None) };
    let token = Tokens(tx.db).add(id).await?;
    close_signed_out(tx, id).await?;
    Ok(Some(Key { id, token }))
}

/// Returns the code's account, which it has locked.
async fn use_up(tx: &mut Transaction<'_>, code: SignInCode) -> Result<Option<u64>> {
    let Some(account) = Tokens(tx.db).owner_of_code(code).await? else { return Ok(None) };
    Locks(tx.db).account(account).await?;
    // Another device may have used it while this waited for the lock.
    if Tokens(tx.db).owner_of_code(code).await? != Some(account) {
        return Ok(None);
    }
    Tokens(tx.db).remove_sign_in_code(account).await?;
    Ok(Some(account))
}

pub async fn rename(
    tx: &mut Transaction<'_>,
    account: u64,
    own: Option<Room>,
    typed: &str,
) -> Done {
    Ok(set_nickname(tx, account, own, clean_nickname(typed)?).await?)
}

/// The name also changes in its room, and under any finished match that it has left.
pub async fn set_nickname(
    tx: &mut Transaction<'_>,
    account: u64,
    own: Option<Room>,
    nickname: String,
) -> Result<()> {
    let person = Person { nickname, ..Accounts(tx.db).person(account).await? };
    let mut rooms = Vec::from_iter(own);
    for code in Rooms(tx.db).left_by(account).await? {
        rooms.extend(tx.room(code).await?);
    }
    for mut room in rooms {
        room.rename(account, &person.nickname);
        tx.save(&mut room, Show::Paced { account }).await?;
    }
    save_person(tx, person).await
}

pub async fn set_avatar(tx: &mut Transaction<'_>, account: u64, avatar: u32) -> Done {
    if avatar >= AVATARS {
        return Err(Fault::BadAvatar.into());
    }
    let person = Person { avatar, ..Accounts(tx.db).person(account).await? };
    Ok(save_person(tx, person).await?)
}

async fn save_person(tx: &mut Transaction<'_>, person: Person) -> Result<()> {
    Accounts(tx.db).save(&person).await?;
    tx.tell(person.id, &Reply::Account(person)).await
}

pub async fn last_match(tx: &mut Transaction<'_>, account: u64) -> Result<Option<RoomState>> {
    let number = Matches(tx.db).count_of(account).await?;
    let last = Matches(tx.db).numbered(account, number, number).await?.pop();
    Ok(last.map(|it| it.state(tx.now.times)))
}

pub async fn sign_out_others(tx: &mut Transaction<'_>, who: &Who) -> Result<()> {
    Tokens(tx.db).keep_only(who.account, &who.token_sha256).await?;
    close_signed_out(tx, who.account).await
}

/// An unknown token is as good as revoked.
pub async fn revoke_token(tx: &mut Transaction<'_>, token: &str) -> Result<()> {
    let sha256 = hashed(token);
    let Some((account, _)) = Tokens(tx.db).owner(&sha256).await? else { return Ok(()) };
    Locks(tx.db).account(account).await?;
    Tokens(tx.db).remove(&sha256).await?;
    close_signed_out(tx, account).await
}

/// A battle in hand is lost first, and rated as any other.
pub async fn delete(tx: &mut Transaction<'_>, account: u64, own: Option<Room>) -> Result<()> {
    leave_all(tx, account, own).await?;
    // No device is told of the name that goes with a deleted account.
    Tokens(tx.db).keep_only(account, "").await?;
    close_signed_out(tx, account).await?;
    set_nickname(tx, account, None, NOBODY.to_owned()).await?;
    for concerned in Invitations(tx.db).remove_to_account(account).await? {
        tx.tell(concerned, &Reply::FriendsChanged).await?;
    }
    Erasing(tx.db).erase_account(account).await?;
    tracing::info!(account, "an account has been deleted");
    Ok(())
}
