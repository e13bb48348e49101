//! The one task that changes rooms. It takes jobs in turn, so no two ever cross.
//!
//! All the jobs that are waiting share one transaction, and so one wait for the disk. What they have
//! to say is held back until that is committed. A room is read afresh for each job: memory holds
//! only who is connected.

mod batch;
mod clock;
mod hub;
mod job;
mod pacing;
mod requests;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::Result;
use hex_chase::planes::protocol::Fault;
use tokio::sync::mpsc;
use tokio::time::{MissedTickBehavior, interval};
use tokio_util::sync::CancellationToken;

use self::batch::Batch;
use self::clock::Clock;
use self::hub::Hub;
pub use self::job::{Caller, Desk, Job, Outgoing};
use crate::args::Times;
use crate::limits::Limits;
use crate::room::Now;
use crate::store::Store;
use crate::telemetry;

/// Jobs that may wait. Past that, connections wait with theirs.
const QUEUE: usize = 1024;
/// Jobs, and rooms whose time is up, in one transaction.
const BATCH: usize = 64;
/// How often the deadlines are looked at.
const TICK: Duration = Duration::from_millis(100);
const RETRY: Duration = Duration::from_secs(1);

pub struct Referee {
    store: Store,
    limits: Arc<Limits>,
    times: Times,
    has_page: bool,
    jobs: mpsc::Receiver<Job>,
    is_working: Arc<AtomicBool>,
    hub: Hub,
    clock: Clock,
    rooms: usize,
}

impl Referee {
    pub async fn new(
        store: Store,
        limits: Arc<Limits>,
        times: Times,
        has_page: bool,
    ) -> Result<(Self, Desk)> {
        let ((sender, jobs), is_working) = (mpsc::channel(QUEUE), Arc::new(AtomicBool::new(false)));
        let desk = Desk::new(sender, is_working.clone());
        let (hub, clock) = (Hub::default(), Clock::at(0));
        let mut referee =
            Self { store, limits, times, has_page, jobs, is_working, hub, clock, rooms: 0 };
        referee.recover().await?;
        Ok((referee, desk))
    }

    pub async fn run(mut self, stop: CancellationToken) {
        let mut ticks = interval(TICK);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            let mut jobs = Vec::new();
            let is_tick = tokio::select! {
                biased;
                () = stop.cancelled() => break,
                _ = ticks.tick() => true,
                1.. = self.jobs.recv_many(&mut jobs, BATCH) => false,
            };
            if let Err(fault) = self.work(&mut jobs, is_tick).await {
                tracing::error!(fault = format!("{fault:#}"), "the database has failed");
                jobs.into_iter().for_each(Job::turn_away);
                stop.run_until_cancelled(self.wait_for_database()).await;
            }
        }
        self.hub.close_all(Fault::Unavailable);
    }

    /// After a fault, `jobs` holds those that were not begun.
    async fn work(&mut self, jobs: &mut Vec<Job>, is_tick: bool) -> Result<()> {
        let (began, now) = (Instant::now(), Now { at: self.clock.advance(), times: self.times });
        let mut batch = self.begin(now).await?;
        if is_tick {
            batch.pass_time(BATCH).await?;
        }
        jobs.reverse();
        while let Some(job) = jobs.pop() {
            batch.take(job).await?;
        }
        let Batch { mut change, has_changed_room, .. } = batch;
        // With no room, nothing depends on the clock, and an idle server leaves the disk alone.
        if has_changed_room || self.rooms > 0 && self.clock.is_unsaved() {
            change.set_clock(self.clock.save()).await?;
        }
        change.commit().await?;
        self.hub.deliver();
        metrics::gauge!(telemetry::ROOMS).set(self.rooms as f64);
        metrics::gauge!(telemetry::REMEMBERED).set(self.hub.size() as f64);
        if has_changed_room {
            metrics::histogram!(telemetry::COMMITS).record(began.elapsed());
        }
        Ok(())
    }

    async fn begin(&mut self, now: Now) -> Result<Batch<'_>> {
        let (change, has_page) = (self.store.begin().await?, self.has_page);
        let Self { hub, limits, rooms, .. } = self;
        Ok(Batch { change, hub, limits, rooms, now, has_page, has_changed_room: false })
    }

    /// Goes on from the last commit, with nobody connected.
    async fn recover(&mut self) -> Result<()> {
        let mut change = self.store.begin().await?;
        let now = Now { at: change.clock().await?, times: self.times };
        let codes = change.all_codes().await?;
        for &code in &codes {
            if let Some(mut room) = change.room(code).await? {
                room.recover(now);
                room.version += 1;
                change.save_room(&room, room.due_at(now.times)).await?;
            }
        }
        // So that a database that cannot be written to is found out here.
        change.set_clock(now.at + 1).await?;
        change.commit().await?;
        (self.clock, self.rooms) = (Clock::at(now.at + 1), codes.len());
        self.is_working.store(true, Ordering::Relaxed);
        Ok(())
    }

    /// An outage of the database is as one of the server: clients come back, and send again.
    async fn wait_for_database(&mut self) {
        self.is_working.store(false, Ordering::Relaxed);
        self.hub.close_all(Fault::Unavailable);
        loop {
            let turn_away = async {
                while let Some(job) = self.jobs.recv().await {
                    job.turn_away();
                }
            };
            _ = tokio::time::timeout(RETRY, turn_away).await;
            if self.recover().await.is_ok() {
                return tracing::info!("the database is back");
            }
        }
    }
}
