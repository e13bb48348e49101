//! Carries text from one process to another by PostgreSQL's `NOTIFY`, which touches no table.
//!
//! Each process listens on a channel of its own. Nothing is sent from within a room's transaction,
//! because PostgreSQL commits all transactions that notify one after the other.

use anyhow::{Context, Result};
use sqlx::postgres::{PgConnectOptions, PgListener, PgPoolOptions};
use sqlx::{Connection, Executor, PgConnection};

use super::database::Store;
use super::location::Location;
use super::session::in_time;

/// A notification has fewer than 8,000 bytes, so a longer text goes in pieces.
const PIECE: usize = 7900;

pub struct Sender(PgConnection);

pub struct Listener(PgListener);

/// Returns `None` for SQLite, which has only one process.
pub async fn open(store: &Store, process: u64) -> Result<Option<(Sender, Listener)>> {
    let Location::Postgres { options, .. } = &store.location else { return Ok(None) };
    Ok(Some(in_time(connect(options, process)).await?))
}

async fn connect(options: &PgConnectOptions, process: u64) -> sqlx::Result<(Sender, Listener)> {
    let mut sender = PgConnection::connect_with(options).await?;
    sender.execute("SET synchronous_commit = off").await?;
    let pool = PgPoolOptions::new().max_connections(1).connect_lazy_with(options.clone());
    let mut listener = PgListener::connect_with(&pool).await?;
    listener.eager_reconnect(false);
    listener.listen(&channel_of(process)).await?;
    Ok((Sender(sender), Listener(listener)))
}

fn channel_of(process: u64) -> String {
    format!("planes_{process}")
}

impl Sender {
    /// Sends each process its text, in one exchange. So no other sender's piece comes between them.
    pub async fn send(&mut self, texts: Vec<(u64, String)>) -> Result<()> {
        let mut channels = Vec::new();
        let mut payloads = Vec::new();
        for (process, text) in texts {
            let pieces = pieces(&text);
            // Each begins with the number of those that follow. That also keeps PostgreSQL from
            // taking two equal pieces for one.
            for (piece, following) in pieces.iter().zip((0..pieces.len()).rev()) {
                channels.push(channel_of(process));
                payloads.push(format!("{following} {piece}"));
            }
        }
        let sql =
            "SELECT pg_notify(channel, payload) FROM UNNEST($1, $2) AS pieces (channel, payload)";
        in_time(sqlx::query(sql).bind(channels).bind(payloads).execute(&mut self.0)).await.map(drop)
    }
}

fn pieces(mut text: &str) -> Vec<&str> {
    let mut pieces = Vec::new();
    while !text.is_empty() {
        let (piece, rest) = (1..=PIECE.min(text.len()))
            .rev()
            .find_map(|end| text.split_at_checked(end))
            .unwrap_or((text, ""));
        pieces.push(piece);
        text = rest;
    }
    pieces
}

impl Listener {
    /// Waits for the next whole text. A lost connection is a fault, since news is lost with it.
    pub async fn next(&mut self) -> Result<String> {
        let mut text = String::new();
        loop {
            let notification =
                self.0.try_recv().await?.context("it has closed the channel for news")?;
            let (following, piece) =
                notification.payload().split_once(' ').context("the news has no number")?;
            text.push_str(piece);
            if following == "0" {
                return Ok(text);
            }
        }
    }
}
