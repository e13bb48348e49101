//! Rooms and their seats. A room is one row, and the lock on that row is the room's lock.

use anyhow::Result;
use hex_chase::planes::protocol::{Listing, RoomCode};

use super::damage::{Damage, read_room};
use super::requests::Requests;
use super::session::{Session, Values};
use crate::args::Times;
use crate::clock::utc;
use crate::room::{Moment, Room};

/// The most rooms in the public list.
const LISTED: u64 = 30;

/// A room's row, but for its code. The columns after the JSON are derived from that.
struct Columns {
    json: String,
    due_at: Option<Moment>,
    listed_players: Option<u64>,
    left_by: Option<u64>,
}

impl Columns {
    fn of(room: &Room, times: Times) -> Result<Self> {
        Ok(Self {
            json: serde_json::to_string(room)?,
            due_at: room.due_at(times),
            listed_players: room.listing().map(|it| it.players.len() as u64),
            left_by: room.left_by(),
        })
    }
}

pub struct Rooms<'a>(pub &'a mut Session);

impl Rooms<'_> {
    /// Reads a room, which no other transaction can then change. The code is text, so that a row
    /// with a damaged one can be found too.
    pub async fn lock(&mut self, code: &str) -> Result<Option<Result<Room, Damage>>> {
        let sql = match self.0.is_postgres() {
            true => "SELECT room FROM rooms WHERE code = $1 FOR UPDATE",
            false => "SELECT room FROM rooms WHERE code = $1",
        };
        let json: Option<String> = self.0.column(sql, &[&code]).await?.pop();
        Ok(json.map(|json| read_room(code, &json)))
    }

    pub async fn all_codes(&mut self) -> Result<Vec<String>> {
        self.0.column("SELECT code FROM rooms", &[]).await
    }

    /// At most so many, with their times, the longest overdue first.
    pub async fn due(&mut self, at: Moment, most: u64) -> Result<Vec<(RoomCode, Moment)>> {
        let sql = "SELECT code, due_at FROM rooms WHERE due_at <= $1 ORDER BY due_at LIMIT $2";
        let rows: Vec<(String, i64)> = self.0.rows(sql, &[&at, &most]).await?;
        let read = |(code, due_at): (String, i64)| Some((code.parse().ok()?, due_at.max(0) as u64));
        Ok(rows.into_iter().filter_map(read).collect())
    }

    pub async fn is_due(&mut self, code: RoomCode, at: Moment) -> Result<bool> {
        let sql = "SELECT due_at FROM rooms WHERE code = $1 AND due_at <= $2";
        self.0.finds(sql, &[&code, &at]).await
    }

    /// The finished rooms that an account has left, where its name still stands.
    pub async fn left_by(&mut self, account: u64) -> Result<Vec<RoomCode>> {
        let sql = "SELECT code FROM rooms WHERE left_by = $1";
        let codes: Vec<String> = self.0.column(sql, &[&account]).await?;
        Ok(codes.iter().filter_map(|code| code.parse().ok()).collect())
    }

    pub async fn is_taken(&mut self, code: RoomCode) -> Result<bool> {
        Ok(self.0.count("SELECT COUNT(*) FROM rooms WHERE code = $1", &[&code]).await? > 0)
    }

    pub async fn count(&mut self) -> Result<u64> {
        self.0.count("SELECT COUNT(*) FROM rooms", &[]).await
    }

    /// Those with a free seat come first.
    pub async fn listed(&mut self) -> Result<Vec<Listing>> {
        let sql = "SELECT code, room FROM rooms WHERE listed_players IS NOT NULL \
                   ORDER BY listed_players, code LIMIT $1";
        let mut listings = Vec::new();
        for (code, json) in self.0.rows::<(String, String)>(sql, &[&LISTED]).await? {
            match read_room(&code, &json) {
                Ok(room) => listings.extend(room.listing()),
                // A question cannot close a room, but whatever reads those that are due will.
                Err(_) => {
                    _ = self.0.run("UPDATE rooms SET due_at = 0 WHERE code = $1", &[&code]).await?
                }
            }
        }
        Ok(listings)
    }

    /// It is a conflict if another room has just taken the code.
    pub async fn add(&mut self, room: &Room, times: Times) -> Result<()> {
        let sql = "INSERT INTO rooms (code, room, due_at, listed_players, left_by) VALUES ($1, $2, $3, $4, $5)";
        self.write(sql, room, times).await
    }

    pub async fn save(&mut self, room: &Room, times: Times) -> Result<()> {
        let sql = "UPDATE rooms SET room = $2, due_at = $3, listed_players = $4, left_by = $5 WHERE code = $1";
        self.write(sql, room, times).await
    }

    async fn write(&mut self, sql: &'static str, room: &Room, times: Times) -> Result<()> {
        let Columns { json, due_at, listed_players, left_by } = Columns::of(room, times)?;
        self.0.run(sql, &[&room.code, &json, &due_at, &listed_players, &left_by]).await.map(drop)
    }

    /// Saves a shot and notes its request, on PostgreSQL in one statement. It does neither, and
    /// returns false, if the room is no longer as `before` or the request has been made.
    pub async fn save_shot(
        &mut self,
        [before, after]: [&Room; 2],
        times: Times,
        (account, request): (u64, &str),
    ) -> Result<bool> {
        macro_rules! update {
            () => {
                "UPDATE rooms SET room = $3, due_at = $4 WHERE code = $1 AND room = $2 \
                 AND NOT EXISTS (SELECT 1 FROM requests WHERE account = $5 AND id = $6)"
            };
        }
        let expected = serde_json::to_string(before)?;
        let Columns { json, due_at, .. } = Columns::of(after, times)?;
        let values: Values = &[&after.code, &expected, &json, &due_at, &account, &request, &utc()];
        if self.0.is_postgres() {
            let sql = concat!(
                "WITH saved AS (",
                update!(),
                " RETURNING code) INSERT INTO requests (account, id, made_utc) SELECT $5, $6, $7 FROM saved"
            );
            return Ok(self.0.run(sql, values).await? > 0);
        }
        let is_saved = self.0.run(update!(), &values[..6]).await? > 0;
        if is_saved {
            Requests(self.0).note_made(account, request).await?;
        }
        Ok(is_saved)
    }

    /// With its seats, its chat and its invitations.
    pub async fn remove(&mut self, code: &str) -> Result<()> {
        self.0.run("DELETE FROM rooms WHERE code = $1", &[&code]).await.map(drop)
    }

    /// Keeps a copy of a damaged room, which the caller then closes.
    pub async fn set_aside(&mut self, damage: &Damage) -> Result<()> {
        damage.set_aside(&mut self.0.connection).await
    }
}

pub struct Seats<'a>(pub &'a mut Session);

impl Seats<'_> {
    pub async fn room_of(&mut self, account: u64) -> Result<Option<RoomCode>> {
        let sql = "SELECT code FROM seats WHERE account = $1";
        let code: Option<String> = self.0.column(sql, &[&account]).await?.pop();
        Ok(code.and_then(|code| code.parse().ok()))
    }

    pub async fn take(&mut self, account: u64, code: RoomCode) -> Result<()> {
        let sql = "INSERT INTO seats (account, code) VALUES ($1, $2)";
        self.0.run(sql, &[&account, &code]).await.map(drop)
    }

    pub async fn free(&mut self, account: u64) -> Result<()> {
        self.0.run("DELETE FROM seats WHERE account = $1", &[&account]).await.map(drop)
    }
}
