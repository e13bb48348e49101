//! What accounts are to each other.

use anyhow::Result;
use hex_chase::planes::protocol::{Contact, RoomCode, Tie};

use super::accounts::person;
use super::session::Session;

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

pub struct Friends<'a>(pub &'a mut Session);

impl Friends<'_> {
    /// What an account has made of another. That is never [`Tie::Asking`].
    pub async fn tie(&mut self, account: u64, other: u64) -> Result<Option<Tie>> {
        let sql = "SELECT kind FROM ties WHERE account = $1 AND other = $2";
        Ok(self
            .0
            .column::<String>(sql, &[&account, &other])
            .await?
            .first()
            .and_then(|it| tie_of(it)))
    }

    pub async fn set_tie(&mut self, account: u64, other: u64, tie: Option<Tie>) -> Result<()> {
        self.0
            .run("DELETE FROM ties WHERE account = $1 AND other = $2", &[&account, &other])
            .await?;
        if let Some(tie) = tie {
            let sql = "INSERT INTO ties (account, other, kind) VALUES ($1, $2, $3)";
            self.0.run(sql, &[&account, &other, &KINDS[tie as usize].1]).await?;
        }
        Ok(())
    }

    /// Whether either has blocked the other.
    pub async fn has_block(&mut self, one: u64, two: u64) -> Result<bool> {
        let sql = "SELECT account FROM ties WHERE account IN ($1, $2) AND other IN ($1, $2) AND kind = 'blocked'";
        self.0.finds(sql, &[&one, &two]).await
    }

    pub async fn blocked_by(&mut self, account: u64) -> Result<Vec<u64>> {
        self.0
            .numbers("SELECT other FROM ties WHERE account = $1 AND kind = 'blocked'", &[&account])
            .await
    }

    /// Those of the players and spectators of a room who have blocked an account.
    pub async fn blockers(&mut self, account: u64, code: RoomCode) -> Result<Vec<u64>> {
        let sql = "SELECT account FROM ties WHERE other = $1 AND kind = 'blocked' AND account IN \
                   (SELECT account FROM seats WHERE code = $2 UNION SELECT account FROM connections WHERE watching = $2)";
        self.0.numbers(sql, &[&account, &code]).await
    }

    /// Requests come first, and then the friends who are online.
    pub async fn contacts(&mut self, account: u64) -> Result<Vec<Contact>> {
        let sql = "SELECT id, nickname, avatar, rating, deviation, kind, \
                   (SELECT COUNT(*) FROM connections WHERE account = accounts.id), \
                   (SELECT MAX(code) FROM invitations WHERE account = $1 AND sender = accounts.id AND is_declined = 0), \
                   (SELECT MAX(is_declined) FROM invitations WHERE account = accounts.id AND sender = $1) \
                   FROM accounts JOIN (SELECT other AS id, kind FROM ties WHERE account = $1 \
                   UNION ALL SELECT account, 'asking' FROM ties WHERE other = $1 AND kind = 'asked') known USING (id)";
        let rows = self.0.rows(sql, &[&account]).await?;
        let mut contacts = Vec::from_iter(rows.into_iter().filter_map(contact));
        contacts.sort_by_cached_key(|it| {
            (it.tie, !it.online, it.person.nickname.to_lowercase(), it.person.id)
        });
        Ok(contacts)
    }
}

type ContactRow = (i64, String, i64, i64, f64, String, i64, Option<String>, Option<i64>);

fn contact(row: ContactRow) -> Option<Contact> {
    let (id, nickname, avatar, rating, deviation, kind, connections, invites_to, is_declined) = row;
    let tie = tie_of(&kind)?;
    Some(Contact {
        person: person((id, nickname, avatar, rating, deviation)),
        tie,
        online: tie == Tie::Friend && connections > 0,
        invites_to: invites_to.and_then(|code| code.parse().ok()),
        invited: is_declined == Some(0),
        declined: is_declined == Some(1),
    })
}
