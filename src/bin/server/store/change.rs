//! One transaction of the referee's: all of it is kept, or none.

use anyhow::{Context, Result};
use hex_chase::planes::Side;
use hex_chase::planes::protocol::{ChatLine, RoomCode};
use sqlx::{Transaction, query, query_as, query_scalar};

use super::{Database, utc};
use crate::room::{Account, Moment, Room};

/// The lines of chat that a room keeps for a player who comes back.
const CHAT_KEPT: i64 = 30;

pub struct Change(pub(super) Transaction<'static, Database>);

pub(super) fn decode(json: &str) -> Result<Room> {
    serde_json::from_str(json).context("a stored room is damaged")
}

impl Change {
    pub async fn commit(self) -> Result<()> {
        Ok(self.0.commit().await?)
    }

    pub async fn clock(&mut self) -> Result<Moment> {
        let at: i64 = query_scalar("SELECT at FROM clock").fetch_one(&mut *self.0).await?;
        Ok(at as Moment)
    }

    pub async fn set_clock(&mut self, at: Moment) -> Result<()> {
        query("UPDATE clock SET at = $1").bind(at as i64).execute(&mut *self.0).await?;
        Ok(())
    }

    pub async fn is_made(&mut self, account: u64, id: &str) -> Result<bool> {
        let known = query("SELECT 1 FROM requests WHERE account = $1 AND id = $2");
        Ok(known.bind(account as i64).bind(id).fetch_optional(&mut *self.0).await?.is_some())
    }

    pub async fn note_made(&mut self, account: u64, id: &str) -> Result<()> {
        let note = query("INSERT INTO requests (account, id, made_utc) VALUES ($1, $2, $3)");
        note.bind(account as i64).bind(id).bind(utc()).execute(&mut *self.0).await?;
        Ok(())
    }

    pub async fn rename(&mut self, Account { id, nickname }: &Account) -> Result<()> {
        let rename = query("UPDATE accounts SET nickname = $1 WHERE id = $2");
        rename.bind(nickname).bind(*id as i64).execute(&mut *self.0).await?;
        Ok(())
    }

    pub async fn room(&mut self, code: RoomCode) -> Result<Option<Room>> {
        let find = query_scalar("SELECT room FROM rooms WHERE code = $1").bind(code.to_string());
        let json: Option<String> = find.fetch_optional(&mut *self.0).await?;
        json.as_deref().map(decode).transpose().with_context(|| format!("room {code}"))
    }

    /// The room in which an account has a seat.
    pub async fn room_of(&mut self, account: u64) -> Result<Option<Room>> {
        let find =
            query_scalar("SELECT room FROM rooms JOIN seats USING (code) WHERE account = $1");
        let json: Option<String> = find.bind(account as i64).fetch_optional(&mut *self.0).await?;
        json.as_deref().map(decode).transpose()
    }

    pub async fn all_codes(&mut self) -> Result<Vec<RoomCode>> {
        codes(query_scalar("SELECT code FROM rooms").fetch_all(&mut *self.0).await?)
    }

    /// At most so many, the longest overdue first.
    pub async fn codes_due(&mut self, at: Moment, most: usize) -> Result<Vec<RoomCode>> {
        let find =
            query_scalar("SELECT code FROM rooms WHERE due_at <= $1 ORDER BY due_at LIMIT $2");
        codes(find.bind(at as i64).bind(most as i64).fetch_all(&mut *self.0).await?)
    }

    pub async fn save_room(&mut self, room: &Room, due_at: Option<Moment>) -> Result<()> {
        query(
            "INSERT INTO rooms (code, room, due_at, listed_players) VALUES ($1, $2, $3, $4) \
             ON CONFLICT (code) DO UPDATE SET room = $2, due_at = $3, listed_players = $4",
        )
        .bind(room.code.to_string())
        .bind(serde_json::to_string(room)?)
        .bind(due_at.map(|at| at as i64))
        .bind(room.listing().map(|it| it.players.len() as i64))
        .execute(&mut *self.0)
        .await?;
        Ok(())
    }

    /// With its seats and its chat.
    pub async fn remove_room(&mut self, code: RoomCode) -> Result<()> {
        let remove = query("DELETE FROM rooms WHERE code = $1");
        remove.bind(code.to_string()).execute(&mut *self.0).await?;
        Ok(())
    }

    /// What was said before is forgotten, as it was not said to this player.
    pub async fn take_seat(&mut self, account: u64, code: RoomCode) -> Result<()> {
        let take = query("INSERT INTO seats (account, code) VALUES ($1, $2)");
        take.bind(account as i64).bind(code.to_string()).execute(&mut *self.0).await?;
        query("DELETE FROM chat WHERE code = $1")
            .bind(code.to_string())
            .execute(&mut *self.0)
            .await?;
        Ok(())
    }

    pub async fn free_seat(&mut self, account: u64) -> Result<()> {
        let free = query("DELETE FROM seats WHERE account = $1");
        free.bind(account as i64).execute(&mut *self.0).await?;
        Ok(())
    }

    /// How many lines an account has said in a room since then.
    pub async fn lines_since(
        &mut self,
        code: RoomCode,
        account: u64,
        since: Moment,
    ) -> Result<u64> {
        let sql = "SELECT COUNT(*) FROM chat WHERE code = $1 AND account = $2 AND said_at >= $3";
        let count =
            query_scalar(sql).bind(code.to_string()).bind(account as i64).bind(since as i64);
        let count: i64 = count.fetch_one(&mut *self.0).await?;
        Ok(count as u64)
    }

    /// It forgets old lines, but none within the `window` of milliseconds that the limit counts.
    pub async fn add_chat(
        &mut self,
        code: RoomCode,
        line: &ChatLine,
        now: Moment,
        window: u64,
    ) -> Result<()> {
        let number: i64 = query_scalar(
            "INSERT INTO chat (code, number, account, nickname, text, said_at) \
             SELECT $1, COALESCE(MAX(number), 0) + 1, $2, $3, $4, $5 FROM chat WHERE code = $1 \
             RETURNING number",
        )
        .bind(code.to_string())
        .bind(line.account as i64)
        .bind(&line.nickname)
        .bind(&line.text)
        .bind(now as i64)
        .fetch_one(&mut *self.0)
        .await?;
        let forget = query("DELETE FROM chat WHERE code = $1 AND number <= $2 AND said_at < $3");
        let forget = forget.bind(code.to_string()).bind(number - CHAT_KEPT);
        forget.bind(now.saturating_sub(window) as i64).execute(&mut *self.0).await?;
        Ok(())
    }

    pub async fn chat(&mut self, code: RoomCode) -> Result<Vec<ChatLine>> {
        let sql = "SELECT account, nickname, text FROM chat WHERE code = $1 ORDER BY number DESC LIMIT $2";
        let rows =
            query_as(sql).bind(code.to_string()).bind(CHAT_KEPT).fetch_all(&mut *self.0).await?;
        let line = |(account, nickname, text): (i64, _, _)| ChatLine {
            account: account as u64,
            nickname,
            text,
        };
        Ok(rows.into_iter().rev().map(line).collect())
    }

    /// Keeps a room's finished match, unless it is kept already. Returns whether it was new.
    pub async fn add_match(&mut self, room: &Room) -> Result<bool> {
        let id = room.match_id() as i64;
        let add = query(
            "INSERT INTO matches (id, room, ended_utc) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
        );
        let add = add.bind(id).bind(serde_json::to_string(room)?).bind(utc());
        if add.execute(&mut *self.0).await?.rows_affected() == 0 {
            return Ok(false);
        }
        for side in Side::ALL {
            query(
                "INSERT INTO results (account, number, match_id, seat, won) \
                 SELECT $1, COALESCE(MAX(number), 0) + 1, $2, $3, $4 FROM results WHERE account = $1",
            )
            .bind(room.account(side).map(|account| account as i64))
            .bind(id)
            .bind(side as i64)
            .bind(i64::from(room.winner() == Some(side)))
            .execute(&mut *self.0)
            .await?;
        }
        Ok(true)
    }

    /// The room as an account's latest match ended.
    pub async fn last_match(&mut self, account: u64) -> Result<Option<Room>> {
        let sql = "SELECT room FROM matches JOIN results ON match_id = id WHERE account = $1 \
                   ORDER BY number DESC LIMIT 1";
        let json: Option<String> =
            query_scalar(sql).bind(account as i64).fetch_optional(&mut *self.0).await?;
        json.as_deref().map(decode).transpose()
    }
}

fn codes(texts: Vec<String>) -> Result<Vec<RoomCode>> {
    texts.iter().map(|text| Ok(text.parse()?)).collect()
}
