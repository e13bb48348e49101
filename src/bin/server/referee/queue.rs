//! Quick matches: the queue, and a room for each pair in it.

use anyhow::Result;

use super::batch::Batch;
use super::hub::Who;
use super::requests::Done;
use super::rooms::check_free;
use crate::random;
use crate::room::Room;

impl Batch<'_> {
    pub(super) async fn join_queue(&mut self, who: &Who, own: Option<Room>, id: &str) -> Done {
        check_free(own.as_ref())?;
        self.leave_all(who.account, own).await?;
        self.db.join_queue(who.connection, who.account, id, self.now.at).await?;
        self.outcome.has_used_clock = true;
        Ok(self.pair_up().await?)
    }

    /// Taking a seat ends an account's wait, so nobody in the queue has one.
    pub(super) async fn pair_up(&mut self) -> Result<()> {
        for process in self.db.gone_processes(self.process).await? {
            self.db.clear_queue_of(process).await?;
        }
        while let Some(mut pair) = self.db.next_pair(self.now.at).await?
            && let Some(code) = self.free_code().await?
        {
            pair.rotate_left(random::below(2));
            let people = [self.db.person(pair[0]).await?, self.db.person(pair[1]).await?];
            for account in pair {
                self.leave_all(account, None).await?;
            }
            self.publish(&mut Room::quick(code, &people, self.now)).await?;
            for account in pair {
                self.db.take_seat(account, code).await?;
            }
        }
        Ok(())
    }
}
