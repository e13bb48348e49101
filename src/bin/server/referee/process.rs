//! A process's time on the database, from when it joins until the database fails or it stops.

use std::convert::Infallible;
use std::sync::Arc;

use anyhow::Result;
use parking_lot::{Mutex, MutexGuard};
use tokio::task::JoinHandle;
use tokio_util::sync::CancellationToken;

use crate::jobs::{Breakdown, Job, Outcome, Rules, Subject, Worker, join_database};
use crate::news::{Bulletin, Bus, Carrier, Hub, Packet};
use crate::random;
use crate::store::{Session, Store, channel};

pub struct Process {
    pub id: u64,
    pub store: Store,
    pub worker: Worker,
    hub: Mutex<Hub>,
    /// Only PostgreSQL has other processes.
    bus: Option<Bus>,
    ended: CancellationToken,
}

impl Process {
    /// It comes with the connection by which it counts as running, which must be kept busy.
    pub async fn start(store: &Store, rules: &Arc<Rules>) -> Result<(Arc<Self>, Session)> {
        let id = random::id();
        let (bus, carrier) = channel::open(store, id).await?.map(|ends| Bus::new(id, ends)).unzip();
        let (lease, at) = join_database(store, rules, id).await?;
        let process = Arc::new(Self {
            id,
            store: store.clone(),
            worker: Worker::new(store, rules.clone(), id, at).await?,
            hub: Mutex::new(Hub::new(id, bus.clone())),
            bus,
            ended: CancellationToken::new(),
        });
        if let Some(carrier) = carrier {
            process.keep_running(process.clone().carry(carrier));
        }
        Ok((process, lease))
    }

    pub fn hub(&self) -> MutexGuard<'_, Hub> {
        self.hub.lock()
    }

    /// Starts a task that ends with the process.
    pub fn spawn<T: Send + 'static>(
        &self,
        task: impl Future<Output = T> + Send + 'static,
    ) -> JoinHandle<Option<T>> {
        tokio::spawn(self.ended.clone().run_until_cancelled_owned(task))
    }

    /// The same for a task without which the process cannot go on.
    pub fn keep_running(
        self: &Arc<Self>,
        task: impl Future<Output = Result<Infallible>> + Send + 'static,
    ) {
        let process = self.clone();
        let running = self.spawn(task);
        tokio::spawn(async move {
            match running.await {
                Ok(None) => {}
                Ok(Some(Err(fault))) => process.fail(&fault),
                Err(panic) => process.fail(&panic.into()),
            }
        });
    }

    /// Does a job and tells its news. Returns `None` if it has failed, which the log then says.
    pub async fn run(&self, job: &Job) -> Option<Outcome> {
        self.run_in_turn(None, job).await
    }

    /// The same for a job that takes turns with the others on its room or its account.
    pub async fn run_in_turn(&self, subject: Option<Subject>, job: &Job) -> Option<Outcome> {
        match self.worker.run(job, subject).await {
            Ok(mut outcome) => {
                for mail in std::mem::take(&mut outcome.mail) {
                    self.receive(mail.map(Packet::Bulletin));
                }
                self.publish(&outcome.news).await;
                return Some(outcome);
            }
            Err(Breakdown::Job(fault)) => {
                tracing::error!(fault = format!("{fault:#}"), "a change has failed")
            }
            Err(Breakdown::Database(fault)) => self.fail(&fault),
        }
        None
    }

    /// Other processes are sent their parts first. So whatever a client has had an `OK` for is on
    /// its way to everyone.
    async fn publish(&self, news: &Bulletin) {
        if let Some(bus) = &self.bus {
            let others = news.processes().into_iter().filter(|&it| it != self.id);
            let sending = others.map(|it| bus.send(it, &Packet::Bulletin(news.part_for(it))));
            for sent in Vec::from_iter(sending) {
                _ = sent.await;
            }
        }
        let own = news.part_for(self.id);
        let told = self.hub().take(own, self.worker.now());
        _ = told.await;
    }

    /// Waits until all that other processes have sent so far has arrived.
    pub async fn catch_up(&self) {
        if let Some(bus) = &self.bus {
            bus.catch_up().await;
        }
    }

    pub fn has_ended(&self) -> bool {
        self.ended.is_cancelled()
    }

    pub async fn ending(&self) {
        self.ended.cancelled().await;
    }

    /// Ends all its tasks and its connections. A change in hand is made whole or not at all.
    pub async fn close(&self) {
        self.ended.cancel();
        self.hub().close();
        self.worker.writers.close().await;
    }

    fn fail(&self, fault: &anyhow::Error) {
        if !self.has_ended() {
            tracing::error!(fault = format!("{fault:#}"), "the database has failed");
            self.ended.cancel();
        }
    }

    async fn carry(self: Arc<Self>, carrier: Carrier) -> Result<Infallible> {
        carrier.run(|packet| self.receive(packet)).await
    }

    /// `None` stands for news that could not be read.
    fn receive(&self, packet: Option<Packet>) {
        match packet {
            Some(Packet::Bulletin(bulletin)) => {
                self.worker.clock.catch_up(bulletin.at);
                drop(self.hub().take(bulletin, self.worker.now()));
            }
            Some(Packet::Aim(aim)) => self.hub().take_aim(aim),
            Some(Packet::Echo(_)) => {}
            None => self.hub().doubt_everyone(),
        }
    }
}
