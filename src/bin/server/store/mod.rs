//! The database, which holds all that the server must not forget. Only this folder has SQL.
//!
//! The queries and the tables keep to what SQLite and PostgreSQL share. Only this file is SQLite's own.

mod accounts;
mod change;

use std::fs::{File, TryLockError};
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use anyhow::{Result, bail};
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::pool::PoolOptions;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous};
use sqlx::{Pool, SqlStr, Sqlite};

pub use self::accounts::{Guest, Profile};
pub use self::change::Change;

type Database = Sqlite;

/// In order, from version 1.
const MIGRATIONS: [(&str, &str); 1] = [("rooms", include_str!("migrations/0001_rooms.sql"))];
/// How long a request waits for the database.
const PATIENCE: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub struct Store {
    /// One connection, for which writers queue in turn. SQLite's own waiting is by sleeps.
    writer: Pool<Database>,
    readers: Pool<Database>,
    _lock: Arc<File>,
}

impl Store {
    /// Makes the file if there is none, and brings it up to date.
    pub async fn open(path: &Path) -> Result<Self> {
        let lock = lock_beside(path)?;
        let options = SqliteConnectOptions::new()
            .filename(path)
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            // A commit is on the disk before anyone is told of it.
            .synchronous(SqliteSynchronous::Full)
            .pragma("fullfsync", "ON")
            // In KB. The system caches the file anyway.
            .pragma("cache_size", "-256")
            .busy_timeout(Duration::from_secs(1));
        let pool = |size| {
            let pool = PoolOptions::new().max_connections(size).test_before_acquire(false);
            pool.acquire_timeout(PATIENCE).connect_with(options.clone())
        };
        let writer = pool(1).await?;
        let migration = |((name, sql), version): ((&'static str, _), _)| {
            Migration::new(
                version,
                name.into(),
                MigrationType::Simple,
                SqlStr::from_static(sql),
                false,
            )
        };
        let migrations = MIGRATIONS.into_iter().zip(1..).map(migration).collect();
        match Migrator::with_migrations(migrations).run(&writer).await {
            Err(MigrateError::VersionMissing(version)) => {
                bail!("it is of version {version}, which a newer server has made")
            }
            outcome => outcome?,
        }
        Ok(Self { writer, readers: pool(2).await?, _lock: lock.into() })
    }

    /// No other change begins until this one is committed or dropped.
    pub async fn begin(&self) -> Result<Change> {
        Ok(Change(self.writer.begin_with("BEGIN IMMEDIATE").await?))
    }

    pub async fn answers(&self) -> bool {
        sqlx::query("SELECT at FROM clock").fetch_one(&self.readers).await.is_ok()
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}

/// A second server on the file would not hear of the first one's changes.
fn lock_beside(path: &Path) -> Result<File> {
    let mut name = path.as_os_str().to_owned();
    name.push("-lock");
    let file = File::create(name)?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => bail!("another server is using it"),
        locked => locked?,
    }
    Ok(file)
}

/// Seconds since 1970.
fn utc() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |it| it.as_secs() as i64)
}
