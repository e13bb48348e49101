//! Who is connected to any process, and who of them waits in the queue.

use anyhow::Result;
use hex_chase::planes::protocol::RoomCode;

use super::Session;
use crate::room::Moment;

/// Two ratings this close are paired at once. The gap then grows by so much for each wait of so long.
const REACH: u64 = 200;
const WIDENING: u64 = 100;
const WAIT: Moment = 5000;

pub struct Connected {
    pub id: u64,
    pub account: u64,
    pub token_sha256: String,
    pub watching: Option<RoomCode>,
}

fn connected(
    (id, account, token_sha256, watching): (i64, i64, String, Option<String>),
) -> Connected {
    let watching = watching.and_then(|code| code.parse().ok());
    Connected { id: id as u64, account: account as u64, token_sha256, watching }
}

impl Session {
    pub async fn add_connection(
        &mut self,
        id: u64,
        process: u64,
        account: u64,
        token_sha256: &str,
    ) -> Result<()> {
        let sql =
            "INSERT INTO connections (id, process, account, token_sha256) VALUES ($1, $2, $3, $4)";
        self.run(sql, &[&id, &process, &account, &token_sha256]).await.map(drop)
    }

    /// With its place in the queue.
    pub async fn remove_connection(&mut self, id: u64) -> Result<Option<Connected>> {
        let sql =
            "DELETE FROM connections WHERE id = $1 RETURNING id, account, token_sha256, watching";
        Ok(self.row(sql, &[&id]).await?.map(connected))
    }

    pub async fn connections_of(&mut self, account: u64) -> Result<Vec<Connected>> {
        let sql = "SELECT id, account, token_sha256, watching FROM connections WHERE account = $1";
        Ok(self.rows(sql, &[&account]).await?.into_iter().map(connected).collect())
    }

    pub async fn connections_to(&mut self, process: u64, most: u64) -> Result<Vec<u64>> {
        self.numbers("SELECT id FROM connections WHERE process = $1 LIMIT $2", &[&process, &most])
            .await
    }

    pub async fn set_watching(&mut self, connection: u64, code: Option<RoomCode>) -> Result<()> {
        let sql = "UPDATE connections SET watching = $2 WHERE id = $1";
        self.run(sql, &[&connection, &code.map(|it| it.to_string())]).await.map(drop)
    }

    /// The spectators of a room whom an account has blocked.
    pub async fn blocked_watchers(
        &mut self,
        account: u64,
        code: RoomCode,
    ) -> Result<Vec<Connected>> {
        let sql = "SELECT id, account, token_sha256, watching FROM connections WHERE watching = $2 \
                   AND account IN (SELECT other FROM ties WHERE account = $1 AND kind = 'blocked')";
        Ok(self.rows(sql, &[&account, &code]).await?.into_iter().map(connected).collect())
    }

    /// A connection that waits already keeps its place.
    pub async fn join_queue(
        &mut self,
        connection: u64,
        account: u64,
        request: &str,
        now: Moment,
    ) -> Result<()> {
        let sql = "INSERT INTO queue (connection, account, rating, since, request) \
                   SELECT $1, id, rating, $3, $4 FROM accounts WHERE id = $2 \
                   ON CONFLICT (connection) DO UPDATE SET request = $4";
        self.run(sql, &[&connection, &account, &now, &request]).await.map(drop)
    }

    /// On one of an account's connections, or on all. Only now do their requests count as made, so
    /// one that a drop has undone can be sent again.
    pub async fn end_waits(&mut self, account: u64, connection: Option<u64>) -> Result<()> {
        let sql = "DELETE FROM queue WHERE account = $1 AND connection = COALESCE($2, connection) RETURNING request";
        for request in self.column::<String>(sql, &[&account, &connection]).await? {
            self.note_made(account, &request).await?;
        }
        Ok(())
    }

    pub async fn clear_queue_of(&mut self, process: u64) -> Result<()> {
        let sql =
            "DELETE FROM queue WHERE (SELECT process FROM connections WHERE id = connection) = $1";
        self.run(sql, &[&process]).await.map(drop)
    }

    pub async fn set_quiet(&mut self, connection: u64, is_quiet: bool) -> Result<()> {
        self.run("UPDATE queue SET is_quiet = $2 WHERE connection = $1", &[&connection, &is_quiet])
            .await
            .map(drop)
    }

    /// Whoever has waited longest, of those who can be paired, with the nearest rating to his.
    pub async fn next_pair(&mut self, now: Moment) -> Result<Option<[u64; 2]>> {
        let sql = "SELECT a.account, b.account FROM queue a JOIN queue b ON a.account <> b.account \
                   WHERE a.is_quiet = 0 AND b.is_quiet = 0 AND a.since <= b.since \
                   AND ABS(a.rating - b.rating) <= $2 + $3 * (($1 - a.since) / $4) \
                   AND NOT EXISTS (SELECT 1 FROM ties WHERE account = a.account AND other = b.account AND kind = 'blocked') \
                   AND NOT EXISTS (SELECT 1 FROM ties WHERE account = b.account AND other = a.account AND kind = 'blocked') \
                   ORDER BY a.since, ABS(a.rating - b.rating) LIMIT 1";
        let pair = self.row(sql, &[&now, &REACH, &WIDENING, &WAIT]).await?;
        Ok(pair.map(|(one, two): (i64, i64)| [one as u64, two as u64]))
    }
}
