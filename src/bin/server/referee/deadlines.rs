//! The process's pulse. Ten times a second it reads the clock and its mail, and starts a job for each
//! room whose time is up. It waits for none of those, so a room that is held delays no other's deadline.

use std::collections::HashSet;
use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use hex_chase::planes::protocol::RoomCode;
use parking_lot::Mutex;
use tokio::time::{MissedTickBehavior, interval};

use super::process::Process;
use crate::jobs::{Job, Subject};
use crate::room::Moment;
use crate::store::{Mail, Rooms, Session, StoredClock};

const TICK: Duration = Duration::from_millis(100);
/// The most rooms that are looked at in one tick.
const MOST: u64 = 256;
/// A process that has someone in a room knows the aim there. The others leave the deadline to it for so long.
const HEAD_START: Moment = 500;
const RETRY: Duration = Duration::from_secs(1);

/// `lease` is the connection by which the process counts as running.
pub async fn watch(process: Arc<Process>, mut lease: Session) -> Result<Infallible> {
    let in_hand: Arc<Mutex<HashSet<RoomCode>>> = Arc::default();
    let mut ticks = interval(TICK);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        ticks.tick().await;
        process.store.check_in_place()?;
        process.worker.clock.set_stored(StoredClock(&mut lease).read().await?);
        let now = process.worker.now();
        process.hub().pass_time(now);
        if Mail(&mut lease).is_waiting(process.id).await? {
            let taker = process.clone();
            process.spawn(async move { taker.run(&Job::TakeMail).await });
        }
        for (code, due_at) in Rooms(&mut lease).due(now.at, MOST).await? {
            let is_ours = process.hub().knows(code) || due_at + HEAD_START <= now.at;
            if is_ours && in_hand.lock().insert(code) {
                process.spawn(pass_time(process.clone(), code, in_hand.clone()));
            }
        }
    }
}

async fn pass_time(process: Arc<Process>, code: RoomCode, in_hand: Arc<Mutex<HashSet<RoomCode>>>) {
    let job = Job::PassTime(code, process.hub().latest_aim(code));
    if process.run_in_turn(Some(Subject::Room(code)), &job).await.is_none() {
        tokio::time::sleep(RETRY).await;
    }
    in_hand.lock().remove(&code);
}
