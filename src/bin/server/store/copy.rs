//! Copies a database of either kind into an empty one of either kind. That is a backup, its
//! restoring, and a move.

use anyhow::{Context, Result, ensure};
use futures_util::TryStreamExt;
use skillratings::glicko2::Glicko2Rating;
use sqlx::any::{AnyArguments, AnyRow, AnyTypeInfoKind};
use sqlx::{
    AnyConnection, Arguments, AssertSqlSafe, Column, ColumnIndex, Connection, Executor, Row,
    ValueRef,
};

use super::accounts::Accounts;
use super::damage::{Damage, check_rating, read_career, read_match, read_room};
use super::database::{Store, connect, version};
use super::file;
use super::location::Location;
use super::locks::Locks;
use super::mistyped::{Table, readable};
use super::orphans::{find_orphans, select_orphans};
use super::processes::Processes;
use super::rankings::Ratings;
use super::session::Session;

/// Each comes after those that it refers to, with the version that has brought it. The tables of
/// connections, news and recent chat are left out, and the rankings are counted afresh. A column that
/// an older version lacks takes its default.
const TABLES: [(&str, usize); 14] = [
    ("clock", 1),
    ("accounts", 1),
    ("tokens", 1),
    ("rooms", 1),
    ("seats", 1),
    ("chat", 1),
    ("matches", 1),
    ("results", 1),
    ("requests", 1),
    ("ties", 2),
    ("flags", 2),
    ("reports", 2),
    ("damaged", 3),
    ("invitations", 4),
];
const ROWS_AT_ONCE: usize = 500;

#[derive(Default)]
pub struct Copied {
    /// How many rows each table has.
    pub counts: Vec<(&'static str, usize)>,
    /// The values that a server cannot read.
    pub damages: Vec<Damage>,
}

/// It copies one moment, though a server may be running, and leaves the source as it is. All of it
/// arrives or none.
pub async fn copy(from: &Location, to: &Location) -> Result<Copied> {
    let new_file = to.path().filter(|path| !path.exists());
    let copied = copy_tables(from, to).await;
    // An empty database would look like a good backup.
    if let (Err(_), Some(path)) = (&copied, new_file) {
        file::remove(path);
    }
    copied
}

async fn copy_tables(from: &Location, to: &Location) -> Result<Copied> {
    let (mut source, version) =
        snapshot(from).await.with_context(|| format!("cannot read {from}"))?;
    let (store, mut target) = empty(to).await.with_context(|| format!("cannot copy into {to}"))?;
    let mut copied = Copied::default();
    for (table, _) in TABLES.into_iter().filter(|it| it.1 <= version) {
        let query = match from {
            Location::File(_) => {
                let described = Table::describe(&mut source, table).await?;
                let mistyped = described.find_mistyped(&mut source).await?;
                let orphans = find_orphans(&mut source, table).await?;
                for damage in mistyped.into_iter().map(|it| it.damage).chain(orphans) {
                    damage.keep(&mut target.connection).await?;
                    copied.damages.push(damage);
                }
                format!("{} WHERE rowid NOT IN ({})", described.select_all(), select_orphans(table))
            }
            Location::Postgres { .. } => format!("SELECT * FROM {table}"),
        };
        let mut rows = sqlx::query(AssertSqlSafe(query)).fetch(&mut source);
        let (mut part, mut count) = (Vec::new(), 0);
        while let Some(row) = rows.try_next().await? {
            copied.damages.extend(damages_in(table, &row)?);
            part.push(row);
            count += 1;
            if part.len() == ROWS_AT_ONCE {
                insert(&mut target, table, &std::mem::take(&mut part)).await?;
            }
        }
        insert(&mut target, table, &part).await?;
        copied.counts.push((table, count));
    }
    Ratings(&mut target).recount().await?;
    target.connection.execute("COMMIT").await?;
    target.connection.close().await?;
    store.close().await;
    // A backup is one file, which can be read without making another beside it.
    if let Some(path) = to.path() {
        let mut backup = connect(to).await?;
        backup.execute("PRAGMA journal_mode = DELETE").await?;
        backup.close().await?;
        std::fs::remove_file(file::lock_path(path)?)?;
    }
    source.close().await?;
    Ok(copied)
}

/// Returns what a server would set aside, or has set aside already.
fn damages_in(table: &str, row: &AnyRow) -> Result<Vec<Damage>> {
    let id = || row.try_get::<i64, _>("id").map(|id| id as u64);
    let mut damages = Vec::new();
    match table {
        "rooms" => damages.extend(read_room(&text(row, "code")?, &text(row, "room")?).err()),
        "matches" => damages.extend(read_match(id()?, &text(row, "room")?).err()),
        // Version 1 has neither a career nor an exact rating.
        "accounts" if row.try_column("career").is_ok() => {
            if !row.try_get_raw("career")?.is_null() {
                damages.extend(read_career(id()?, &text(row, "career")?).err());
            }
            let glicko = Glicko2Rating {
                rating: row.try_get("exact_rating")?,
                deviation: row.try_get("deviation")?,
                volatility: row.try_get("volatility")?,
            };
            damages.extend(check_rating(id()?, glicko).err());
        }
        "damaged" => damages.push(Damage {
            place: text(row, "place")?,
            key: text(row, "row_key")?,
            content: text(row, "content")?,
            cause: text(row, "cause")?,
        }),
        _ => {}
    }
    Ok(damages)
}

/// A text comes from SQLite as its bytes, which may be damaged.
fn text(row: &AnyRow, column: impl ColumnIndex<AnyRow> + Copy) -> Result<String> {
    if row.try_get_raw(column)?.type_info().kind() == AnyTypeInfoKind::Blob {
        Ok(readable(row.try_get(column)?))
    } else {
        Ok(row.try_get(column)?)
    }
}

async fn snapshot(location: &Location) -> Result<(AnyConnection, usize)> {
    let mut connection = connect(location).await?;
    let begin = match location {
        Location::File(_) => "BEGIN",
        Location::Postgres { .. } => "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
    };
    connection.execute(begin).await?;
    let version = version(&mut connection).await?;
    Ok((connection, version))
}

async fn empty(location: &Location) -> Result<(Store, Session)> {
    let store = Store::open(location).await?;
    let mut session = store.reader().await?;
    session.connection.close_on_drop();
    session.begin().await?;
    Locks(&mut session).joining().await?;
    ensure!(!Accounts(&mut session).has_any().await?, "it has accounts already");
    let mut processes = Processes(&mut session);
    ensure!(processes.gone(0).await?.len() == processes.all().await?.len(), "a server is using it");
    session.run_script("DELETE FROM clock; DELETE FROM news").await?;
    Ok((store, session))
}

async fn insert(target: &mut Session, table: &str, rows: &[AnyRow]) -> Result<()> {
    let Some(first) = rows.first() else { return Ok(()) };
    let columns = Vec::from_iter(first.columns().iter().map(Column::name));
    let (mut arguments, mut tuples) = (AnyArguments::default(), Vec::new());
    let is_postgres = target.is_postgres();
    for row in rows {
        let mut places = Vec::new();
        for index in 0..columns.len() {
            places.push(match bind(row, index, &mut arguments)? {
                false => "NULL".to_owned(),
                true if is_postgres => format!("${}", arguments.len()),
                // SQLite would look each number up in a list of all the others.
                true => "?".to_owned(),
            });
        }
        tuples.push(format!("({})", places.join(",")));
    }
    let sql = format!("INSERT INTO {table} ({}) VALUES {}", columns.join(","), tuples.join(","));
    let query = sqlx::query_with(AssertSqlSafe(sql), arguments).persistent(false);
    query
        .execute(&mut *target.connection)
        .await
        .with_context(|| format!("cannot write {table}"))
        .map(drop)
}

/// Returns false for a NULL, which is written out, as a bound one would need a type.
fn bind(row: &AnyRow, index: usize, arguments: &mut AnyArguments) -> Result<bool> {
    let value = row.try_get_raw(index)?;
    match value.type_info().kind() {
        _ if value.is_null() => return Ok(false),
        AnyTypeInfoKind::Text | AnyTypeInfoKind::Blob => arguments.add(text(row, index)?),
        // SQLite would take NaN for NULL, and refuse the row.
        AnyTypeInfoKind::Double => {
            let number: f64 = row.try_get(index)?;
            arguments.add(if number.is_nan() { f64::INFINITY } else { number })
        }
        _ => arguments.add(row.try_get::<i64, _>(index)?),
    }
    .map_err(sqlx::Error::Encode)?;
    Ok(true)
}
