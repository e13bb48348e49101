//! Who is connected to this process, what each watches, and what waits to be told to them.

use std::collections::HashMap;
use std::hash::Hash;
use std::net::IpAddr;

use axum::extract::ws::Utf8Bytes;
use hex_chase::planes::Cell;
use hex_chase::planes::protocol::{Fault, Reply, RoomCode};
use tokio::sync::mpsc;

use super::job::{Caller, Outgoing};
use super::pacing::Pacing;
use crate::room::{Account, Room};

#[derive(Default)]
pub struct Hub {
    pub pacing: Pacing,
    connections: HashMap<u64, Connection>,
    by_account: Index<u64>,
    watchers: Index<RoomCode>,
    /// The last aim in a room, and its turn.
    aims: HashMap<RoomCode, ((u64, usize), Cell)>,
    /// What may be sent once the batch is committed.
    held: Vec<(u64, Utf8Bytes)>,
}

struct Connection {
    who: Who,
    /// None once it has been dropped for reading too slowly.
    outbox: Option<mpsc::Sender<Outgoing>>,
}

/// Who a job comes from.
#[derive(Clone)]
pub struct Who {
    pub connection: u64,
    pub account: Account,
    pub address: IpAddr,
    pub watching: Option<RoomCode>,
}

/// Connections by something that they share. It keeps no empty list.
struct Index<K>(HashMap<K, Vec<u64>>);

impl Hub {
    pub fn add(&mut self, connection: u64, Caller { account, address, outbox }: Caller) -> Who {
        self.by_account.add(account.id, connection);
        let who = Who { connection, account, address, watching: None };
        self.connections.insert(connection, Connection { who: who.clone(), outbox: Some(outbox) });
        who
    }

    pub fn remove(&mut self, connection: u64) {
        self.set_watching(connection, None);
        if let Some(Connection { who, .. }) = self.connections.remove(&connection) {
            self.by_account.remove(who.account.id, connection);
        }
    }

    /// None for a connection that was closed in an outage.
    pub fn who(&self, connection: u64) -> Option<Who> {
        self.connections.get(&connection).map(|it| it.who.clone())
    }

    /// It is 0 once all have gone and their rooms have closed.
    pub fn size(&self) -> usize {
        self.connections.len() + self.by_account.0.len() + self.watchers.0.len() + self.aims.len()
    }

    pub fn of_account(&self, account: u64) -> Vec<u64> {
        self.by_account.get(account)
    }

    pub fn watchers(&self, code: RoomCode) -> Vec<u64> {
        self.watchers.get(code)
    }

    /// The players' connections, and the spectators'.
    pub fn in_room(&self, room: &Room) -> Vec<u64> {
        let players = room.members().flat_map(|(_, account)| self.of_account(account));
        players.chain(self.watchers(room.code)).collect()
    }

    pub fn set_watching(&mut self, connection: u64, code: Option<RoomCode>) {
        let Some(Connection { who, .. }) = self.connections.get_mut(&connection) else { return };
        std::mem::replace(&mut who.watching, code)
            .inspect(|&it| self.watchers.remove(it, connection));
        code.inspect(|&it| self.watchers.add(it, connection));
    }

    pub fn rename(&mut self, account: &Account) {
        for connection in self.of_account(account.id) {
            self.connections.entry(connection).and_modify(|it| it.who.account = account.clone());
        }
    }

    pub fn set_aim(&mut self, room: &Room, cell: Cell) {
        self.aims.insert(room.code, (room.turn_id(), cell));
    }

    pub fn aim(&self, room: &Room) -> Option<Cell> {
        self.aims.get(&room.code).filter(|aim| aim.0 == room.turn_id()).map(|aim| aim.1)
    }

    pub fn forget_room(&mut self, code: RoomCode) {
        self.aims.remove(&code);
        self.watchers(code).into_iter().for_each(|connection| self.set_watching(connection, None));
    }

    /// A place among what is held, for [`Self::tell_first`].
    pub fn mark(&self) -> usize {
        self.held.len()
    }

    pub fn tell(&mut self, connections: Vec<u64>, reply: impl FnOnce() -> Reply) {
        if !connections.is_empty() {
            let text = encoded(&reply());
            self.held.extend(connections.into_iter().map(|connection| (connection, text.clone())));
        }
    }

    /// The same, ahead of all that has been held since a mark.
    pub fn tell_first(&mut self, mark: usize, connection: u64, reply: &Reply) {
        self.held.insert(mark, (connection, encoded(reply)));
    }

    /// It never waits for a reader.
    pub fn deliver(&mut self) {
        for (connection, text) in self.held.drain(..) {
            if let Some(Connection { outbox, .. }) = self.connections.get_mut(&connection) {
                outbox.take_if(|outbox| outbox.try_send(Outgoing::Text(text)).is_err());
            }
        }
    }

    /// What is held is never told.
    pub fn close_all(&mut self, cause: Fault) {
        for outbox in std::mem::take(self).connections.into_values().filter_map(|it| it.outbox) {
            _ = outbox.try_send(Outgoing::Close(cause));
        }
    }
}

fn encoded(reply: &Reply) -> Utf8Bytes {
    serde_json::to_string(reply).expect("a reply is plain data").into()
}

impl<K> Default for Index<K> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<K: Eq + Hash> Index<K> {
    fn get(&self, key: K) -> Vec<u64> {
        self.0.get(&key).cloned().unwrap_or_default()
    }

    fn add(&mut self, key: K, connection: u64) {
        self.0.entry(key).or_default().push(connection);
    }

    fn remove(&mut self, key: K, connection: u64) {
        let mut others = self.0.remove(&key).unwrap_or_default();
        others.retain(|&it| it != connection);
        if !others.is_empty() {
            self.0.insert(key, others);
        }
    }
}
