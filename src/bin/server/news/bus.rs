//! The line between the processes on one PostgreSQL. All that waits for it goes in one exchange.

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use tokio::sync::{mpsc, oneshot, watch};

use super::aims::Aim;
use super::bulletin::Bulletin;
use crate::store::channel::{Listener, Sender};

/// After an exchange the next waits so long, so that under load each carries many packets.
const PAUSE: Duration = Duration::from_millis(3);
const MOST_AT_ONCE: usize = 1024;

#[derive(Serialize, Deserialize)]
pub enum Packet {
    Bulletin(Bulletin),
    Aim(Aim),
    /// A process sends this to itself.
    Echo(u64),
}

#[derive(Clone)]
pub struct Bus {
    process: u64,
    parcels: mpsc::UnboundedSender<Parcel>,
    echoes_sent: Arc<AtomicU64>,
    latest_echo: watch::Sender<u64>,
}

/// The end of the bus that must be [run](Self::run).
pub struct Carrier {
    bus: Bus,
    parcels: mpsc::UnboundedReceiver<Parcel>,
    sender: Sender,
    listener: Listener,
}

struct Parcel {
    to: u64,
    json: String,
    /// Dropping this wakes whoever waits until the parcel has gone.
    _sent: oneshot::Sender<()>,
}

impl Bus {
    pub fn new(process: u64, (sender, listener): (Sender, Listener)) -> (Self, Carrier) {
        let (parcels, waiting) = mpsc::unbounded_channel();
        let bus = Self {
            process,
            parcels,
            echoes_sent: Arc::default(),
            latest_echo: watch::Sender::new(0),
        };
        (bus.clone(), Carrier { bus, parcels: waiting, sender, listener })
    }

    /// It does not wait. The result can be awaited until the packet has gone, or the bus has failed.
    pub fn send(&self, to: u64, packet: &Packet) -> oneshot::Receiver<()> {
        let json = serde_json::to_string(packet).expect("a packet is plain data");
        let (sender, sent) = oneshot::channel();
        _ = self.parcels.send(Parcel { to, json, _sent: sender });
        sent
    }

    /// Waits until this process has received all that any other had sent it before this call.
    pub async fn catch_up(&self) {
        let number = self.echoes_sent.fetch_add(1, Ordering::Relaxed) + 1;
        drop(self.send(self.process, &Packet::Echo(number)));
        _ = self.latest_echo.subscribe().wait_for(|&latest| latest >= number).await;
    }
}

impl Carrier {
    /// Runs until the database fails. `receive` gets each packet, or `None` for one that cannot be read.
    pub async fn run(self, receive: impl Fn(Option<Packet>)) -> Result<Infallible> {
        tokio::select! {
            fault = send_all(self.parcels, self.sender) => fault,
            fault = receive_all(self.listener, &self.bus, receive) => fault,
        }
    }
}

async fn send_all(
    mut waiting: mpsc::UnboundedReceiver<Parcel>,
    mut sender: Sender,
) -> Result<Infallible> {
    loop {
        let mut parcels = Vec::new();
        waiting.recv_many(&mut parcels, MOST_AT_ONCE).await;
        let mut texts: HashMap<u64, String> = HashMap::new();
        for Parcel { to, json, .. } in &parcels {
            texts.entry(*to).or_default().extend([json, "\n"]);
        }
        sender.send(texts.into_iter().collect()).await.context("news cannot be sent")?;
        drop(parcels);
        tokio::time::sleep(PAUSE).await;
    }
}

async fn receive_all(
    mut listener: Listener,
    bus: &Bus,
    receive: impl Fn(Option<Packet>),
) -> Result<Infallible> {
    loop {
        for line in listener.next().await?.lines() {
            match serde_json::from_str(line).ok() {
                Some(Packet::Echo(number)) => {
                    bus.latest_echo.send_modify(|it| *it = number.max(*it))
                }
                packet => receive(packet),
            }
        }
    }
}
