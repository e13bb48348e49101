//! One connection to the database, and the few ways in which the other files run SQL on it.

use std::time::Duration;

use anyhow::{Context, Result};
use hex_chase::planes::protocol::Code;
use sqlx::any::{AnyArguments, AnyRow};
use sqlx::error::BoxDynError;
use sqlx::pool::PoolConnection;
use sqlx::{Any, Arguments, AssertSqlSafe, Decode, FromRow, Type};
use tokio::time::timeout;

use super::mistyped::repair_tables_of;

/// A database that takes longer over one statement is taken to be gone.
const PATIENCE: Duration = Duration::from_secs(10);

pub struct Session {
    pub(super) connection: PoolConnection<Any>,
}

/// What can stand for `$1`.
pub(super) trait Value: Sync {
    fn bind(&self, arguments: &mut AnyArguments) -> Result<(), BoxDynError>;
}

pub(super) type Values<'a> = &'a [&'a dyn Value];

impl Session {
    pub(super) fn is_postgres(&self) -> bool {
        self.connection.backend_name() == "PostgreSQL"
    }

    pub(super) async fn begin(&mut self) -> Result<()> {
        self.run_script(if self.is_postgres() { "BEGIN" } else { "BEGIN IMMEDIATE" }).await
    }

    pub async fn commit(&mut self) -> Result<()> {
        self.run_script("COMMIT").await
    }

    /// Returns how many rows it has changed.
    pub(super) async fn run(&mut self, sql: &'static str, values: Values<'_>) -> Result<u64> {
        let query = sqlx::query_with(sql, arguments(values)?);
        Ok(in_time(query.execute(&mut *self.connection)).await?.rows_affected())
    }

    /// Several statements in one exchange. It must hold nothing that a client has sent.
    pub(super) async fn run_script(&mut self, sql: impl Into<String>) -> Result<()> {
        in_time(sqlx::raw_sql(AssertSqlSafe(sql.into())).execute(&mut *self.connection))
            .await
            .map(drop)
    }

    pub(super) async fn rows<T>(&mut self, sql: &'static str, values: Values<'_>) -> Result<Vec<T>>
    where
        T: for<'r> FromRow<'r, AnyRow> + Send + Unpin,
    {
        match self.fetch(sql, values).await {
            Err(fault) if is_mistyped(&fault) && !self.is_postgres() => {
                repair_tables_of(&mut self.connection, sql).await?;
                self.fetch(sql, values).await
            }
            rows => rows,
        }
    }

    async fn fetch<T>(&mut self, sql: &'static str, values: Values<'_>) -> Result<Vec<T>>
    where
        T: for<'r> FromRow<'r, AnyRow> + Send + Unpin,
    {
        in_time(sqlx::query_as_with(sql, arguments(values)?).fetch_all(&mut *self.connection)).await
    }

    pub(super) async fn row<T>(
        &mut self,
        sql: &'static str,
        values: Values<'_>,
    ) -> Result<Option<T>>
    where
        T: for<'r> FromRow<'r, AnyRow> + Send + Unpin,
    {
        Ok(self.rows(sql, values).await?.pop())
    }

    pub(super) async fn column<T>(
        &mut self,
        sql: &'static str,
        values: Values<'_>,
    ) -> Result<Vec<T>>
    where
        T: for<'r> Decode<'r, Any> + Type<Any> + Send + Unpin,
    {
        Ok(self.rows(sql, values).await?.into_iter().map(|(value,)| value).collect())
    }

    pub(super) async fn numbers(
        &mut self,
        sql: &'static str,
        values: Values<'_>,
    ) -> Result<Vec<u64>> {
        Ok(self.column(sql, values).await?.into_iter().map(|it: i64| it as u64).collect())
    }

    /// 0 if there is no row.
    pub(super) async fn count(&mut self, sql: &'static str, values: Values<'_>) -> Result<u64> {
        Ok(self.numbers(sql, values).await?.pop().unwrap_or(0))
    }

    pub(super) async fn finds(&mut self, sql: &'static str, values: Values<'_>) -> Result<bool> {
        Ok(!self.numbers(sql, values).await?.is_empty())
    }
}

fn is_mistyped(fault: &anyhow::Error) -> bool {
    matches!(fault.downcast_ref(), Some(sqlx::Error::ColumnDecode { .. } | sqlx::Error::Decode(_)))
}

pub(super) async fn in_time<T>(query: impl Future<Output = sqlx::Result<T>>) -> Result<T> {
    Ok(timeout(PATIENCE, query).await.context("the database does not answer")??)
}

fn arguments(values: Values<'_>) -> Result<AnyArguments> {
    let mut arguments = AnyArguments::default();
    values.iter().try_for_each(|it| it.bind(&mut arguments)).map_err(sqlx::Error::Encode)?;
    Ok(arguments)
}

macro_rules! values {
    ($($kind:ty: |$value:ident| $stored:expr;)*) => {$(
        impl Value for $kind {
            fn bind(&self, arguments: &mut AnyArguments) -> Result<(), BoxDynError> {
                let $value = self;
                arguments.add($stored)
            }
        }
    )*};
}

values! {
    u64: |it| *it as i64;
    u32: |it| i64::from(*it);
    i32: |it| i64::from(*it);
    bool: |it| i64::from(*it);
    f64: |it| *it;
    &str: |it| it.to_string();
    String: |it| it.clone();
    Option<u64>: |it| it.map(|it| it as i64);
    Option<i32>: |it| it.map(i64::from);
    Option<String>: |it| it.clone();
}

impl<const DIGITS: usize> Value for Code<DIGITS> {
    fn bind(&self, arguments: &mut AnyArguments) -> Result<(), BoxDynError> {
        arguments.add(self.to_string())
    }
}
