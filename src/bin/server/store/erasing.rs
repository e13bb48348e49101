//! Removes what is not to be kept: deleted accounts, and whatever would otherwise pile up.

use anyhow::Result;

use super::accounts::Standing;
use super::matches::Matches;
use super::rankings::Ratings;
use super::session::Session;
use crate::clock::utc;

/// The seconds for which news waits for its process, chat can be reported, and a change is known by its id.
const NEWS_KEPT: u64 = 60;
const SAID_KEPT: u64 = 3600;
const REQUESTS_KEPT: u64 = 7 * 24 * 3600;
/// So many old ids go at a time, so that no move waits long for that.
const FORGOTTEN_AT_ONCE: u64 = 3000;

pub struct Erasing<'a>(pub &'a mut Session);

impl Erasing<'_> {
    /// Erases all but its matches, which [are swept](Self::sweep_deleted). It must have no seat.
    pub async fn erase_account(&mut self, id: u64) -> Result<()> {
        Ratings(self.0).set_standing(id, Standing::Deleted).await?;
        for sql in [
            "UPDATE accounts SET friend_code = NULL WHERE id = $1",
            "DELETE FROM tokens WHERE account = $1",
            "DELETE FROM sign_in_codes WHERE account = $1",
            "DELETE FROM ties WHERE account = $1 OR other = $1",
            "DELETE FROM flags WHERE account = $1 OR other = $1",
            "DELETE FROM reports WHERE account = $1 OR reporter = $1",
            "DELETE FROM chat WHERE account = $1",
            "DELETE FROM said WHERE account = $1",
        ] {
            self.0.run(sql, &[&id]).await?;
        }
        Ok(())
    }

    /// Removes some of the matches of a deleted account, and the account after its last. A long
    /// career takes many calls, so that none holds up the rooms. Returns whether the account has gone.
    pub async fn sweep_deleted(&mut self) -> Result<bool> {
        // One that was marked by hand may still be in a room, and waits until that has closed.
        let sql = "SELECT id FROM accounts WHERE standing = 'deleted' \
                   AND NOT EXISTS (SELECT 1 FROM seats WHERE account = accounts.id) \
                   AND NOT EXISTS (SELECT 1 FROM connections WHERE account = accounts.id) LIMIT 1";
        let Some(id) = self.0.numbers(sql, &[]).await?.pop() else { return Ok(false) };
        if Matches(self.0).remove_some(id).await? {
            return Ok(false);
        }
        self.0.run("DELETE FROM accounts WHERE id = $1", &[&id]).await?;
        let damaged = "DELETE FROM damaged WHERE row_key LIKE $1 OR content LIKE $1";
        self.0.run(damaged, &[&format!("%{id}%")]).await?;
        if !self.0.is_postgres() {
            self.0.run("UPDATE clock SET has_traces = 1", &[]).await?;
        }
        Ok(true)
    }

    pub async fn forget_old(&mut self) -> Result<()> {
        self.0.run("DELETE FROM news WHERE made_utc < $1", &[&(utc() - NEWS_KEPT)]).await?;
        self.0.run("DELETE FROM said WHERE made_utc < $1", &[&(utc() - SAID_KEPT)]).await?;
        let sql = "DELETE FROM requests WHERE (account, id) IN \
                   (SELECT account, id FROM requests WHERE made_utc < $1 ORDER BY made_utc LIMIT $2)";
        self.0.run(sql, &[&(utc() - REQUESTS_KEPT), &FORGOTTEN_AT_ONCE]).await.map(drop)
    }
}
