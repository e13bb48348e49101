//! The one connection on which changes to SQLite follow each other.
//!
//! All that are waiting share one transaction, and so one wait for the disk. Each has a savepoint
//! of its own, so that its fault undoes no other.

use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Context, Result};
use tokio::sync::{MappedMutexGuard, Mutex, MutexGuard, oneshot};

use crate::store::database::Store;
use crate::store::session::Session;

/// The most changes in one transaction.
const LARGEST: usize = 64;

pub struct Group {
    store: Store,
    /// It is `None` once it has been closed.
    state: Mutex<Option<State>>,
    waiting: AtomicUsize,
}

struct State {
    db: Session,
    stage: Stage,
    /// The changes that wait for the commit. They fail if these are dropped.
    finished: Vec<oneshot::Sender<()>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    NoTransaction,
    /// The last change has not finished, and is undone unless it does.
    Unfinished,
    Finished,
}

pub struct GroupedWrite<'a> {
    group: &'a Group,
    state: MappedMutexGuard<'a, State>,
}

impl Group {
    pub async fn open(store: &Store) -> Result<Self> {
        let db = store.own_session("").await?;
        let state = State { db, stage: Stage::NoTransaction, finished: Vec::new() };
        Ok(Self {
            store: store.clone(),
            state: Mutex::new(Some(state)),
            waiting: AtomicUsize::new(0),
        })
    }

    pub async fn begin(&self) -> Result<GroupedWrite<'_>> {
        let mut write = self.lock().await?;
        let sql = match write.state.stage {
            Stage::NoTransaction => "BEGIN IMMEDIATE; SAVEPOINT change",
            Stage::Unfinished => "ROLLBACK TO change",
            Stage::Finished => "RELEASE change; SAVEPOINT change",
        };
        write.db().run_script(sql).await?;
        write.state.stage = Stage::Unfinished;
        Ok(write)
    }

    /// Commits the group in hand first.
    pub async fn between_groups(&self) -> Result<GroupedWrite<'_>> {
        let mut write = self.lock().await?;
        if write.state.stage == Stage::Unfinished {
            write.db().run_script("ROLLBACK TO change").await?;
        }
        if write.state.stage != Stage::NoTransaction {
            write.commit_group().await?;
        }
        Ok(write)
    }

    pub async fn close(&self) {
        self.state.lock().await.take();
    }

    async fn lock(&self) -> Result<GroupedWrite<'_>> {
        self.waiting.fetch_add(1, Ordering::Relaxed);
        let guard = self.state.lock().await;
        self.waiting.fetch_sub(1, Ordering::Relaxed);
        let state =
            MutexGuard::try_map(guard, Option::as_mut).ok().context("it has been closed")?;
        Ok(GroupedWrite { group: self, state })
    }
}

impl GroupedWrite<'_> {
    pub fn db(&mut self) -> &mut Session {
        &mut self.state.db
    }

    /// The last change of a group commits it for all.
    pub async fn commit(mut self) -> Result<()> {
        self.state.stage = Stage::Finished;
        let is_last = self.group.waiting.load(Ordering::Relaxed) == 0;
        if is_last || self.state.finished.len() + 1 >= LARGEST {
            return self.commit_group().await;
        }
        let (sender, committed) = oneshot::channel();
        self.state.finished.push(sender);
        drop(self);
        committed.await.context("the commit has failed")
    }

    pub async fn roll_back(mut self) -> Result<()> {
        self.db().run_script("ROLLBACK TO change").await?;
        self.commit().await
    }

    async fn commit_group(&mut self) -> Result<()> {
        // If a fault leaves the transaction open, the next `BEGIN` fails, and nothing of it is kept.
        self.state.stage = Stage::NoTransaction;
        let finished = std::mem::take(&mut self.state.finished);
        self.group.store.check_in_place()?;
        self.db().commit().await?;
        finished.into_iter().for_each(|it| _ = it.send(()));
        Ok(())
    }
}
