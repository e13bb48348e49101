//! Holds a bulletin back until the earlier news of its rooms has been told.
//!
//! A room's revisions are made in order, under its lock. But their bulletins come from several tasks
//! and processes, and so can overtake each other. News of one room never waits for that of another.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use hex_chase::planes::protocol::RoomCode;
use tokio::sync::oneshot;

use super::bulletin::Bulletin;
use crate::room::Room;

/// After so long the missing news is taken for lost, as its process may have died just after the commit.
const PATIENCE: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Backlog(Vec<Held>);

pub struct Held {
    pub bulletin: Bulletin,
    since: Instant,
    /// Dropping this wakes whoever waits until the bulletin has been told.
    _told: oneshot::Sender<()>,
}

impl Backlog {
    pub fn add(&mut self, bulletin: Bulletin) -> oneshot::Receiver<()> {
        let (sender, told) = oneshot::channel();
        self.0.push(Held { bulletin, since: Instant::now(), _told: sender });
        told
    }

    /// Removes a bulletin that may be told, given the rooms as this process has told them so far.
    pub fn take_next(&mut self, told: &HashMap<RoomCode, Room>, process: u64) -> Option<Held> {
        let place = self.0.iter().position(|it| is_next(&it.bulletin, told, process))?;
        Some(self.0.remove(place))
    }

    pub fn take_overdue(&mut self) -> Option<Held> {
        let is_overdue = self.0.first()?.since.elapsed() >= PATIENCE;
        is_overdue.then(|| self.0.remove(0))
    }
}

fn is_next(bulletin: &Bulletin, told: &HashMap<RoomCode, Room>, process: u64) -> bool {
    let mut checked = Vec::new();
    bulletin.rooms().all(|news| {
        // A room's later revisions in the same bulletin follow from its first.
        let is_later = checked.contains(&news.room.code);
        checked.push(news.room.code);
        match told.get(&news.room.code) {
            _ if is_later => true,
            Some(room) => room.revision() >= news.follows,
            None => !news.processes_before.contains(&process),
        }
    })
}
