//! What passes between a connection and the referee.

use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use axum::extract::ws::Utf8Bytes;
use hex_chase::planes::protocol::{Envelope, Fault};
use tokio::sync::mpsc;

use crate::room::Account;

/// A connection that has said `HELLO`.
pub struct Caller {
    pub account: Account,
    pub address: IpAddr,
    /// The referee drops this when it is full.
    pub outbox: mpsc::Sender<Outgoing>,
}

/// Each begins with the number of its connection.
pub enum Job {
    /// With the id of the `HELLO`.
    Arrive(u64, Caller, String),
    Request(u64, Envelope),
    Depart(u64),
}

pub enum Outgoing {
    Text(Utf8Bytes),
    Close(Fault),
}

/// Where connections hand their jobs in.
#[derive(Clone)]
pub struct Desk {
    jobs: mpsc::Sender<Job>,
    is_working: Arc<AtomicBool>,
}

impl Job {
    /// For a job that cannot be done. A connection that has arrived is closed with all the others.
    pub(super) fn turn_away(self) {
        if let Self::Arrive(_, caller, _) = self {
            _ = caller.outbox.try_send(Outgoing::Close(Fault::Unavailable));
        }
    }
}

impl Desk {
    pub(super) fn new(jobs: mpsc::Sender<Job>, is_working: Arc<AtomicBool>) -> Self {
        Self { jobs, is_working }
    }

    pub async fn hand_in(&self, job: Job) -> Result<(), Fault> {
        self.jobs.send(job).await.or(Err(Fault::Unavailable))
    }

    /// False while changes cannot be committed.
    pub fn is_working(&self) -> bool {
        self.is_working.load(Ordering::Relaxed)
    }
}
