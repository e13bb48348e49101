//! Keeps a [`Process`] running on the database, and starts another after each outage.
//!
//! An outage of the database is as one of the server: clients come back, and send again.

mod chores;
mod deadlines;
mod line;
mod pairing;
mod process;

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use hex_chase::planes::protocol::Fault;
use parking_lot::Mutex;
use tokio_util::sync::CancellationToken;

pub use self::line::{Caller, Errand, Line};
use self::pairing::Pairing;
use self::process::Process;
use crate::jobs::{Claim, Hello, Job, Key, Rules};
use crate::store::Store;

const RETRY: Duration = Duration::from_secs(1);
/// During an outage the log gives each new cause at once, and the same one again after so long.
const REMINDER: Duration = Duration::from_secs(60);

#[derive(Clone)]
pub struct Referee {
    store: Store,
    rules: Arc<Rules>,
    /// During an outage this is one that has ended.
    running: Arc<Mutex<Running>>,
}

#[derive(Clone)]
pub struct Running {
    process: Arc<Process>,
    pairing: Arc<Pairing>,
}

impl Referee {
    /// A database that cannot be written to is found out here.
    pub async fn start(store: Store, rules: Rules) -> Result<Self> {
        let rules = Arc::new(rules);
        let running = Running::start(&store, &rules).await?;
        Ok(Self { store, rules, running: Arc::new(Mutex::new(running)) })
    }

    /// It fails while changes cannot be committed.
    pub fn running(&self) -> Result<Running, Fault> {
        let running = self.running.lock().clone();
        if running.process.has_ended() { Err(Fault::Unavailable) } else { Ok(running) }
    }

    pub async fn run(self, stop: CancellationToken) {
        loop {
            let process = self.running.lock().process.clone();
            stop.run_until_cancelled(process.ending()).await;
            process.close().await;
            let Some(next) = stop.run_until_cancelled(self.wait_for_database()).await else {
                return;
            };
            *self.running.lock() = next;
        }
    }

    async fn wait_for_database(&self) -> Running {
        let mut logged = String::new();
        let mut logged_at = Instant::now();
        loop {
            tokio::time::sleep(RETRY).await;
            let attempt = async {
                self.store.check_reachable().await?;
                Running::start(&self.store, &self.rules).await
            };
            let fault = match attempt.await {
                Ok(running) => {
                    tracing::info!("the database is back");
                    return running;
                }
                Err(fault) => format!("{fault:#}"),
            };
            if fault != logged || logged_at.elapsed() >= REMINDER {
                tracing::error!(fault, "the database still cannot be used");
                logged = fault;
                logged_at = Instant::now();
            }
        }
    }
}

impl Running {
    async fn start(store: &Store, rules: &Arc<Rules>) -> Result<Self> {
        let (process, lease) = Process::start(store, rules).await?;
        let pairing = Arc::new(Pairing::new(process.clone()));
        process.keep_running(deadlines::watch(process.clone(), lease));
        process.keep_running(chores::save_clock(process.clone()));
        process.keep_running(chores::watch_other_processes(process.clone()));
        process.keep_running(chores::tidy(process.clone()));
        process.keep_running(pairing.clone().keep_pairing());
        Ok(Self { process, pairing })
    }

    pub fn connect(self, caller: Caller, hello: Hello) -> Result<Line, Fault> {
        Line::open(self.process, self.pairing, caller, hello)
    }

    /// Returns `None` for a wrong code.
    pub async fn key(self, claim: Claim) -> Result<Option<Key>, Fault> {
        let process = self.process.clone();
        // A task of its own finishes the job, even if its client goes meanwhile.
        let task = self.process.spawn(async move { process.run(&Job::Key(claim)).await });
        let outcome = task.await.ok().flatten().flatten();
        outcome.map(|it| it.key).ok_or(Fault::Unavailable)
    }

    /// How many connections, rooms and aims it has in memory.
    pub fn remembered(&self) -> usize {
        self.process.hub().size()
    }
}
