//! The connections of this process, and the room that each has last been shown.

use std::collections::HashMap;

use axum::extract::ws::Utf8Bytes;
use hex_chase::planes::protocol::{Fault, RoomCode};
use tokio::sync::mpsc;

pub enum Outgoing {
    Text(Utf8Bytes),
    Close(Fault),
}

#[derive(Default)]
pub struct Clients(HashMap<u64, Client>);

struct Client {
    /// None once it has been dropped for reading too slowly.
    outbox: Option<mpsc::Sender<Outgoing>>,
    room: Option<RoomCode>,
    /// Whether it has been sent anything. Until then the database may not know it yet.
    is_welcomed: bool,
}

impl Clients {
    pub fn add(&mut self, connection: u64, outbox: mpsc::Sender<Outgoing>) {
        self.0.insert(connection, Client { outbox: Some(outbox), room: None, is_welcomed: false });
    }

    pub fn remove(&mut self, connection: u64) {
        self.0.remove(&connection);
    }

    pub fn all(&self) -> Vec<u64> {
        self.0.keys().copied().collect()
    }

    pub fn welcomed(&self) -> impl Iterator<Item = u64> {
        self.0.iter().filter(|it| it.1.is_welcomed).map(|it| *it.0)
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn room_of(&self, connection: u64) -> Option<RoomCode> {
        self.0.get(&connection)?.room
    }

    pub fn enter(&mut self, connection: u64, code: RoomCode) {
        self.0.entry(connection).and_modify(|it| it.room = Some(code));
    }

    /// It may be in another room by now, and then stays there.
    pub fn leave(&mut self, connection: u64, code: RoomCode) {
        self.0.entry(connection).and_modify(|it| _ = it.room.take_if(|it| *it == code));
    }

    /// It never waits for a reader.
    pub fn send(&mut self, connection: u64, message: Outgoing) {
        if let Some(Client { outbox, is_welcomed, .. }) = self.0.get_mut(&connection) {
            *is_welcomed = true;
            outbox.take_if(|outbox| outbox.try_send(message).is_err());
        }
    }

    pub fn tell(&mut self, connections: impl IntoIterator<Item = u64>, text: String) {
        let text = Utf8Bytes::from(text);
        for connection in connections {
            self.send(connection, Outgoing::Text(text.clone()));
        }
    }
}
