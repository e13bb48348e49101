//! The usual shot on PostgreSQL, in one trip to the database, where its job would take seven.
//!
//! The shot is made on the room as the hub remembers it, and saved only if the stored room is still
//! that one. Any other shot is left to its job: one that is refused, is sent again, ends the match
//! or finds its room held.

use std::time::Instant;

use anyhow::Result;
use hex_chase::planes::protocol::{Envelope, Reply, Request, Status};

use super::process::Process;
use crate::jobs::Who;
use crate::news::{Bulletin, News, RoomNews, Show};
use crate::room::{Move, Now, Room};
use crate::store::{Rooms, is_conflict};
use crate::telemetry;

/// Returns false if nothing has been done.
pub async fn try_in_one_trip(process: &Process, who: &Who, envelope: &Envelope) -> Result<bool> {
    let now = process.worker.now();
    let Some([before, after]) = fire(process, who, envelope, now) else { return Ok(false) };
    if process.worker.rules.limits.count_change(who.ip).is_err() {
        return Ok(false);
    }
    let mut write = process.worker.writers.without_transaction().await?;
    let began = Instant::now();
    let request = (who.account, &*envelope.id);
    let is_saved = match Rooms(write.db()).save_shot([&before, &after], now.times, request).await {
        Err(fault) if is_conflict(&fault) => false,
        outcome => outcome?,
    };
    write.release();
    if is_saved {
        metrics::histogram!(telemetry::COMMITS).record(began.elapsed());
        let answer = Reply::Ok { id: envelope.id.clone(), payload: Box::default() };
        let news = RoomNews {
            room: after,
            follows: before.revision(),
            processes_before: before.processes(),
            show: Show::Everyone,
        };
        let items = vec![News::tell(vec![who.address], &answer), News::Room(news.into())];
        process.publish(&Bulletin { at: now.at, items }).await;
    }
    Ok(is_saved)
}

/// Returns the room before and after, if this is a usual shot.
fn fire(process: &Process, who: &Who, envelope: &Envelope, now: Now) -> Option<[Room; 2]> {
    let Request::AttackPosition { cell, after: seen } = &envelope.request else { return None };
    if !process.store.is_postgres() {
        return None;
    }
    let before = process.hub().room_of(who.address.connection)?.clone();
    before.check_match(envelope.match_id).ok()?;
    let mut after = before.clone();
    let shot = Move::Fire { cell: cell.parse().ok()?, after: *seen };
    after.step(before.side_of(who.account)?, shot, now).ok()?;
    after.count_change(true);
    (after.status() == Status::InGame).then_some([before, after])
}
