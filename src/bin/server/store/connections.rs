//! Who is connected to any process.

use anyhow::Result;
use hex_chase::planes::protocol::RoomCode;

use super::session::{Session, Values};
use crate::room::Address;

pub struct Connected {
    pub address: Address,
    pub account: u64,
    pub token_sha256: String,
    pub watching: Option<RoomCode>,
    /// The room in which its account has a seat.
    pub seat: Option<RoomCode>,
}

/// The query for the connections that meet a condition.
macro_rules! connections_where {
    ($condition:literal) => {
        concat!(
            "SELECT process, id, account, token_sha256, watching, \
             (SELECT code FROM seats WHERE account = connections.account) FROM connections WHERE ",
            $condition
        )
    };
}

type Row = (i64, i64, i64, String, Option<String>, Option<String>);

fn connected((process, id, account, token_sha256, watching, seat): Row) -> Connected {
    Connected {
        address: Address { process: process as u64, connection: id as u64 },
        account: account as u64,
        token_sha256,
        watching: watching.and_then(|code| code.parse().ok()),
        seat: seat.and_then(|code| code.parse().ok()),
    }
}

pub struct Connections<'a>(pub &'a mut Session);

impl Connections<'_> {
    pub async fn add(&mut self, address: Address, account: u64, token_sha256: &str) -> Result<()> {
        let sql =
            "INSERT INTO connections (id, process, account, token_sha256) VALUES ($1, $2, $3, $4)";
        self.0
            .run(sql, &[&address.connection, &address.process, &account, &token_sha256])
            .await
            .map(drop)
    }

    /// With its place in the queue.
    pub async fn remove(&mut self, id: u64) -> Result<()> {
        self.0.run("DELETE FROM connections WHERE id = $1", &[&id]).await.map(drop)
    }

    pub async fn find(&mut self, id: u64) -> Result<Option<Connected>> {
        Ok(self.select(connections_where!("id = $1"), &[&id]).await?.pop())
    }

    pub async fn of_account(&mut self, account: u64) -> Result<Vec<Connected>> {
        self.select(connections_where!("account = $1"), &[&account]).await
    }

    pub async fn of_process(&mut self, process: u64) -> Result<Vec<Connected>> {
        self.select(connections_where!("process = $1"), &[&process]).await
    }

    /// A room knows these itself. This is for one that cannot be read.
    pub async fn in_room(&mut self, code: &str) -> Result<Vec<Connected>> {
        let sql = connections_where!(
            "watching = $1 OR account IN (SELECT account FROM seats WHERE code = $1)"
        );
        self.select(sql, &[&code]).await
    }

    pub async fn set_watching(&mut self, id: u64, code: Option<RoomCode>) -> Result<()> {
        let sql = "UPDATE connections SET watching = $2 WHERE id = $1";
        self.0.run(sql, &[&id, &code.map(|it| it.to_string())]).await.map(drop)
    }

    async fn select(&mut self, sql: &'static str, values: Values<'_>) -> Result<Vec<Connected>> {
        Ok(self.0.rows(sql, values).await?.into_iter().map(connected).collect())
    }
}
