//! A queue for each room and each account, which exists only while a job is in it.

use std::collections::HashMap;
use std::sync::Arc;

use hex_chase::planes::protocol::RoomCode;
use parking_lot::Mutex;
use tokio::sync::{Mutex as Queue, OwnedMutexGuard};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Subject {
    Room(RoomCode),
    Account(u64),
}

#[derive(Default)]
pub struct Turns(Mutex<HashMap<Subject, Arc<Queue<()>>>>);

/// The next job's turn begins when this is dropped.
pub struct Turn<'a> {
    turns: &'a Turns,
    subject: Subject,
    guard: OwnedMutexGuard<()>,
}

impl Turns {
    pub async fn wait(&self, subject: Subject) -> Turn<'_> {
        let queue = self.0.lock().entry(subject).or_default().clone();
        Turn { turns: self, subject, guard: queue.lock_owned().await }
    }
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        let mut queues = self.turns.0.lock();
        // The map holds the queue once, and this turn once more.
        if Arc::strong_count(OwnedMutexGuard::mutex(&self.guard)) == 2 {
            queues.remove(&self.subject);
        }
    }
}
