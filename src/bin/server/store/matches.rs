//! Finished matches, each kept as its room then was, and what they add up to.

use anyhow::Result;
use hex_chase::planes::Side;
use hex_chase::planes::protocol::{MatchList, MatchSummary, RoomState};

use super::session::decode;
use super::{Session, utc};
use crate::args::Times;
use crate::career::Career;
use crate::room::{NOBODY, Now, Room};

const PAGE: u32 = 20;
/// So many matches of a deleted account go at a time.
const SWEPT: u32 = 50;

/// One of an account's matches.
pub struct Played {
    pub number: u32,
    pub side: Side,
    pub room: Room,
    pub ended_utc: u64,
}

impl Played {
    /// As it ended. No clock runs in it any more.
    pub fn state(&self, times: Times) -> RoomState {
        self.room.state(Some(self.side), Now { at: 0, times })
    }

    fn summary(&self) -> Option<MatchSummary> {
        let &Self { number, side, ref room, ended_utc } = self;
        Some(MatchSummary {
            number,
            opponent: room.account(side.other())?,
            nickname: room.nickname(side.other())?.to_owned(),
            won: room.winner() == Some(side),
            reason: room.reason()?,
            rating_change: room.rating_change(side),
            ended: ended_utc,
        })
    }
}

impl Session {
    pub async fn add_match(&mut self, room: &Room) -> Result<()> {
        let (id, add) =
            (room.match_id(), "INSERT INTO matches (id, room, ended_utc) VALUES ($1, $2, $3)");
        self.run(add, &[&id, &serde_json::to_string(room)?, &utc()]).await?;
        for (side, account) in room.players() {
            let sql = "INSERT INTO results (account, number, match_id, seat, won, rating_change) \
                       SELECT $1, COALESCE(MAX(number), 0) + 1, $2, $3, $4, $5 FROM results WHERE account = $1";
            let has_won = room.winner() == Some(side);
            self.run(sql, &[&account, &id, &(side as u64), &has_won, &room.rating_change(side)])
                .await?;
        }
        Ok(())
    }

    pub async fn count_matches(&mut self, account: u64) -> Result<u32> {
        let sql = "SELECT COALESCE(MAX(number), 0) FROM results WHERE account = $1";
        Ok(self.count(sql, &[&account]).await? as u32)
    }

    /// Those from the `first` to the `last` by their numbers, in that order. They have the nicknames
    /// that their players have now.
    pub async fn matches(&mut self, account: u64, first: u32, last: u32) -> Result<Vec<Played>> {
        let sql = "SELECT number, seat, room, ended_utc, (SELECT nickname FROM accounts WHERE id = $1), \
                   (SELECT nickname FROM accounts JOIN results b ON b.account = accounts.id \
                   WHERE b.match_id = a.match_id AND b.account <> $1) \
                   FROM results a JOIN matches ON match_id = id \
                   WHERE account = $1 AND number BETWEEN $2 AND $3 ORDER BY number";
        let played = |(number, seat, json, ended, own, other): (
            i64,
            i64,
            String,
            i64,
            String,
            Option<String>,
        )| {
            let (side, mut room) = (Side::ALL[seat as usize], decode::<Room>(&json)?);
            for (seated, account) in room.players() {
                room.rename(
                    account,
                    if seated == side { &own } else { other.as_deref().unwrap_or(NOBODY) },
                );
            }
            Ok(Played { number: number as u32, side, room, ended_utc: ended as u64 })
        };
        self.rows(sql, &[&account, &first, &last]).await?.into_iter().map(played).collect()
    }

    /// Pages count from 1, and one past the last is empty.
    pub async fn history(&mut self, account: u64, page: u32) -> Result<MatchList> {
        let count = self.count_matches(account).await?;
        let last = count.saturating_sub((page - 1).saturating_mul(PAGE));
        let matches = self.matches(account, last.saturating_sub(PAGE - 1), last).await?;
        let matches = matches.iter().rev().filter_map(Played::summary).collect();
        Ok(MatchList { page, pages: count.div_ceil(PAGE).max(1), matches })
    }

    pub async fn have_played(&mut self, account: u64, other: u64) -> Result<bool> {
        let sql = "SELECT a.number FROM results a JOIN results b ON a.match_id = b.match_id \
                   WHERE a.account = $1 AND b.account = $2 LIMIT 1";
        self.finds(sql, &[&account, &other]).await
    }

    /// Those between two accounts, among so many of the first one's latest matches, the latest first.
    pub async fn rated_between(&mut self, [one, two]: [u64; 2], among: u32) -> Result<Vec<Room>> {
        let sql = "SELECT room FROM results a JOIN results b ON a.match_id = b.match_id JOIN matches ON id = a.match_id \
                   WHERE a.account = $1 AND b.account = $2 AND a.number > $3 AND a.rating_change IS NOT NULL \
                   ORDER BY a.number DESC";
        let before = self.count_matches(one).await?.saturating_sub(among);
        self.objects(sql, &[&one, &two, &before]).await
    }

    /// For a deleted account. A match stays for its other player, with the nicknames as they now are.
    /// Returns whether any are left.
    pub(super) async fn remove_some_matches(&mut self, account: u64) -> Result<bool> {
        let last = self.count_matches(account).await?;
        let kept = last.saturating_sub(SWEPT);
        let matches = self.matches(account, kept + 1, last).await?;
        self.run("DELETE FROM results WHERE account = $1 AND number > $2", &[&account, &kept])
            .await?;
        for Played { room, .. } in matches {
            let remove = "DELETE FROM matches WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM results WHERE match_id = $1)";
            if self.run(remove, &[&room.match_id()]).await? == 0 {
                let rewrite = "UPDATE matches SET room = $2 WHERE id = $1";
                self.run(rewrite, &[&room.match_id(), &serde_json::to_string(&room)?]).await?;
            }
        }
        Ok(kept > 0)
    }

    pub async fn career(&mut self, account: u64) -> Result<Career> {
        let sql = "SELECT career FROM accounts WHERE id = $1 AND career IS NOT NULL";
        if let Some(career) = self.objects(sql, &[&account]).await?.pop() {
            return Ok(career);
        }
        let mut career = Career::default();
        self.matches(account, 1, u32::MAX)
            .await?
            .iter()
            .for_each(|it| career.add(&it.room, it.side));
        Ok(career)
    }

    pub async fn save_career(&mut self, account: u64, career: &Career) -> Result<()> {
        let sql = "UPDATE accounts SET career = $2 WHERE id = $1";
        self.run(sql, &[&account, &serde_json::to_string(career)?]).await.map(drop)
    }
}
