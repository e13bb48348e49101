//! Does a job in a transaction of its own, and again for as long as another is in its way.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use tokio::sync::Semaphore;

use super::job::Job;
use super::transaction::{Outcome, Rules, Transaction};
use super::turns::{Subject, Turns};
use crate::clock::Clock;
use crate::room::{Moment, Now};
use crate::store::{Store, Writers, is_conflict};
use crate::{random, telemetry};

/// A job fails if its room or its account is held for longer. A frozen process holds neither for so long.
const PATIENCE: Duration = Duration::from_secs(5);
/// The pause before another try is random, up to a bound in milliseconds that doubles between these.
const PAUSES: [usize; 2] = [20, 320];

pub struct Worker {
    pub writers: Writers,
    pub rules: Arc<Rules>,
    pub clock: Clock,
    pub process: u64,
    is_postgres: bool,
    turns: Turns,
    /// Jobs that are not urgent get only half of the writers, so no crowd of them holds up a shot.
    unhurried: Semaphore,
}

pub enum Breakdown {
    /// The job has been undone, and no other is concerned.
    Job(anyhow::Error),
    /// It is not known whether the job has been done, or the database takes no change at all.
    Database(anyhow::Error),
}

impl Worker {
    /// `at` is the stored time.
    pub async fn new(store: &Store, rules: Arc<Rules>, process: u64, at: Moment) -> Result<Self> {
        Ok(Self {
            writers: Writers::open(store, rules.writers).await?,
            clock: Clock::at(at),
            process,
            is_postgres: store.is_postgres(),
            turns: Turns::default(),
            unhurried: Semaphore::new(rules.writers / 2),
            rules,
        })
    }

    pub fn now(&self) -> Now {
        Now { at: self.clock.now(), times: self.rules.times }
    }

    /// Each try waits for this process's other tries on the same `subject`. So a room that is held
    /// takes up only one connection to PostgreSQL, however many wait for it.
    pub async fn run(&self, job: &Job, subject: Option<Subject>) -> Result<Outcome, Breakdown> {
        let mut first_conflict: Option<Instant> = None;
        let mut longest_pause = PAUSES[0];
        loop {
            let is_retry = first_conflict.is_some();
            let turn = match subject {
                Some(subject) if self.is_postgres => Some(self.turns.wait(subject).await),
                _ => None,
            };
            let is_urgent = job.is_urgent() && !is_retry;
            let permit = if is_urgent { None } else { self.unhurried.acquire().await.ok() };
            // The state of a job is large, and must not be a part of every connection's.
            let fault = match Box::pin(self.try_once(job, is_retry)).await {
                Ok(outcome) => return Ok(outcome),
                Err(Breakdown::Job(fault)) if is_conflict(&fault) => fault,
                Err(breakdown) => {
                    self.writers.close_idle();
                    return Err(breakdown);
                }
            };
            drop((permit, turn));
            if first_conflict.get_or_insert_with(Instant::now).elapsed() > PATIENCE {
                return Err(Breakdown::Job(fault));
            }
            tokio::time::sleep(Duration::from_millis(random::below(longest_pause) as u64)).await;
            longest_pause = PAUSES[1].min(2 * longest_pause);
        }
    }

    async fn try_once(&self, job: &Job, is_retry: bool) -> Result<Outcome, Breakdown> {
        // PostgreSQL has other connections where one fails, and SQLite has none.
        let of_connection = if self.is_postgres { Breakdown::Job } else { Breakdown::Database };
        let mut write = self.writers.begin(job.is_one_statement()).await.map_err(of_connection)?;
        let began = Instant::now();
        let mut tx = Transaction::new(write.db(), &self.rules, self.process, self.now());
        tx.is_retry = is_retry;
        if let Err(fault) = job.perform(&mut tx).await {
            let undone = write.roll_back().await;
            return Err(if undone.is_ok() { Breakdown::Job(fault) } else { of_connection(fault) });
        }
        let outcome = tx.outcome;
        write.commit().await.map_err(Breakdown::Database)?;
        outcome.ended.iter().for_each(|it| it.report());
        if outcome.news.rooms().next().is_some() {
            metrics::histogram!(telemetry::COMMITS).record(began.elapsed());
        }
        Ok(outcome)
    }
}

impl Breakdown {
    pub fn cause(self) -> anyhow::Error {
        let (Self::Job(cause) | Self::Database(cause)) = self;
        cause
    }
}
