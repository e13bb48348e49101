//! The locks that are not a room's, each held until its transaction ends. SQLite has one
//! transaction at a time, and so needs none.
//!
//! A transaction locks its accounts first, and then its rooms. Where two still wait for each other,
//! as when players change places, one soon gives up with a [conflict](is_conflict) and starts again.

use anyhow::Result;

use super::session::Session;

pub struct Locks<'a>(pub &'a mut Session);

impl Locks<'_> {
    /// It guards an account's seat, its connections, its place in the queue and its ties.
    pub async fn account(&mut self, id: u64) -> Result<()> {
        if self.0.is_postgres() {
            self.0.run("SELECT pg_advisory_xact_lock($1)", &[&id]).await?;
        }
        Ok(())
    }

    /// Only one process at a time decides whether it is the first.
    pub async fn joining(&mut self) -> Result<()> {
        if self.0.is_postgres() {
            self.0.run("SELECT pg_advisory_xact_lock(0, 0)", &[]).await?;
        }
        Ok(())
    }

    /// Returns false if another process is tidying up just now.
    pub async fn try_tidying(&mut self) -> Result<bool> {
        let sql = "SELECT CAST(1 AS BIGINT) WHERE pg_try_advisory_xact_lock(0, 1)";
        Ok(!self.0.is_postgres() || self.0.finds(sql, &[]).await?)
    }
}

/// Whether another transaction was in the way, so that a second try can succeed. These are
/// PostgreSQL's codes for a lock that is held, for a deadlock, and for a key that has just been taken.
pub fn is_conflict(fault: &anyhow::Error) -> bool {
    let code = fault.downcast_ref::<sqlx::Error>().and_then(|it| it.as_database_error()?.code());
    matches!(code.as_deref(), Some("55P03" | "40P01" | "23505"))
}
