//! The usual shot, which reads nothing and takes one trip to PostgreSQL where a request takes seven.
//!
//! It is made on the room as its process remembers it, and saved only if the stored room is still
//! that one. Any other shot is a request like the rest: one that is refused, is sent again, ends the
//! match or finds its room held.

use anyhow::Result;
use hex_chase::planes::protocol::{Envelope, Reply, Request, Status};

use super::transaction::{Transaction, Who};
use crate::news::{News, RoomNews, Show};
use crate::room::{Move, Room};
use crate::store::{Rooms, is_conflict};

/// It has no news if it has done nothing.
pub async fn try_usual(
    tx: &mut Transaction<'_>,
    who: &Who,
    envelope: &Envelope,
    before: &Room,
) -> Result<()> {
    let Some(after) = fire(tx, who, envelope, before) else { return Ok(()) };
    let request = (who.account, &*envelope.id);
    match Rooms(tx.db).save_shot([before, &after], tx.now.times, request).await {
        Ok(true) => {}
        Err(fault) if !is_conflict(&fault) => return Err(fault),
        _ => return Ok(()),
    }
    let answer = Reply::Ok { id: envelope.id.clone(), payload: Box::default() };
    tx.announce(News::tell(vec![who.address], &answer));
    let news = RoomNews {
        room: after,
        follows: before.revision(),
        processes_before: before.processes(),
        show: Show::Everyone,
    };
    tx.announce(News::Room(news.into()));
    Ok(())
}

/// Returns the room after the shot, if that is a usual one.
fn fire(tx: &Transaction<'_>, who: &Who, envelope: &Envelope, before: &Room) -> Option<Room> {
    let Request::AttackPosition { cell, after: seen } = &envelope.request else { return None };
    before.check_match(envelope.match_id).ok()?;
    let mut after = before.clone();
    let shot = Move::Fire { cell: cell.parse().ok()?, after: *seen };
    after.step(before.side_of(who.account)?, shot, tx.now).ok()?;
    after.count_change(true);
    let is_usual = after.status() == Status::InGame && tx.rules.limits.count_change(who.ip).is_ok();
    is_usual.then_some(after)
}
