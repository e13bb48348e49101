//! The processes that share a database, and the clock that they share.
//!
//! On PostgreSQL each holds an advisory lock for as long as it lives. SQLite has one server, so any
//! other process in the table has gone.

use anyhow::{Result, ensure};

use super::damage::Damage;
use super::database::Store;
use super::session::Session;
use crate::random;
use crate::room::Moment;

/// No clock gets this far, and a room would take on a later time and then count as damaged.
const LATEST: i64 = 1 << 50;

/// Returns the connection that keeps a process alive, with a transaction begun on it.
pub async fn lease_session(store: &Store) -> Result<Session> {
    // A process that is frozen or cut off loses its lock so. One that runs is never idle.
    let limits = "SET idle_in_transaction_session_timeout = '3s'; SET idle_session_timeout = '10s'";
    let mut db = store.own_session(limits).await?;
    db.begin().await?;
    Ok(db)
}

pub struct Processes<'a>(pub &'a mut Session);

impl Processes<'_> {
    /// The process counts as running for as long as this connection lasts.
    pub async fn add(&mut self, id: u64) -> Result<()> {
        let key = random::id();
        if self.0.is_postgres() {
            self.0.run("SELECT pg_advisory_lock($1)", &[&key]).await?;
        }
        let sql = "INSERT INTO processes (id, lock_key) VALUES ($1, $2)";
        self.0.run(sql, &[&id, &key]).await.map(drop)
    }

    pub async fn all(&mut self) -> Result<Vec<u64>> {
        self.0.numbers("SELECT id FROM processes", &[]).await
    }

    /// Only a server may ask.
    pub async fn gone(&mut self, own: u64) -> Result<Vec<u64>> {
        let sql = match self.0.is_postgres() {
            true => {
                "SELECT id FROM processes WHERE id <> $1 AND pg_try_advisory_xact_lock_shared(lock_key)"
            }
            false => "SELECT id FROM processes WHERE id <> $1",
        };
        self.0.numbers(sql, &[&own]).await
    }

    /// With their connections.
    pub async fn remove_all(&mut self) -> Result<()> {
        self.0.run("DELETE FROM processes", &[]).await.map(drop)
    }

    /// Removes a process that has gone, unless it still has a connection to be seen off.
    pub async fn remove_if_empty(&mut self, id: u64) -> Result<()> {
        if self.0.is_postgres() {
            // One that has thawed may be adding a connection, and this waits for that.
            self.0.run("SELECT id FROM processes WHERE id = $1 FOR UPDATE", &[&id]).await?;
        }
        let sql = "DELETE FROM processes WHERE id = $1 \
                   AND NOT EXISTS (SELECT 1 FROM connections WHERE process = $1)";
        self.0.run(sql, &[&id]).await.map(drop)
    }
}

pub struct StoredClock<'a>(pub &'a mut Session);

impl StoredClock<'_> {
    pub async fn read(&mut self) -> Result<Moment> {
        let at = self.0.count("SELECT at FROM clock", &[]).await?;
        ensure!((0..LATEST).contains(&(at as i64)), "its clock is impossible");
        Ok(at)
    }

    /// One that is impossible starts again from 0.
    pub async fn repair(&mut self) -> Result<()> {
        let sql = "SELECT at FROM clock WHERE at < 0 OR at >= $1";
        if let Some(at) = self.0.column::<i64>(sql, &[&(LATEST as u64)]).await?.pop() {
            let damage = Damage::new("clock.at", "", &at.to_string(), "it is impossible");
            damage.set_aside(&mut self.0.connection).await?;
            self.0.run("UPDATE clock SET at = 0", &[]).await?;
        }
        Ok(())
    }

    /// With no room and nobody connected nothing depends on it, and the disk is left alone.
    pub async fn save(&mut self, at: Moment) -> Result<()> {
        let sql = "UPDATE clock SET at = $1 WHERE at < $1 \
                   AND (EXISTS (SELECT 1 FROM rooms) OR EXISTS (SELECT 1 FROM connections))";
        self.0.run(sql, &[&at]).await.map(drop)
    }
}
