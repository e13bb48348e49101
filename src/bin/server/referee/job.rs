//! What passes between a connection and the referee.

use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use axum::extract::ws::Utf8Bytes;
use hex_chase::planes::protocol::{Envelope, Fault, SignInCode};
use serde::Serialize;
use tokio::sync::{mpsc, oneshot};

/// A connection that has said `HELLO`.
pub struct Caller {
    pub token_sha256: String,
    pub address: IpAddr,
    /// The referee drops this when it is full.
    pub outbox: mpsc::Sender<Outgoing>,
}

/// All but the first begin with the id of their connection.
pub enum Job {
    Key(Claim, oneshot::Sender<Option<Key>>),
    /// With the id of the `HELLO`.
    Arrive(u64, Caller, String),
    Request(u64, Envelope),
    /// Whether it has stopped answering the heartbeat.
    Quiet(u64, bool),
    Depart(u64),
}

/// On what grounds a device gets a token.
pub enum Claim {
    /// With a nickname.
    Guest(String),
    Code(SignInCode),
}

/// An account, and a new token for it.
#[derive(Serialize)]
pub struct Key {
    pub id: u64,
    pub token: String,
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

    /// None for a wrong code.
    pub async fn key(&self, claim: Claim) -> Result<Option<Key>, Fault> {
        let (asker, answer) = oneshot::channel();
        self.hand_in(Job::Key(claim, asker)).await?;
        answer.await.or(Err(Fault::Unavailable))
    }

    /// False while changes cannot be committed.
    pub fn is_working(&self) -> bool {
        self.is_working.load(Ordering::Relaxed)
    }
}
