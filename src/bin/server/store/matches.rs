//! Finished matches, each kept as its room then was, and what they add up to.

use anyhow::Result;
use hex_chase::planes::Side;
use hex_chase::planes::protocol::{MatchList, MatchSummary, RoomState};

use super::damage::{Damage, SET_ASIDE, read_career, read_match};
use super::session::Session;
use crate::args::Times;
use crate::career::Career;
use crate::room::{NOBODY, Now, Room};

const PAGE: u32 = 20;
/// So many matches of a deleted account go at a time.
const SWEPT: u32 = 50;

/// One of an account's matches.
pub struct Played {
    id: u64,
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
        let &Self { number, side, ref room, ended_utc, .. } = self;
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

pub struct Matches<'a>(pub &'a mut Session);

impl Matches<'_> {
    /// Whether a match that has just ended has two accounts, and an id of its own.
    pub async fn can_add(&mut self, room: &Room) -> Result<bool> {
        let [one, two] = Side::ALL.map(|side| room.account(side));
        let sql = "SELECT COUNT(*) FROM accounts WHERE id IN ($1, $2) AND standing <> 'deleted' \
                   AND NOT EXISTS (SELECT 1 FROM matches WHERE id = $3)";
        Ok(self.0.count(sql, &[&one, &two, &room.match_id()]).await? == 2)
    }

    pub async fn add(&mut self, room: &Room, ended_utc: u64) -> Result<()> {
        let id = room.match_id();
        let add = "INSERT INTO matches (id, room, ended_utc) VALUES ($1, $2, $3)";
        self.0
            .run(add, &[&id, &serde_json::to_string(&room.for_the_record())?, &ended_utc])
            .await?;
        for (side, account) in room.players() {
            let sql = "INSERT INTO results (account, number, match_id, seat, won, rating_change) \
                       SELECT $1, COALESCE(MAX(number), 0) + 1, $2, $3, $4, $5 FROM results WHERE account = $1";
            let has_won = room.winner() == Some(side);
            self.0
                .run(sql, &[&account, &id, &(side as u64), &has_won, &room.rating_change(side)])
                .await?;
        }
        Ok(())
    }

    pub async fn count_of(&mut self, account: u64) -> Result<u32> {
        let sql = "SELECT COALESCE(MAX(number), 0) FROM results WHERE account = $1";
        Ok(self.0.count(sql, &[&account]).await? as u32)
    }

    /// Those from the `first` to the `last` by their numbers, in that order. They have the nicknames
    /// that their players have now. One that cannot be read is left out.
    pub async fn numbered(&mut self, account: u64, first: u32, last: u32) -> Result<Vec<Played>> {
        let sql = "SELECT number, id, room, ended_utc, (SELECT nickname FROM accounts WHERE id = $1), \
                   (SELECT nickname FROM accounts JOIN results b ON b.account = accounts.id \
                   WHERE b.match_id = a.match_id AND b.account <> $1) \
                   FROM results a JOIN matches ON match_id = id \
                   WHERE account = $1 AND number BETWEEN $2 AND $3 ORDER BY number";
        let rows: Vec<(i64, i64, String, i64, String, Option<String>)> =
            self.0.rows(sql, &[&account, &first, &last]).await?;
        let mut matches = Vec::new();
        for (number, id, json, ended, own, other) in rows {
            let id = id as u64;
            let Some((side, mut room)) = self.read_match_of(account, id, &json).await? else {
                continue;
            };
            for (seated, account) in room.players() {
                let nickname =
                    if seated == side { &own } else { other.as_deref().unwrap_or(NOBODY) };
                room.rename(account, nickname);
            }
            room.set_ended_utc(ended as u64);
            matches.push(Played { id, number: number as u32, side, room, ended_utc: ended as u64 });
        }
        Ok(matches)
    }

    /// Pages count from 1, and one past the last is empty.
    pub async fn history(&mut self, account: u64, page: u32) -> Result<MatchList> {
        let count = self.count_of(account).await?;
        let last = count.saturating_sub((page - 1).saturating_mul(PAGE));
        let matches = self.numbered(account, last.saturating_sub(PAGE - 1), last).await?;
        let matches = matches.iter().rev().filter_map(Played::summary).collect();
        Ok(MatchList { page, pages: count.div_ceil(PAGE).max(1), matches })
    }

    pub async fn have_played(&mut self, account: u64, other: u64) -> Result<bool> {
        let sql = "SELECT a.number FROM results a JOIN results b ON a.match_id = b.match_id \
                   WHERE a.account = $1 AND b.account = $2 LIMIT 1";
        self.0.finds(sql, &[&account, &other]).await
    }

    /// Those between two accounts, among so many of the first one's latest matches, the latest first.
    pub async fn rated_between(&mut self, [one, two]: [u64; 2], among: u32) -> Result<Vec<Room>> {
        let sql = "SELECT id, room FROM results a JOIN results b ON a.match_id = b.match_id JOIN matches ON id = a.match_id \
                   WHERE a.account = $1 AND b.account = $2 AND a.number > $3 AND a.rating_change IS NOT NULL \
                   ORDER BY a.number DESC";
        let before = self.count_of(one).await?.saturating_sub(among);
        let mut rooms = Vec::new();
        for (id, json) in self.0.rows::<(i64, String)>(sql, &[&one, &two, &before]).await? {
            rooms.extend(self.read_match_of(one, id as u64, &json).await?.map(|it| it.1));
        }
        Ok(rooms)
    }

    /// Returns the match with the account's side in it, or `None` if it has been set aside.
    async fn read_match_of(
        &mut self,
        account: u64,
        id: u64,
        json: &str,
    ) -> Result<Option<(Side, Room)>> {
        let damage = match read_match(id, json) {
            Ok(None) => return Ok(None),
            Ok(Some(room)) => match room.players().find(|player| player.1 == account) {
                Some((side, _)) => return Ok(Some((side, room))),
                None => Damage::new("matches.room", id, json, "it lacks one of its players"),
            },
            Err(damage) => damage,
        };
        damage.set_aside(&mut self.0.connection).await?;
        let sql = "UPDATE matches SET room = $3 WHERE id = $1 AND room = $2";
        self.0.run(sql, &[&id, &json, &SET_ASIDE]).await?;
        Ok(None)
    }

    /// For a deleted account. A match stays for its other player, with the nicknames as they now are.
    /// Returns whether any are left.
    pub(super) async fn remove_some(&mut self, account: u64) -> Result<bool> {
        let last = self.count_of(account).await?;
        let kept = last.saturating_sub(SWEPT);
        for Played { id, room, .. } in self.numbered(account, kept + 1, last).await? {
            let rewrite = "UPDATE matches SET room = $2 WHERE id = $1";
            self.0.run(rewrite, &[&id, &serde_json::to_string(&room)?]).await?;
        }
        let sql = "DELETE FROM results WHERE account = $1 AND number > $2 RETURNING match_id";
        for id in self.0.numbers(sql, &[&account, &kept]).await? {
            let remove = "DELETE FROM matches WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM results WHERE match_id = $1)";
            self.0.run(remove, &[&id]).await?;
        }
        Ok(kept > 0)
    }

    /// One that cannot be read is added up afresh.
    pub async fn career(&mut self, account: u64) -> Result<Career> {
        let sql = "SELECT career FROM accounts WHERE id = $1 AND career IS NOT NULL";
        if let Some(json) = self.0.column::<String>(sql, &[&account]).await?.pop() {
            match read_career(account, &json) {
                Ok(career) => return Ok(career),
                Err(damage) => damage.set_aside(&mut self.0.connection).await?,
            }
            let clear = "UPDATE accounts SET career = NULL WHERE id = $1 AND career = $2";
            self.0.run(clear, &[&account, &json]).await?;
        }
        let mut career = Career::default();
        self.numbered(account, 1, u32::MAX)
            .await?
            .iter()
            .for_each(|it| career.add(&it.room, it.side));
        Ok(career)
    }

    pub async fn save_career(&mut self, account: u64, career: &Career) -> Result<()> {
        let sql = "UPDATE accounts SET career = $2 WHERE id = $1";
        self.0.run(sql, &[&account, &serde_json::to_string(career)?]).await.map(drop)
    }
}
