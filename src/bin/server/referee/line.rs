//! A connection's line to the referee. Its changes are made one after the other, by a task of its
//! own, so that neither its aims nor any other connection wait for them.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use hex_chase::planes::protocol::{Envelope, Fault, Reply, Request};
use tokio::sync::mpsc;

use super::pairing::Pairing;
use super::process::Process;
use crate::jobs::{Hello, Job, Subject, Who, cell};
use crate::limits::Slot;
use crate::news::Outgoing;
use crate::random;
use crate::refused::Refused;
use crate::room::Address;

/// Errands that may wait. Past that, the connection waits with the next.
const ERRANDS: usize = 128;
/// A departure must be stored, so it is tried again after so long.
const RETRY: Duration = Duration::from_secs(1);

pub struct Caller {
    pub account: u64,
    pub token_sha256: String,
    pub ip: IpAddr,
    /// Its place among its address's connections, which it keeps until its last errand is done.
    pub slot: Arc<Slot>,
    /// The referee drops this when it is full.
    pub outbox: mpsc::Sender<Outgoing>,
}

pub enum Errand {
    Request(Box<Envelope>),
    /// Whether the connection has stopped answering the heartbeat.
    SetQuiet(bool),
}

/// Dropping it is the connection's departure.
pub struct Line {
    pub account: u64,
    connection: u64,
    process: Arc<Process>,
    errands: mpsc::Sender<Errand>,
}

struct Runner {
    who: Who,
    process: Arc<Process>,
    pairing: Arc<Pairing>,
}

impl Line {
    pub(super) fn open(
        process: Arc<Process>,
        pairing: Arc<Pairing>,
        caller: Caller,
        hello: Hello,
    ) -> Result<Self, Fault> {
        let Caller { account, token_sha256, ip, slot, outbox } = caller;
        // No other connection to any process has this number.
        let connection = random::number() >> 1;
        process.hub().add(connection, outbox)?;
        let address = Address { process: process.id, connection };
        let who = Who { address, account, token_sha256: token_sha256.into(), ip };
        let (errands, waiting) = mpsc::channel(ERRANDS);
        let runner = Runner { who, process: process.clone(), pairing };
        process.spawn(runner.run(hello, waiting, slot));
        Ok(Self { account, connection, process, errands })
    }

    /// Its answer comes through the connection's outbox.
    pub async fn send(&self, errand: Errand) -> Result<(), Fault> {
        self.errands.send(errand).await.or(Err(Fault::Unavailable))
    }

    /// Passes an aim on at once. Returns false for any other request, and for an aim that seems to be
    /// wrong. That one is to be [sent](Self::send), as the news that makes it right may be on its way.
    pub fn try_aim(&self, envelope: &Envelope) -> bool {
        matches!(aim(&self.process, self.connection, envelope), Some(Ok(())))
    }
}

impl Runner {
    async fn run(self, hello: Hello, mut errands: mpsc::Receiver<Errand>, slot: Arc<Slot>) {
        let Who { address: Address { connection, .. }, account, .. } = self.who;
        let mut is_served = self.run_job(Job::Arrive(self.who.clone(), hello)).await;
        while is_served && let Some(errand) = errands.recv().await {
            is_served = match errand {
                Errand::Request(envelope) => Box::pin(self.answer(*envelope)).await,
                Errand::SetQuiet(is_quiet) => {
                    self.run_job(Job::SetQuiet { connection, is_quiet }).await
                }
            };
        }
        drop(slot);
        // No request may overtake one that has failed. The client will come back, and send them all again.
        self.process.hub().turn_away(connection);
        while !self.run_job(Job::Depart { connection, account }).await {
            tokio::time::sleep(RETRY).await;
        }
        self.process.hub().remove(connection);
    }

    /// Returns false if the database has failed at it.
    async fn answer(&self, envelope: Envelope) -> bool {
        let connection = self.who.address.connection;
        if matches!(envelope.request, Request::PrepareAttack { .. } | Request::LastMatch) {
            self.process.catch_up().await;
        }
        if let Some(outcome) = aim(&self.process, connection, &envelope) {
            let reply = match outcome {
                Ok(()) => Reply::Ok { id: envelope.id, payload: Box::default() },
                Err(refused) => refused.reply(Some(envelope.id)),
            };
            self.process.hub().tell(connection, &reply);
            return true;
        }
        if let Some(shot) = self.usual_shot(&envelope) {
            match self.process.run(&shot).await {
                Some(outcome) if outcome.news.items.is_empty() => {}
                outcome => return outcome.is_some(),
            }
        }
        let joins_queue = envelope.request == Request::JoinQueue;
        let is_done = self.run_job(Job::Request(self.who.clone(), envelope)).await;
        if is_done && joins_queue {
            self.pairing.pair_up_for(self.who.account).await;
        }
        is_done
    }

    fn usual_shot(&self, envelope: &Envelope) -> Option<Job> {
        let Request::AttackPosition { .. } = envelope.request else { return None };
        let room = self.process.hub().room_of(self.who.address.connection)?.clone();
        Some(Job::UsualShot(self.who.clone(), envelope.clone(), room.into()))
    }

    async fn run_job(&self, job: Job) -> bool {
        let entered = match &job {
            Job::Request(_, Envelope { request: Request::JoinRoom { code, .. }, .. }) => {
                code.parse().ok()
            }
            _ => None,
        };
        let room =
            entered.or_else(|| Some(self.process.hub().room_of(self.who.address.connection)?.code));
        let subject = room.map_or(Subject::Account(self.who.account), Subject::Room);
        Box::pin(self.process.run_in_turn(Some(subject), &job)).await.is_some()
    }
}

/// Returns `None` for any other request.
fn aim(process: &Process, connection: u64, envelope: &Envelope) -> Option<Result<(), Refused>> {
    let Request::PrepareAttack { cell: name } = &envelope.request else { return None };
    Some(cell(name).and_then(|cell| Ok(process.hub().aim(connection, envelope.match_id, cell)?)))
}
