//! What has been said in rooms.

use anyhow::Result;
use hex_chase::planes::protocol::{ChatLine, RoomCode};

use super::session::Session;
use crate::clock::utc;
use crate::room::Moment;

/// The lines of chat that a room keeps for a player who comes back.
const CHAT_KEPT: u64 = 30;

pub struct Chat<'a>(pub &'a mut Session);

impl Chat<'_> {
    /// The last lines that an account has said in a room since then, the latest first.
    pub async fn lines_of(
        &mut self,
        code: RoomCode,
        account: u64,
        since: Moment,
    ) -> Result<Vec<String>> {
        let sql = "SELECT text FROM said WHERE code = $1 AND account = $2 AND said_at >= $3 \
                   ORDER BY said_at DESC LIMIT $4";
        self.0.column(sql, &[&code, &account, &since, &CHAT_KEPT]).await
    }

    pub async fn add(&mut self, code: RoomCode, line: &ChatLine, now: Moment) -> Result<()> {
        let add = "INSERT INTO chat (code, number, account, nickname, text, said_at) \
                   SELECT $1, COALESCE(MAX(number), 0) + 1, $2, $3, $4, $5 FROM chat WHERE code = $1 \
                   RETURNING number";
        let number =
            self.0.count(add, &[&code, &line.account, &line.nickname, &line.text, &now]).await?;
        let forget = "DELETE FROM chat WHERE code = $1 AND number <= $2";
        if number > CHAT_KEPT {
            self.0.run(forget, &[&code, &(number - CHAT_KEPT)]).await?;
        }
        let note =
            "INSERT INTO said (account, code, text, said_at, made_utc) VALUES ($1, $2, $3, $4, $5)";
        self.0.run(note, &[&line.account, &code, &line.text, &now, &utc()]).await.map(drop)
    }

    /// The latest lines, but for those of anyone whom the reader has blocked.
    pub async fn latest(&mut self, code: RoomCode, reader: u64) -> Result<Vec<ChatLine>> {
        let sql = "SELECT account, accounts.nickname, text FROM chat JOIN accounts ON id = account WHERE code = $1 \
                   AND account NOT IN (SELECT other FROM ties WHERE account = $2 AND kind = 'blocked') \
                   ORDER BY number DESC LIMIT $3";
        let rows = self.0.rows(sql, &[&code, &reader, &CHAT_KEPT]).await?;
        let line = |(account, nickname, text): (i64, _, _)| ChatLine {
            account: account as u64,
            nickname,
            text,
        };
        Ok(rows.into_iter().rev().map(line).collect())
    }

    /// The lines can still be reported afterwards.
    pub async fn clear(&mut self, code: RoomCode) -> Result<()> {
        self.0.run("DELETE FROM chat WHERE code = $1", &[&code]).await.map(drop)
    }
}
