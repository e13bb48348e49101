//! The ids of the changes that have been made, so that none is made twice.

use anyhow::Result;

use super::session::Session;
use crate::clock::utc;

pub struct Requests<'a>(pub &'a mut Session);

impl Requests<'_> {
    pub async fn is_made(&mut self, account: u64, id: &str) -> Result<bool> {
        self.0
            .finds("SELECT account FROM requests WHERE account = $1 AND id = $2", &[&account, &id])
            .await
    }

    pub async fn note_made(&mut self, account: u64, id: &str) -> Result<()> {
        let sql = "INSERT INTO requests (account, id, made_utc) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
        self.0.run(sql, &[&account, &id, &utc()]).await.map(drop)
    }
}
