//! Invitations to the free seat of a room. [`Friends`](super::Friends) lists them.

use anyhow::Result;
use hex_chase::planes::protocol::RoomCode;

use super::session::{Session, Values};

pub struct Invitations<'a>(pub &'a mut Session);

impl Invitations<'_> {
    /// One that was declined stands again.
    pub async fn add(&mut self, code: RoomCode, sender: u64, account: u64) -> Result<()> {
        let sql = "INSERT INTO invitations (code, account, sender) VALUES ($1, $2, $3) \
                   ON CONFLICT (code, account) DO UPDATE SET is_declined = 0";
        self.0.run(sql, &[&code, &account, &sender]).await.map(drop)
    }

    /// Returns whether one stood.
    pub async fn decline(&mut self, account: u64, sender: u64) -> Result<bool> {
        let sql = "UPDATE invitations SET is_declined = 1 WHERE account = $1 AND sender = $2 AND is_declined = 0";
        Ok(self.0.run(sql, &[&account, &sender]).await? > 0)
    }

    /// Removes those to a room, and returns the accounts that they concerned.
    pub async fn remove_to_room(&mut self, code: &str) -> Result<Vec<u64>> {
        self.remove("DELETE FROM invitations WHERE code = $1 RETURNING account, sender", &[&code])
            .await
    }

    /// The same for those that an account has got.
    pub async fn remove_to_account(&mut self, account: u64) -> Result<Vec<u64>> {
        self.remove(
            "DELETE FROM invitations WHERE account = $1 RETURNING account, sender",
            &[&account],
        )
        .await
    }

    pub async fn remove_between(&mut self, one: u64, two: u64) -> Result<()> {
        let sql = "DELETE FROM invitations WHERE account IN ($1, $2) AND sender IN ($1, $2)";
        self.0.run(sql, &[&one, &two]).await.map(drop)
    }

    async fn remove(&mut self, sql: &'static str, values: Values<'_>) -> Result<Vec<u64>> {
        let rows: Vec<(i64, i64)> = self.0.rows(sql, values).await?;
        let mut accounts = Vec::from_iter(rows.iter().flat_map(|it| [it.0 as u64, it.1 as u64]));
        accounts.sort_unstable();
        accounts.dedup();
        Ok(accounts)
    }
}
