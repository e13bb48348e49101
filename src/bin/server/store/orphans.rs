//! Rows that refer to a row which has gone. PostgreSQL allows none, but SQLite's own shell leaves
//! them behind when it deletes a room or an account.

use anyhow::Result;
use sqlx::{AnyConnection, AssertSqlSafe};

use super::damage::Damage;
use super::mistyped::readable;
use super::session::Session;

/// Returns a query for the `rowid` of each orphan in a table.
pub fn select_orphans(table: &str) -> String {
    format!(r#"SELECT "rowid" FROM pragma_foreign_key_check('{table}')"#)
}

pub async fn find_orphans(connection: &mut AnyConnection, table: &str) -> Result<Vec<Damage>> {
    let sql = "SELECT group_concat('quote(' || name || ')') FROM pragma_table_info($1)";
    let values: String =
        sqlx::query_scalar(sql).bind(table.to_owned()).fetch_one(&mut *connection).await?;
    let sql = format!(
        "SELECT rowid, CAST(concat_ws(', ', {values}) AS BLOB) FROM {table} WHERE rowid IN ({})",
        select_orphans(table)
    );
    let rows: Vec<(i64, Vec<u8>)> =
        sqlx::query_as(AssertSqlSafe(sql)).fetch_all(connection).await?;
    let cause = "it refers to a row that has gone";
    Ok(rows.iter().map(|(id, row)| Damage::new(table, id, &readable(row), cause)).collect())
}

/// Only those of rooms would stand in the way of new rows.
pub async fn set_orphans_aside(db: &mut Session) -> Result<()> {
    if db.is_postgres() {
        return Ok(());
    }
    for table in ["seats", "chat", "invitations"] {
        for damage in find_orphans(&mut db.connection, table).await? {
            damage.set_aside(&mut db.connection).await?;
            db.run_script(format!("DELETE FROM {table} WHERE rowid = {}", damage.key)).await?;
        }
    }
    Ok(())
}
