//! What every request can reach, and what both the API and a WebSocket ask of it.

use std::net::IpAddr;
use std::sync::Arc;

use hex_chase::planes::protocol::{Fault, Payload, Request};
use metrics_exporter_prometheus::PrometheusHandle;
use tokio_util::task::TaskTracker;

use super::questions;
use crate::args::Times;
use crate::jobs::{Claim, Key};
use crate::limits::Limits;
use crate::referee::Referee;
use crate::room::clean_nickname;
use crate::store::{Session, Store, Tokens, hashed};
use crate::telemetry;

#[derive(Clone)]
pub struct Services {
    /// The one that the server listens on.
    pub port: u16,
    pub store: Store,
    pub limits: Arc<Limits>,
    pub times: Times,
    pub referee: Referee,
    pub metrics: PrometheusHandle,
    pub tasks: TaskTracker,
}

impl Services {
    pub async fn add_guest(&self, client: IpAddr, typed: &str) -> Result<Key, Fault> {
        let nickname = clean_nickname(typed)?;
        self.limits.count_guest(client)?;
        let guest = self
            .referee
            .running()?
            .key(Claim::Guest(nickname.clone()))
            .await?
            .ok_or(Fault::Unavailable)?;
        metrics::counter!(telemetry::GUESTS).increment(1);
        tracing::info!(account = guest.id, nickname, "a guest has come");
        Ok(guest)
    }

    pub async fn sign_in(&self, client: IpAddr, code: &str) -> Result<Key, Fault> {
        self.limits.may_try_code(client)?;
        let key = self.referee.running()?.key(Claim::Code(code.parse()?)).await?;
        key.ok_or(Fault::WrongSignInCode).inspect_err(|_| self.limits.count_wrong_code(client))
    }

    pub async fn account(&self, token: &str) -> Result<u64, Fault> {
        match Tokens(&mut self.reader().await?).owner(&hashed(token)).await.map_err(unavailable)? {
            Some((account, false)) => Ok(account),
            Some((_, true)) => Err(Fault::Banned),
            None => Err(Fault::BadToken),
        }
    }

    pub async fn answer(&self, account: Option<u64>, question: &Request) -> Result<Payload, Fault> {
        questions::answer(&mut self.reader().await?, account, question, self.times)
            .await
            .map_err(unavailable)?
    }

    /// It does not wait for a database that is known to have failed.
    pub async fn reader(&self) -> Result<Session, Fault> {
        self.referee.running()?;
        self.store.reader().await.map_err(unavailable)
    }
}

/// The cause is for the log, and not for the client.
pub fn unavailable(fault: anyhow::Error) -> Fault {
    tracing::error!(fault = format!("{fault:#}"), "a query has failed");
    Fault::Unavailable
}
