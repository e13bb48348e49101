//! Values that are not of their column's type, such as a word for a number, or bytes that are no
//! text. PostgreSQL refuses them, but SQLite keeps whatever a damaged disk or a stray command gives it.

use anyhow::{Result, ensure};
use futures_util::TryStreamExt;
use sqlx::{AnyConnection, AssertSqlSafe};

use super::damage::Damage;

pub struct Table {
    name: String,
    columns: Vec<Column>,
}

struct Column {
    name: String,
    /// What `typeof` gives for a sound value.
    kind: &'static str,
    /// The SQL for the number that takes the place of a value that is none.
    stand_in: String,
    /// Whether it helps to name a row.
    is_key: bool,
}

pub struct Mistyped {
    pub damage: Damage,
    /// The statement that puts a value of the right type in its place.
    repair: String,
}

/// Returns a text that either database takes, with a mark for each byte that is no part of one.
pub fn readable(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).replace('\0', "\u{fffd}")
}

impl Table {
    pub async fn describe(connection: &mut AnyConnection, name: &str) -> Result<Self> {
        let sql = r#"SELECT name, type, "notnull", dflt_value, pk FROM pragma_table_info($1)"#;
        let rows: Vec<(String, String, i64, Option<String>, i64)> =
            sqlx::query_as(sql).bind(name.to_owned()).fetch_all(connection).await?;
        ensure!(!rows.is_empty(), "the table `{name}` is missing");
        let mut columns = Vec::new();
        for (name, declared, required, default, place_in_key) in rows {
            let kind = match &*declared {
                "TEXT" => "text",
                "BIGINT" => "integer",
                _ => "real",
            };
            let stand_in = match default {
                Some(default) => default,
                None if required == 0 && place_in_key == 0 => "NULL".to_owned(),
                None => format!("CAST({name} AS {kind})"),
            };
            let is_key = place_in_key > 0 || name == "account";
            columns.push(Column { name, kind, stand_in, is_key });
        }
        Ok(Self { name: name.to_owned(), columns })
    }

    /// Returns a query for all its rows that no value can fail. Each text comes as its bytes.
    pub fn select_all(&self) -> String {
        let value = |Column { name, kind, stand_in, .. }: &Column| match *kind {
            "text" => format!("CAST({name} AS BLOB) AS {name}"),
            _ => format!("IIF(typeof({name}) IN ('{kind}', 'null'), {name}, {stand_in}) AS {name}"),
        };
        let values = Vec::from_iter(self.columns.iter().map(value));
        format!("SELECT {} FROM {}", values.join(", "), self.name)
    }

    /// This reads the whole table.
    pub async fn find_mistyped(&self, connection: &mut AnyConnection) -> Result<Vec<Mistyped>> {
        let mut found = Vec::new();
        for column in &self.columns {
            let query = sqlx::query_as(AssertSqlSafe(self.select_doubtful(column)));
            let mut rows = query.persistent(false).fetch(&mut *connection);
            while let Some(row) = rows.try_next().await? {
                found.extend(self.judge(column, row));
            }
        }
        Ok(found)
    }

    /// SQL cannot tell whether a text is UTF-8, so every text that is not plain ASCII is doubtful.
    fn select_doubtful(&self, Column { name, kind, .. }: &Column) -> String {
        let keys = self.columns.iter().filter(|it| it.is_key);
        let keys = String::from_iter(keys.map(|it| format!("{}, ", it.name)));
        let mut doubt = format!("typeof({name}) NOT IN ('{kind}', 'null')");
        if *kind == "text" {
            doubt +=
                &format!(" OR {name} GLOB '*[^ -~]*' OR length({name}) <> octet_length({name})");
        }
        format!(
            "SELECT rowid, CAST(concat_ws(' ', {keys}NULL) AS BLOB), typeof({name}), CAST({name} AS BLOB) \
             FROM {} WHERE {doubt}",
            self.name
        )
    }

    fn judge(&self, column: &Column, (rowid, key, kind, bytes): Doubtful) -> Option<Mistyped> {
        let (table, Column { name, .. }, text) = (&self.name, column, readable(&bytes));
        if kind == column.kind && text.as_bytes() == bytes {
            return None;
        }
        let stand_in = match column.kind {
            "text" => format!("'{}'", text.replace('\'', "''")),
            _ => column.stand_in.clone(),
        };
        let (place, content) = (format!("{table}.{name}"), bytes.escape_ascii().to_string());
        Some(Mistyped {
            damage: Damage::new(
                &place,
                readable(&key),
                &content,
                format!("it is no {}", column.kind),
            ),
            repair: format!("UPDATE {table} SET {name} = {stand_in} WHERE rowid = {rowid}"),
        })
    }
}

/// A row's id and its key, and a value's type and its bytes.
type Doubtful = (i64, Vec<u8>, String, Vec<u8>);

/// Sets aside each mistyped value of the tables that a query names.
pub async fn repair_tables_of(connection: &mut AnyConnection, sql: &str) -> Result<()> {
    let all = sqlx::query_scalar("SELECT name FROM sqlite_schema WHERE type = 'table'");
    let names: Vec<String> = all.fetch_all(&mut *connection).await?;
    let words = Vec::from_iter(sql.split([' ', '(', ')']));
    for name in names.iter().filter(|name| words.contains(&name.as_str())) {
        let table = Table::describe(connection, name).await?;
        for Mistyped { damage, repair } in table.find_mistyped(connection).await? {
            damage.set_aside(connection).await?;
            // A key may refuse the new value. That must not keep the other rows from their repair.
            if let Err(fault) = sqlx::raw_sql(AssertSqlSafe(repair)).execute(&mut *connection).await
            {
                tracing::error!(%fault, "that value cannot be replaced");
            }
        }
    }
    Ok(())
}
