//! Copies a database of either kind into an empty one of either kind. That is a backup, its
//! restoring, and a move.

use anyhow::{Context, Result, ensure};
use futures_util::TryStreamExt;
use sqlx::any::{AnyArguments, AnyRow, AnyTypeInfoKind};
use sqlx::{AnyConnection, Arguments, AssertSqlSafe, Column, Connection, Executor, Row, ValueRef};

use super::{Location, Session, Store, connect, lock_of, version};

/// Each comes after those that it refers to, with the version that has brought it. The tables of
/// connections, news and recent chat are left out. A column that an older version lacks takes its default.
const TABLES: [(&str, usize); 13] = [
    ("clock", 1),
    ("accounts", 1),
    ("tokens", 1),
    ("rooms", 1),
    ("seats", 1),
    ("chat", 1),
    ("matches", 1),
    ("results", 1),
    ("requests", 1),
    ("ratings", 2),
    ("ties", 2),
    ("flags", 2),
    ("reports", 2),
];
const ROWS_AT_ONCE: usize = 500;

/// It copies one moment, though a server may be running, and leaves the source as it is. All of it
/// arrives or none. Returns how many rows each table has.
pub async fn copy(from: &Location, to: &Location) -> Result<Vec<(&'static str, usize)>> {
    let (mut source, version) =
        snapshot(from).await.with_context(|| format!("cannot read {from}"))?;
    let (store, mut target) = empty(to).await.with_context(|| format!("cannot copy into {to}"))?;
    let mut counts = Vec::new();
    for (table, _) in TABLES.into_iter().filter(|it| it.1 <= version) {
        let (mut rows, mut part, mut count) = (
            sqlx::query(AssertSqlSafe(format!("SELECT * FROM {table}"))).fetch(&mut source),
            Vec::new(),
            0,
        );
        while let Some(row) = rows.try_next().await? {
            part.push(row);
            count += 1;
            if part.len() == ROWS_AT_ONCE {
                insert(&mut target, table, &std::mem::take(&mut part)).await?;
            }
        }
        insert(&mut target, table, &part).await?;
        counts.push((table, count));
    }
    target.0.execute("COMMIT").await?;
    target.0.close().await?;
    store.close().await;
    // A backup is one file.
    if let Location::File(path) = to {
        std::fs::remove_file(lock_of(path))?;
    }
    source.close().await?;
    Ok(counts)
}

async fn snapshot(location: &Location) -> Result<(AnyConnection, usize)> {
    let mut connection = connect(location, false).await?;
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
    session.0.close_on_drop();
    let processes = session.begin_turn().await?.processes;
    ensure!(
        !session.finds("SELECT id FROM accounts LIMIT 1", &[]).await?,
        "it has accounts already"
    );
    ensure!(session.gone_processes(0).await?.len() as u64 == processes, "a server is using it");
    session.run_script("DELETE FROM clock; DELETE FROM news; DELETE FROM ratings").await?;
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
    query.execute(&mut *target.0).await.with_context(|| format!("cannot write {table}")).map(drop)
}

/// Returns false for a NULL, which is written out, as a bound one would need a type.
fn bind(row: &AnyRow, index: usize, arguments: &mut AnyArguments) -> Result<bool> {
    let value = row.try_get_raw(index)?;
    match value.type_info().kind() {
        _ if value.is_null() => return Ok(false),
        AnyTypeInfoKind::Text => arguments.add(row.try_get::<String, _>(index)?),
        AnyTypeInfoKind::Double => arguments.add(row.try_get::<f64, _>(index)?),
        _ => arguments.add(row.try_get::<i64, _>(index)?),
    }
    .map_err(sqlx::Error::Encode)?;
    Ok(true)
}
