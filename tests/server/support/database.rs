//! A new database for each test. It is a SQLite file, unless `TEST_POSTGRES` names a PostgreSQL,
//! as `postgres://user@localhost:5432`.

use std::sync::atomic::{AtomicU32, Ordering};

use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tempfile::TempDir;
use tokio::runtime::Runtime;

static MADE: AtomicU32 = AtomicU32::new(0);

pub struct Database {
    pub url: String,
    /// It holds any file.
    pub folder: TempDir,
}

/// A connection of the test's own.
pub struct Outsider {
    connection: AnyConnection,
    runtime: Runtime,
}

impl Database {
    pub fn new() -> Self {
        std::env::var("TEST_POSTGRES").map_or_else(|_| Self::file(), |host| Self::on(&host))
    }

    /// The file is not made yet.
    pub fn file() -> Self {
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        Self { url: format!("sqlite://{}", folder.path().join("planes.db").display()), folder }
    }

    /// On a PostgreSQL that is thrown away afterwards.
    pub fn on(host: &str) -> Self {
        let name =
            format!("planes_{}_{}", std::process::id(), MADE.fetch_add(1, Ordering::Relaxed));
        Outsider::of(&format!("{host}/postgres")).run(&format!("CREATE DATABASE {name}"));
        Self { url: format!("{host}/{name}"), ..Self::file() }
    }

    pub fn is_postgres(&self) -> bool {
        self.url.starts_with("postgres")
    }

    pub fn run(&self, sql: &str) {
        Outsider::of(&self.url).run(sql);
    }

    pub fn numbers(&self, sql: &str) -> Vec<i64> {
        let Outsider { connection, runtime } = &mut Outsider::of(&self.url);
        runtime.block_on(sqlx::query_scalar(AssertSqlSafe(sql)).fetch_all(connection)).unwrap()
    }

    pub fn texts(&self, sql: &str) -> Vec<String> {
        let Outsider { connection, runtime } = &mut Outsider::of(&self.url);
        runtime.block_on(sqlx::query_scalar(AssertSqlSafe(sql)).fetch_all(connection)).unwrap()
    }

    /// Whether a text is anywhere in the bytes of SQLite's files.
    pub fn files_hold(&self, text: &str) -> bool {
        let paths = std::fs::read_dir(&self.folder).unwrap().map(|it| it.unwrap().path());
        let mut files = paths.filter_map(|path| std::fs::read(path).ok());
        files.any(|bytes| String::from_utf8_lossy(&bytes).contains(text))
    }

    /// Every value of every table, as text.
    pub fn dump(&self) -> String {
        use sqlx::Row;
        let Outsider { connection, runtime } = &mut Outsider::of(&self.url);
        let tables = match self.is_postgres() {
            true => "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = 'public'",
            false => "SELECT name FROM sqlite_master WHERE type = 'table'",
        };
        let tables: Vec<String> =
            runtime.block_on(sqlx::query_scalar(tables).fetch_all(&mut *connection)).unwrap();
        let mut lines = Vec::new();
        for table in tables.iter().filter(|name| !name.starts_with('_')) {
            let all = sqlx::query(AssertSqlSafe(format!("SELECT * FROM {table}")))
                .fetch_all(&mut *connection);
            for row in runtime.block_on(all).unwrap() {
                let value = |at| {
                    let number = || row.try_get::<i64, _>(at).map(|it| it.to_string());
                    let real = || row.try_get::<f64, _>(at).map(|it| it.to_string());
                    row.try_get::<String, _>(at)
                        .or_else(|_| number())
                        .or_else(|_| real())
                        .unwrap_or("NULL".into())
                };
                lines.push(format!(
                    "{table}: {}",
                    Vec::from_iter((0..row.len()).map(value)).join(" | ")
                ));
            }
        }
        lines.sort();
        lines.join("\n")
    }

    /// No server can change anything until this is dropped.
    pub fn hold(&self) -> Outsider {
        self.hold_by(match self.is_postgres() {
            true => "BEGIN; LOCK TABLE clock, rooms, seats, connections, accounts, requests, news",
            false => "BEGIN IMMEDIATE",
        })
    }

    /// Keeps the transaction that these statements begin open, until this is dropped.
    pub fn hold_by(&self, sql: &str) -> Outsider {
        let mut outsider = Outsider::of(&self.url);
        outsider.run(sql);
        outsider
    }

    /// Every account counts as one with many rated matches, and is in the rankings.
    pub fn settle_ratings(&self) {
        self.run(
            "BEGIN; UPDATE accounts SET deviation = 100, rated_utc = 4000000000; \
             DELETE FROM rating_steps; DELETE FROM ratings; \
             INSERT INTO ratings SELECT rating, COUNT(*) FROM accounts GROUP BY rating; COMMIT",
        );
    }
}

impl Outsider {
    fn of(url: &str) -> Self {
        sqlx::any::install_default_drivers();
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        Self { connection: runtime.block_on(AnyConnection::connect(url)).unwrap(), runtime }
    }

    fn run(&mut self, sql: &str) {
        self.runtime
            .block_on(sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut self.connection))
            .unwrap();
    }
}
