//! The connections on which changes to PostgreSQL run side by side.
//!
//! They are kept here between changes, since the pool of sqlx makes a trip to the database to test
//! each one that is given back.

use anyhow::Result;
use parking_lot::Mutex;
use tokio::sync::{Semaphore, SemaphorePermit};

use crate::store::database::Store;
use crate::store::session::Session;

/// A change that meets a held lock soon gives its connection back, and tries again later. A process
/// that freezes in the middle of one loses its locks after three seconds.
const SETTINGS: &str = "SET lock_timeout = '50ms'; SET idle_in_transaction_session_timeout = '3s'";

pub struct Pool {
    store: Store,
    idle: Mutex<Vec<Session>>,
    permits: Semaphore,
}

pub struct PooledWrite<'a> {
    pub db: Session,
    has_transaction: bool,
    pool: &'a Pool,
    _permit: SemaphorePermit<'a>,
}

impl Pool {
    pub fn new(store: &Store, most: usize) -> Self {
        Self { store: store.clone(), idle: Mutex::default(), permits: Semaphore::new(most) }
    }

    pub async fn begin(&self, has_transaction: bool) -> Result<PooledWrite<'_>> {
        let permit = self.permits.acquire().await?;
        let idle = self.idle.lock().pop();
        let mut db = match idle {
            Some(db) => db,
            None => self.store.own_session(SETTINGS).await?,
        };
        if has_transaction {
            db.begin().await?;
        }
        Ok(PooledWrite { db, has_transaction, pool: self, _permit: permit })
    }

    pub fn close(&self) {
        self.permits.close();
        self.close_idle();
    }

    pub fn close_idle(&self) {
        self.idle.lock().clear();
    }
}

impl PooledWrite<'_> {
    pub async fn commit(mut self) -> Result<()> {
        if self.has_transaction {
            self.db.commit().await?;
        }
        self.pool.idle.lock().push(self.db);
        Ok(())
    }

    /// With no transaction there is nothing to undo, and nothing shows that the connection still
    /// works. So it is closed.
    pub async fn roll_back(mut self) -> Result<()> {
        if self.has_transaction {
            self.db.run_script("ROLLBACK").await?;
            self.pool.idle.lock().push(self.db);
        }
        Ok(())
    }
}
