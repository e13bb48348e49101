//! Stored values that cannot be read. Each is set aside in the table `damaged` when it is met, so
//! that it concerns nobody but those whose room, match or account it is.

use anyhow::{Result, ensure};
use serde::de::DeserializeOwned;
use skillratings::glicko2::Glicko2Rating;
use sqlx::AnyConnection;

use crate::career::Career;
use crate::clock::utc;
use crate::room::Room;

/// It stands in `matches.room` once the match has been set aside.
pub(super) const SET_ASIDE: &str = "set aside";

pub struct Damage {
    /// The table and the column, as `rooms.room`.
    pub place: String,
    pub key: String,
    pub content: String,
    pub cause: String,
}

impl Damage {
    pub(super) fn new(
        place: &str,
        key: impl ToString,
        content: &str,
        cause: impl ToString,
    ) -> Self {
        Self {
            place: place.to_owned(),
            key: key.to_string(),
            content: content.to_owned(),
            cause: cause.to_string(),
        }
    }

    /// Keeps a copy, after which the caller removes the value from its place.
    pub(super) async fn set_aside(&self, connection: &mut AnyConnection) -> Result<()> {
        // Both the content and the cause may hold planes or chat, so neither is logged.
        let Self { place, key, .. } = self;
        tracing::error!(
            place,
            key,
            "a value that cannot be read is set aside in the table `damaged`"
        );
        self.keep(connection).await
    }

    pub(super) async fn keep(&self, connection: &mut AnyConnection) -> Result<()> {
        let sql = "INSERT INTO damaged (place, row_key, content, cause, made_utc) SELECT $1, $2, $3, $4, $5 \
                   WHERE NOT EXISTS (SELECT 1 FROM damaged WHERE place = $1 AND row_key = $2 AND content = $3)";
        let mut query = sqlx::query(sql);
        for text in [&self.place, &self.key, &self.content, &self.cause] {
            query = query.bind(text.clone());
        }
        query.bind(utc() as i64).execute(connection).await?;
        Ok(())
    }

    /// For a room that can be read, but does not fit the other tables.
    pub fn to_room(room: &Room, cause: &str) -> Result<Self> {
        Ok(Self::new("rooms.room", room.code, &serde_json::to_string(room)?, cause))
    }
}

pub(super) fn read_room(code: &str, json: &str) -> Result<Room, Damage> {
    read("rooms.room", code, json, |room: &Room| {
        ensure!(room.code.to_string() == code, "it has the code of another room");
        room.check()
    })
}

/// Returns `None` for a match that has been set aside already.
pub(super) fn read_match(id: u64, json: &str) -> Result<Option<Room>, Damage> {
    if json == SET_ASIDE {
        return Ok(None);
    }
    read("matches.room", id, json, Room::check).map(Some)
}

pub(super) fn read_career(account: u64, json: &str) -> Result<Career, Damage> {
    read("accounts.career", account, json, Career::check)
}

/// The bounds are far beyond what any matches could lead to.
pub(super) fn check_rating(account: u64, glicko: Glicko2Rating) -> Result<Glicko2Rating, Damage> {
    let Glicko2Rating { rating, deviation, volatility } = glicko;
    if rating.abs() < 1e6 && (1e-6..1e6).contains(&deviation) && (1e-6..1e6).contains(&volatility) {
        return Ok(glicko);
    }
    let content = format!("{rating} {deviation} {volatility}");
    let cause = "the rating, its deviation or its volatility is impossible";
    Err(Damage::new("accounts.exact_rating", account, &content, cause))
}

pub(super) fn read<T: DeserializeOwned>(
    place: &str,
    key: impl ToString,
    json: &str,
    check: impl FnOnce(&T) -> Result<()>,
) -> Result<T, Damage> {
    let checked = || {
        let value = serde_json::from_str(json)?;
        check(&value)?;
        anyhow::Ok(value)
    };
    // PostgreSQL stores no NUL, and the cause may quote one.
    checked().map_err(|cause| Damage::new(place, key, json, cause.to_string().replace('\0', "")))
}
