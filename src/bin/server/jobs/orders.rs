//! What the operator can do to an account.

use anyhow::Result;

use super::accounts::set_nickname;
use super::presence::close_signed_out;
use super::seats::leave_all;
use super::transaction::Transaction;
use crate::room::clean_nickname;
use crate::store::{Accounts, Complaints, Locks, Mail, Ratings, Standing};

pub enum Order {
    Rename(String),
    Set(Standing),
    Dismiss,
}

/// The command is no process with a bus, so it leaves its news in the database.
pub async fn carry_out(tx: &mut Transaction<'_>, account: u64, order: &Order) -> Result<()> {
    Locks(tx.db).account(account).await?;
    Accounts(tx.db).person(account).await?;
    let own = tx.room_of(account).await?;
    match *order {
        Order::Rename(ref typed) => set_nickname(tx, account, own, clean_nickname(typed)?).await?,
        Order::Set(Standing::Banned) => {
            leave_all(tx, account, own).await?;
            Ratings(tx.db).set_standing(account, Standing::Banned).await?;
            close_signed_out(tx, account).await?;
        }
        Order::Set(standing) => Ratings(tx.db).set_standing(account, standing).await?,
        Order::Dismiss => Complaints(tx.db).dismiss(account).await?,
    }
    for process in tx.outcome.news.processes() {
        Mail(tx.db).leave(process, &tx.outcome.news.part_for(process)).await?;
    }
    Ok(())
}
