//! Accounts: their names, their friend codes and their standing.

use anyhow::{Context, Result};
use hex_chase::planes::protocol::{FriendCode, Person};

use super::session::Session;
use crate::clock::utc;
use crate::random;
use crate::rating::SETTLED;

#[derive(Clone, Copy, PartialEq)]
pub enum Standing {
    Good,
    Unranked,
    Banned,
    /// Its matches have yet to be removed.
    Deleted,
}

/// What only its owner is told of an account.
pub struct Particulars {
    pub friend_code: Option<FriendCode>,
    pub rated_matches: u32,
    pub created_utc: u64,
    pub standing: String,
}

/// The columns `id, nickname, avatar, rating, deviation`.
pub(super) type PersonRow = (i64, String, i64, i64, f64);

pub(super) fn person((id, nickname, avatar, rating, deviation): PersonRow) -> Person {
    let is_settled = deviation <= SETTLED;
    Person {
        id: id as u64,
        nickname,
        avatar: avatar as u32,
        rating: rating as i32,
        provisional: !is_settled,
    }
}

impl Standing {
    pub(super) fn name(self) -> &'static str {
        ["good", "unranked", "banned", "deleted"][self as usize]
    }
}

pub struct Accounts<'a>(pub &'a mut Session);

impl Accounts<'_> {
    pub async fn add(&mut self, nickname: &str) -> Result<u64> {
        let id = random::id();
        let sql = "INSERT INTO accounts (id, nickname, created_utc) VALUES ($1, $2, $3)";
        self.0.run(sql, &[&id, &nickname, &utc()]).await?;
        Ok(id)
    }

    pub async fn has_any(&mut self) -> Result<bool> {
        self.0.finds("SELECT id FROM accounts LIMIT 1", &[]).await
    }

    pub async fn find(&mut self, id: u64) -> Result<Option<Person>> {
        let sql = "SELECT id, nickname, avatar, rating, deviation FROM accounts \
                   WHERE id = $1 AND standing <> 'deleted'";
        Ok(self.0.row(sql, &[&id]).await?.map(person))
    }

    /// For an account that is known to be there.
    pub async fn person(&mut self, id: u64) -> Result<Person> {
        self.find(id).await?.with_context(|| format!("there is no account {id}"))
    }

    pub async fn save(&mut self, Person { id, nickname, avatar, .. }: &Person) -> Result<()> {
        let sql = "UPDATE accounts SET nickname = $2, avatar = $3 WHERE id = $1";
        self.0.run(sql, &[id, nickname, avatar]).await.map(drop)
    }

    /// Unless it has one.
    pub async fn give_friend_code(&mut self, id: u64) -> Result<()> {
        let give = "UPDATE accounts SET friend_code = $2 WHERE id = $1 \
                    AND NOT EXISTS (SELECT 1 FROM accounts WHERE friend_code = $2)";
        while self
            .0
            .finds("SELECT id FROM accounts WHERE id = $1 AND friend_code IS NULL", &[&id])
            .await?
        {
            self.0.run(give, &[&id, &FriendCode::of_random(random::number())]).await?;
        }
        Ok(())
    }

    pub async fn of_friend_code(&mut self, code: FriendCode) -> Result<Option<u64>> {
        Ok(self.0.numbers("SELECT id FROM accounts WHERE friend_code = $1", &[&code]).await?.pop())
    }

    pub async fn particulars(&mut self, id: u64) -> Result<Option<Particulars>> {
        let sql =
            "SELECT friend_code, rated_matches, created_utc, standing FROM accounts WHERE id = $1";
        let row: Option<(Option<String>, i64, i64, String)> = self.0.row(sql, &[&id]).await?;
        Ok(row.map(|(code, rated, created, standing)| Particulars {
            friend_code: code.and_then(|code| code.parse().ok()),
            rated_matches: rated as u32,
            created_utc: created as u64,
            standing,
        }))
    }
}
