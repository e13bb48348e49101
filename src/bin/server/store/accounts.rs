//! What is asked of the store outside the referee's turn: accounts, their tokens, and their figures.

use anyhow::Result;
use hex_chase::planes::protocol::Listing;
use serde::Serialize;
use sha2::{Digest, Sha256};
use sqlx::{query, query_as, query_scalar};

use super::change::decode;
use super::{Store, utc};
use crate::random;
use crate::room::Account;

/// The seconds for which a change is known by its id.
const REQUESTS_KEPT: i64 = 7 * 24 * 3600;
/// The most rooms in the public list.
const LISTED: i64 = 30;

#[derive(Serialize)]
pub struct Guest {
    pub id: u64,
    pub token: String,
}

#[derive(Serialize)]
pub struct Profile {
    id: u64,
    nickname: String,
    rating: i64,
    matches: i64,
    wins: i64,
}

impl Store {
    pub async fn add_guest(&self, nickname: &str) -> Result<Guest> {
        let (guest, mut change) =
            (Guest { id: random::id(), token: random::token() }, self.begin().await?);
        query("INSERT INTO accounts (id, nickname, created_utc) VALUES ($1, $2, $3)")
            .bind(guest.id as i64)
            .bind(nickname)
            .bind(utc())
            .execute(&mut *change.0)
            .await?;
        query("INSERT INTO tokens (sha256, account, created_utc) VALUES ($1, $2, $3)")
            .bind(hashed(&guest.token))
            .bind(guest.id as i64)
            .bind(utc())
            .execute(&mut *change.0)
            .await?;
        change.commit().await?;
        Ok(guest)
    }

    pub async fn account(&self, token: &str) -> Result<Option<Account>> {
        let sql = "SELECT id, nickname FROM accounts JOIN tokens ON account = id WHERE sha256 = $1";
        let row = query_as(sql).bind(hashed(token)).fetch_optional(&self.readers).await?;
        Ok(row.map(|(id, nickname): (i64, String)| Account { id: id as u64, nickname }))
    }

    pub async fn profile(&self, Account { id, nickname }: Account) -> Result<Profile> {
        let sql = "SELECT rating, COUNT(won), COUNT(NULLIF(won, 0)) FROM accounts \
                   LEFT JOIN results ON account = id WHERE id = $1 GROUP BY id";
        let (rating, matches, wins) =
            query_as(sql).bind(id as i64).fetch_one(&self.readers).await?;
        Ok(Profile { id, nickname, rating, matches, wins })
    }

    /// Those with a free seat come first.
    pub async fn listed_rooms(&self) -> Result<Vec<Listing>> {
        let sql = "SELECT room FROM rooms WHERE listed_players IS NOT NULL \
                   ORDER BY listed_players, code LIMIT $1";
        let rooms: Vec<String> = query_scalar(sql).bind(LISTED).fetch_all(&self.readers).await?;
        rooms
            .iter()
            .filter_map(|json| decode(json).map(|room| room.listing()).transpose())
            .collect()
    }

    /// A part at a time, so that no move waits long for it.
    pub async fn forget_old_requests(&self) -> Result<()> {
        const PART: u64 = 500;
        let sql = "DELETE FROM requests WHERE (account, id) IN \
                   (SELECT account, id FROM requests WHERE made_utc < $1 LIMIT $2)";
        let forget = || query(sql).bind(utc() - REQUESTS_KEPT).bind(PART as i64);
        while forget().execute(&self.writer).await?.rows_affected() == PART {}
        Ok(())
    }
}

/// A token is random, and far too long to be guessed from its hash. So it needs no salt.
fn hashed(token: &str) -> String {
    format!("{:x}", Sha256::digest(token))
}
