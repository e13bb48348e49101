//! How a process joins a database, and what it mends if it is the first after an outage.

use anyhow::Result;

use super::transaction::{Rules, Transaction};
use crate::news::Show;
use crate::room::{Moment, Now};
use crate::store::{
    Locks, Processes, Rooms, Session, Store, StoredClock, lease_session, set_orphans_aside,
};

/// Returns the connection that keeps the process alive, and the stored time.
pub async fn join_database(
    store: &Store,
    rules: &Rules,
    process: u64,
) -> Result<(Session, Moment)> {
    let mut db = lease_session(store).await?;
    Locks(&mut db).joining().await?;
    StoredClock(&mut db).repair().await?;
    let at = StoredClock(&mut db).read().await?;
    let mut processes = Processes(&mut db);
    if processes.gone(process).await?.len() == processes.all().await?.len() {
        recover(&mut Transaction::new(&mut db, rules, process, Now { at, times: rules.times }))
            .await?;
    }
    Processes(&mut db).add(process).await?;
    db.commit().await?;
    Ok((db, at))
}

/// No other process is running, so nobody is connected, and nobody needs to be told.
async fn recover(tx: &mut Transaction<'_>) -> Result<()> {
    Processes(tx.db).remove_all().await?;
    set_orphans_aside(tx.db).await?;
    for code in Rooms(tx.db).all_codes().await? {
        if let Some(mut room) = tx.room(code).await? {
            room.recover(tx.now);
            tx.save(&mut room, Show::Everyone).await?;
        }
    }
    Ok(())
}
