//! What every request can reach, and what both the API and a WebSocket ask of it.

use std::net::IpAddr;
use std::sync::Arc;

use hex_chase::planes::protocol::{Fault, Listing};
use metrics_exporter_prometheus::PrometheusHandle;
use tokio_util::task::TaskTracker;

use crate::limits::Limits;
use crate::referee::Desk;
use crate::room::Account;
use crate::store::{Guest, Store};
use crate::telemetry;

#[derive(Clone)]
pub struct Services {
    pub store: Store,
    pub limits: Arc<Limits>,
    pub desk: Desk,
    pub metrics: PrometheusHandle,
    pub tasks: TaskTracker,
}

impl Services {
    pub async fn add_guest(&self, client: IpAddr, typed: &str) -> Result<Guest, Fault> {
        let nickname = Account::nickname(typed)?;
        self.limits.count_guest(client)?;
        let guest = self.store.add_guest(&nickname).await.map_err(unavailable)?;
        metrics::counter!(telemetry::GUESTS).increment(1);
        tracing::info!(account = guest.id, nickname, "a guest has come");
        Ok(guest)
    }

    pub async fn account(&self, token: &str) -> Result<Account, Fault> {
        self.store.account(token).await.map_err(unavailable)?.ok_or(Fault::BadToken)
    }

    pub async fn listed_rooms(&self) -> Result<Vec<Listing>, Fault> {
        self.store.listed_rooms().await.map_err(unavailable)
    }
}

/// The cause is for the log, and not for the client.
pub fn unavailable(fault: anyhow::Error) -> Fault {
    tracing::error!(fault = format!("{fault:#}"), "a query has failed");
    Fault::Unavailable
}
