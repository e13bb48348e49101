//! Who waits for a quick match.

use anyhow::Result;

use super::requests::Requests;
use super::session::Session;
use crate::room::Moment;

pub struct Waiting {
    pub account: u64,
    pub process: u64,
    pub rating: i64,
    pub since: Moment,
}

pub struct Queue<'a>(pub &'a mut Session);

impl Queue<'_> {
    /// It comes after all who wait, even if this process's clock lags a little. A connection that
    /// waits already keeps its place.
    pub async fn join(
        &mut self,
        connection: u64,
        account: u64,
        request: &str,
        now: Moment,
    ) -> Result<()> {
        let sql = "INSERT INTO queue (connection, account, rating, since, request) \
                   SELECT $1, id, rating, COALESCE((SELECT MAX(since) + 1 FROM queue WHERE since >= $3), $3), $4 \
                   FROM accounts WHERE id = $2 \
                   ON CONFLICT (connection) DO UPDATE SET request = $4";
        self.0.run(sql, &[&connection, &account, &now, &request]).await.map(drop)
    }

    /// On one of an account's connections, or on all. Only now do their requests count as made, so
    /// one that a drop has undone can be sent again.
    pub async fn end_waits(&mut self, account: u64, connection: Option<u64>) -> Result<()> {
        let sql = "DELETE FROM queue WHERE account = $1 AND connection = COALESCE($2, connection) RETURNING request";
        for request in self.0.column::<String>(sql, &[&account, &connection]).await? {
            Requests(self.0).note_made(account, &request).await?;
        }
        Ok(())
    }

    pub async fn set_quiet(&mut self, connection: u64, is_quiet: bool) -> Result<()> {
        let sql = "UPDATE queue SET is_quiet = $2 WHERE connection = $1";
        self.0.run(sql, &[&connection, &is_quiet]).await.map(drop)
    }

    pub async fn is_waiting(&mut self, account: u64) -> Result<bool> {
        self.0
            .finds("SELECT account FROM queue WHERE account = $1 AND is_quiet = 0", &[&account])
            .await
    }

    /// One for each waiting connection that answers the heartbeat.
    pub async fn waiting(&mut self) -> Result<Vec<Waiting>> {
        let sql = "SELECT queue.account, process, rating, since FROM queue \
                   JOIN connections ON id = connection WHERE is_quiet = 0";
        let waiting = |(account, process, rating, since): (i64, i64, i64, i64)| Waiting {
            account: account as u64,
            process: process as u64,
            rating,
            since: since as u64,
        };
        Ok(self.0.rows(sql, &[]).await?.into_iter().map(waiting).collect())
    }

    /// Each pair of waiting accounts of which the first has blocked the second.
    pub async fn blocks(&mut self) -> Result<Vec<(u64, u64)>> {
        let sql = "SELECT account, other FROM ties WHERE kind = 'blocked' \
                   AND account IN (SELECT account FROM queue) \
                   AND EXISTS (SELECT 1 FROM queue WHERE queue.account = ties.other)";
        let rows: Vec<(i64, i64)> = self.0.rows(sql, &[]).await?;
        Ok(rows.into_iter().map(|(account, other)| (account as u64, other as u64)).collect())
    }
}
