//! The requests of a match, and what its deadlines do.

use anyhow::Result;
use hex_chase::planes::protocol::{Fault, Request, RoomCode};
use hex_chase::planes::{Cell, Layout, Plane};

use super::seats::check_welcome;
use super::transaction::{Done, Transaction};
use crate::news::{Aim, Show};
use crate::refused::Refused;
use crate::room::{Move, Room};
use crate::store::Rooms;

pub async fn play(
    tx: &mut Transaction<'_>,
    account: u64,
    mut room: Room,
    request: &Request,
) -> Done {
    let side = room.side_of(account).ok_or(Fault::NotInRoom)?;
    let made = match request {
        Request::PlacePlane { planes } => Move::Place(layout(planes)?),
        Request::AttackPosition { cell: name, after } => {
            Move::Fire { cell: cell(name)?, after: *after }
        }
        Request::Resign => Move::Resign,
        Request::ClaimWin => Move::ClaimWin,
        Request::CancelRematch => Move::CancelRematch,
        Request::Rematch => {
            check_welcome(tx, account, &room).await?;
            Move::Rematch
        }
        _ => return Err(Fault::UnknownType.into()),
    };
    let has_moved_on = room.step(side, made, tx.now)?;
    let show = if has_moved_on { Show::Everyone } else { Show::Paced { account } };
    Ok(tx.save(&mut room, show).await?)
}

/// It does nothing if a move or another process has come first.
pub async fn pass_time(tx: &mut Transaction<'_>, code: RoomCode, aim: Option<Aim>) -> Result<()> {
    let Some(mut room) = tx.room(code).await? else { return Ok(()) };
    if Rooms(tx.db).is_due(code, tx.now.at).await? {
        let aim = aim.filter(|aim| aim.holds_in(&room));
        room.pass_time(aim.map(|aim| aim.cell), tx.now)?;
        tx.save(&mut room, Show::Everyone).await?;
    }
    Ok(())
}

pub fn cell(name: &str) -> Result<Cell, Refused> {
    name.parse().map_err(|cause| Refused::because(Fault::BadCell, cause))
}

fn layout(names: &[String]) -> Result<Layout, Refused> {
    let planes: Result<Vec<Plane>, _> = names.iter().map(|name| name.parse()).collect();
    let layout = planes.and_then(|planes| Layout::new(&planes));
    layout.map_err(|cause| Refused::because(Fault::BadLayout, cause))
}
