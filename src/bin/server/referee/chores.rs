//! What a process does by itself for as long as it runs.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use futures_util::{StreamExt, stream};
use tokio::time::{sleep, timeout};

use super::process::Process;
use crate::jobs::{Breakdown, Job};
use crate::store::{Connections, Processes, remove_traces};

const PERIOD: Duration = Duration::from_secs(1);
const CLOCK_PERIOD: Duration = Duration::from_millis(100);
/// A bus that brings nothing back for so long has failed.
const BUS_PATIENCE: Duration = Duration::from_secs(10);
/// So many connections are seen off or checked at a time.
const AT_ONCE: usize = 4;

/// This also finds out a database that can be read but not written to.
pub async fn save_clock(process: Arc<Process>) -> Result<Infallible> {
    loop {
        sleep(CLOCK_PERIOD).await;
        // The first try may only have met a connection that was cut while it was idle.
        if process.worker.clock.is_unsaved() && process.run(&Job::SaveClock).await.is_none() {
            process.worker.run(&Job::SaveClock, None).await.map_err(Breakdown::cause)?;
        }
    }
}

/// The players of a process that has gone are simply away, and the clocks go on.
pub async fn watch_other_processes(process: Arc<Process>) -> Result<Infallible> {
    let mut known = Others::default();
    loop {
        timeout(BUS_PATIENCE, process.catch_up())
            .await
            .context("its channel for news is silent")?;
        match look_at_others(&process, &known).await {
            Ok(others) => known = others,
            Err(fault) => tracing::error!(fault = format!("{fault:#}"), "a query has failed"),
        }
        let doubtful = process.hub().take_doubtful();
        run_all(
            &process,
            doubtful.into_iter().map(|connection| Job::Refresh { connection }).collect(),
        )
        .await;
        sleep(PERIOD).await;
    }
}

/// The processes on the database, as one look has found them.
#[derive(Default)]
struct Others {
    running: Vec<u64>,
    gone: Vec<u64>,
}

async fn look_at_others(process: &Process, known: &Others) -> Result<Others> {
    let mut db = process.store.reader().await?;
    let gone = Processes(&mut db).gone(process.id).await?;
    let mut running = Processes(&mut db).all().await?;
    running.retain(|it| !gone.contains(it));
    let mut departures = Vec::new();
    for &id in &gone {
        for it in Connections(&mut db).of_process(id).await? {
            departures.push(Job::Depart { connection: it.address.connection, account: it.account });
        }
    }
    drop(db);
    run_all(process, departures).await;
    run_all(process, gone.iter().copied().map(Job::ForgetProcess).collect()).await;
    // A third process may have forgotten one already, and one may have come and gone since the last look.
    let has_vanished = known.running.iter().any(|it| !running.contains(it));
    if has_vanished || gone.iter().any(|it| !known.gone.contains(it)) {
        tracing::warn!("another process has gone");
        // It may have committed a change that it never told.
        process.hub().doubt_everyone();
    }
    Ok(Others { running, gone })
}

pub async fn tidy(process: Arc<Process>) -> Result<Infallible> {
    // The process before may have ended just after it had erased an account.
    let mut traces = Traces { in_log: true, in_file: true };
    loop {
        sleep(PERIOD).await;
        process.hub().forget_idle();
        process.run(&Job::Tidy).await;
        if process.run(&Job::SweepDeleted).await.is_some_and(|it| it.has_erased) {
            traces = Traces { in_log: true, in_file: true };
        }
        traces.remove(&process).await?;
    }
}

/// Where the files of SQLite may still hold something of a deleted account.
struct Traces {
    in_log: bool,
    in_file: bool,
}

impl Traces {
    /// Rewriting the file would hold up shots, so it waits until no battle is being fought.
    async fn remove(&mut self, process: &Process) -> Result<()> {
        let may_rewrite = self.in_file && !process.hub().has_battle();
        if (self.in_log || may_rewrite)
            && let Some(mut write) = process.worker.writers.between_changes().await?
        {
            self.in_log = !remove_traces(write.db(), may_rewrite).await?;
            self.in_file &= !may_rewrite;
        }
        Ok(())
    }
}

/// A job that fails is logged, and holds up none of the others.
async fn run_all(process: &Process, jobs: Vec<Job>) {
    stream::iter(jobs)
        .for_each_concurrent(AT_ONCE, |job| async move { _ = process.run(&job).await })
        .await;
}
