//! Where a change gets its transaction: on a connection of its own in PostgreSQL, and as one of a
//! group in SQLite.

mod grouped;
mod pooled;

use anyhow::Result;

use self::grouped::{Group, GroupedWrite};
use self::pooled::{Pool, PooledWrite};
use super::database::Store;
use super::session::Session;

pub enum Writers {
    Grouped(Box<Group>),
    Pooled(Box<Pool>),
}

/// The use of a connection. Dropping it undoes whatever has not been committed.
pub enum Write<'a> {
    Grouped(GroupedWrite<'a>),
    Pooled(PooledWrite<'a>),
}

impl Writers {
    /// PostgreSQL gets up to `most` connections, as they are needed.
    pub async fn open(store: &Store, most: usize) -> Result<Self> {
        Ok(match store.is_postgres() {
            true => Self::Pooled(Pool::new(store, most).into()),
            false => Self::Grouped(Group::open(store).await?.into()),
        })
    }

    /// A change of one statement is a transaction by itself, which saves two trips to PostgreSQL.
    pub async fn begin(&self, is_one_statement: bool) -> Result<Write<'_>> {
        Ok(match self {
            Self::Grouped(group) => Write::Grouped(group.begin().await?),
            Self::Pooled(pool) => Write::Pooled(pool.begin(!is_one_statement).await?),
        })
    }

    /// Returns the connection to SQLite outside any transaction, or `None` for PostgreSQL.
    pub async fn between_changes(&self) -> Result<Option<Write<'_>>> {
        let Self::Grouped(group) = self else { return Ok(None) };
        Ok(Some(Write::Grouped(group.between_groups().await?)))
    }

    /// Whatever has cut one connection to PostgreSQL may have cut the others too.
    pub fn close_idle(&self) {
        if let Self::Pooled(pool) = self {
            pool.close_idle();
        }
    }

    /// Closes the connections, and fails whoever still waits for one.
    pub async fn close(&self) {
        match self {
            Self::Grouped(group) => group.close().await,
            Self::Pooled(pool) => pool.close(),
        }
    }
}

impl Write<'_> {
    pub fn db(&mut self) -> &mut Session {
        match self {
            Self::Grouped(write) => write.db(),
            Self::Pooled(write) => &mut write.db,
        }
    }

    /// Returns once the change is on the disk.
    pub async fn commit(self) -> Result<()> {
        match self {
            Self::Grouped(write) => write.commit().await,
            Self::Pooled(write) => write.commit().await,
        }
    }

    pub async fn roll_back(self) -> Result<()> {
        match self {
            Self::Grouped(write) => write.roll_back().await,
            Self::Pooled(write) => write.roll_back().await,
        }
    }
}
