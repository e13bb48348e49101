//! Opens a database, brings its tables up to date, and hands out connections to it.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use sqlx::any::AnyPoolOptions;
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, AnyPool, Connection, Executor, SqlStr};

use super::file::{self, Lock};
use super::location::Location;
use super::session::Session;
use super::traces;

/// In order, from version 1.
const MIGRATIONS: [(&str, &str); 4] = [
    ("rooms", include_str!("migrations/0001_rooms.sql")),
    ("people", include_str!("migrations/0002_people.sql")),
    ("damage", include_str!("migrations/0003_damage.sql")),
    ("rooms apart", include_str!("migrations/0004_rooms_apart.sql")),
];
/// How long a request waits for a connection.
const PATIENCE: Duration = Duration::from_secs(5);
/// No flag allows as many.
const MOST_CONNECTIONS: u32 = 256;
/// A commit is on the disk before anyone is told of it. The cache is in KB: the system has one too.
const SQLITE: &str = "PRAGMA busy_timeout = 3000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; \
                      PRAGMA fullfsync = ON; PRAGMA cache_size = -256; PRAGMA secure_delete = ON";
/// The same holds here, whatever the database's own setting is. Any value but `off` waits for the disk.
const POSTGRES: &str = "SET lock_timeout = '5s'; SET client_min_messages = warning; \
                        SET default_transaction_isolation = 'read committed'; \
                        SELECT set_config('synchronous_commit', \
                        COALESCE(NULLIF(current_setting('synchronous_commit'), 'off'), 'on'), false)";

#[derive(Clone)]
pub struct Store {
    pub(super) location: Location,
    readers: AnyPool,
    /// Whoever takes one of these keeps it, and limits their number.
    others: AnyPool,
    /// Whether it had no tables until it was opened.
    pub is_new: bool,
    lock: Option<Arc<Lock>>,
}

impl Store {
    /// For a server. It makes the tables if there are none, and brings them up to date.
    pub async fn open(location: &Location) -> Result<Self> {
        let lock = location.path().map(Lock::take).transpose()?;
        let mut connection = connect(location).await?;
        let is_new = version(&mut connection).await.is_err();
        migrate(&mut connection).await?;
        if let Some(path) = location.path() {
            if let Err(fault) = file::make_private(path) {
                tracing::warn!(%fault, "every user can read the database, and that cannot be changed");
            }
            traces::rewrite(&mut connection).await?;
        }
        connection.close().await?;
        Ok(Self { is_new, ..Self::new(location, lock)? })
    }

    /// For a command, beside any server that is running.
    pub async fn visit(location: &Location) -> Result<Self> {
        let mut connection = connect(location).await?;
        let is_current = version(&mut connection).await? == MIGRATIONS.len();
        ensure!(is_current, "it is of an older version: start this server on it first");
        connection.close().await?;
        Self::new(location, None)
    }

    fn new(location: &Location, lock: Option<Lock>) -> Result<Self> {
        let (readers, settings) = match location {
            Location::File(_) => (2, SQLITE),
            Location::Postgres { .. } => (4, POSTGRES),
        };
        let pool = |size: u32| {
            AnyPoolOptions::new()
                .max_connections(size)
                .acquire_timeout(PATIENCE)
                .after_connect(move |it, _| {
                    Box::pin(async move { it.execute(settings).await.map(drop) })
                })
                .connect_lazy(&location.url())
        };
        Ok(Self {
            location: location.clone(),
            readers: pool(readers)?,
            others: pool(MOST_CONNECTIONS)?,
            is_new: false,
            lock: lock.map(Arc::new),
        })
    }

    pub fn is_postgres(&self) -> bool {
        self.location.path().is_none()
    }

    /// For a question. Changes are made through [`Writers`](super::Writers).
    pub async fn reader(&self) -> Result<Session> {
        Ok(Session { connection: self.readers.acquire().await? })
    }

    /// Returns a connection to keep. Dropping it closes it, which undoes any transaction in hand.
    /// `postgres_settings` are statements that only PostgreSQL is sent.
    pub(super) async fn own_session(&self, postgres_settings: &str) -> Result<Session> {
        let mut session = Session { connection: self.others.acquire().await? };
        session.connection.close_on_drop();
        if session.is_postgres() {
            session.run_script(postgres_settings).await?;
        }
        Ok(session)
    }

    /// Returns the cause for which no connection can be made now, if there is one.
    pub async fn check_reachable(&self) -> Result<()> {
        self.check_in_place()?;
        Ok(connect(&self.location).await?.close().await?)
    }

    /// SQLite would go on writing to a file that has lost its name, and all of that would be lost.
    pub fn check_in_place(&self) -> Result<()> {
        let is_in_place = self.lock.as_ref().is_none_or(|lock| lock.is_in_place());
        ensure!(is_in_place, "its file has been removed or replaced: start the server again");
        Ok(())
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.others.close().await;
    }
}

/// With no pool, which would hide the cause of a failure behind its own patience.
pub(super) async fn connect(location: &Location) -> Result<AnyConnection> {
    sqlx::any::install_default_drivers();
    if let Location::File(path) = location {
        ensure!(path.exists(), "there is no such file");
        file::check_name(path)?;
    }
    let url = location.url();
    let connecting = tokio::time::timeout(PATIENCE, AnyConnection::connect(&url));
    let mut connection = connecting.await.context("it does not answer")??;
    if let Location::Postgres { .. } = location {
        let sql =
            "SELECT current_setting('server_encoding'), current_setting('server_version_num')";
        let (encoding, version): (String, String) =
            sqlx::query_as(sql).fetch_one(&mut connection).await?;
        ensure!(encoding == "UTF8", "its encoding is {encoding}, and names need UTF8");
        ensure!(version.parse::<u32>()? >= 140_000, "the server needs PostgreSQL 14 or later");
    }
    Ok(connection)
}

async fn migrate(connection: &mut AnyConnection) -> Result<()> {
    let migration = |((name, sql), version): ((&'static str, _), _)| {
        Migration::new(version, name.into(), MigrationType::Simple, SqlStr::from_static(sql), false)
    };
    let migrations = MIGRATIONS.into_iter().zip(1..).map(migration).collect();
    match Migrator::with_migrations(migrations).run(connection).await {
        Err(MigrateError::VersionMissing(version)) => bail!(too_new(version)),
        outcome => Ok(outcome?),
    }
}

pub(super) async fn version(connection: &mut AnyConnection) -> Result<usize> {
    let latest =
        sqlx::query_scalar("SELECT MAX(version) FROM _sqlx_migrations").fetch_one(connection);
    let version: i64 = latest.await.context("no server of Planes has made it")?;
    ensure!(version as usize <= MIGRATIONS.len(), too_new(version));
    Ok(version as usize)
}

fn too_new(version: i64) -> String {
    format!("it is of version {version}, which a newer server has made")
}
