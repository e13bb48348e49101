//! What accounts are to each other.

use anyhow::Result;
use hex_chase::planes::protocol::{Contact, RoomCode, Tie};

use super::Session;
use super::accounts::person;

/// By [`Tie`]. The first is never stored: it is the other's `asked`.
const KINDS: [(Tie, &str); 4] = [
    (Tie::Asking, "asking"),
    (Tie::Friend, "friend"),
    (Tie::Asked, "asked"),
    (Tie::Blocked, "blocked"),
];

fn tie_of(kind: &str) -> Option<Tie> {
    KINDS.iter().find(|it| it.1 == kind).map(|it| it.0)
}

impl Session {
    /// What an account has made of another. That is never [`Tie::Asking`].
    pub async fn tie(&mut self, account: u64, other: u64) -> Result<Option<Tie>> {
        let sql = "SELECT kind FROM ties WHERE account = $1 AND other = $2";
        Ok(self.column::<String>(sql, &[&account, &other]).await?.first().and_then(|it| tie_of(it)))
    }

    pub async fn set_tie(&mut self, account: u64, other: u64, tie: Option<Tie>) -> Result<()> {
        self.run("DELETE FROM ties WHERE account = $1 AND other = $2", &[&account, &other]).await?;
        if let Some(tie) = tie {
            let sql = "INSERT INTO ties (account, other, kind) VALUES ($1, $2, $3)";
            self.run(sql, &[&account, &other, &KINDS[tie as usize].1]).await?;
        }
        Ok(())
    }

    /// Those of the players and spectators of a room who have blocked an account.
    pub async fn blockers(&mut self, account: u64, code: RoomCode) -> Result<Vec<u64>> {
        let sql = "SELECT account FROM ties WHERE other = $1 AND kind = 'blocked' AND account IN \
                   (SELECT account FROM seats WHERE code = $2 UNION SELECT account FROM connections WHERE watching = $2)";
        self.numbers(sql, &[&account, &code]).await
    }

    /// Requests come first, and then the friends who are online.
    pub async fn contacts(&mut self, account: u64) -> Result<Vec<Contact>> {
        let sql = "SELECT id, nickname, avatar, rating, kind, (SELECT COUNT(*) FROM connections WHERE account = accounts.id) \
                   FROM accounts JOIN (SELECT other AS id, kind FROM ties WHERE account = $1 \
                   UNION ALL SELECT account, 'asking' FROM ties WHERE other = $1 AND kind = 'asked') known USING (id)";
        let contact =
            |(id, nickname, avatar, rating, kind, connections): (_, _, _, _, String, i64)| {
                let (person, tie) = (person((id, nickname, avatar, rating)), tie_of(&kind)?);
                Some(Contact { person, tie, online: tie == Tie::Friend && connections > 0 })
            };
        let mut contacts =
            Vec::from_iter(self.rows(sql, &[&account]).await?.into_iter().filter_map(contact));
        contacts.sort_by_cached_key(|it| {
            (it.tie, !it.online, it.person.nickname.to_lowercase(), it.person.id)
        });
        Ok(contacts)
    }
}
