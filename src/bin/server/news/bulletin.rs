//! What one transaction has to tell. It passes between processes as JSON, so all must be of one version.

use hex_chase::planes::protocol::{Fault, Reply, RoomCode};
use serde::{Deserialize, Serialize};

use crate::room::{Address, Moment, Room};

#[derive(Serialize, Deserialize)]
pub struct Bulletin {
    pub at: Moment,
    pub items: Vec<News>,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum News {
    Room(Box<RoomNews>),
    /// A reply, as it is sent.
    Tell {
        to: Vec<Address>,
        text: String,
    },
    /// The room could not be read, and has gone.
    RoomLost {
        to: Vec<Address>,
        code: RoomCode,
    },
    /// The connection is in this room. One that believes otherwise has missed news, and is closed.
    Expect {
        to: Address,
        room: Option<RoomCode>,
    },
    Close {
        to: Address,
        cause: Fault,
    },
}

#[derive(Clone, Serialize, Deserialize)]
pub struct RoomNews {
    pub room: Room,
    /// The revision that must have been told first.
    pub follows: u64,
    /// The processes that had someone in that revision.
    pub processes_before: Vec<u64>,
    pub show: Show,
}

/// Who gets his view of the room. A connection that is new to it always does.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Show {
    Everyone,
    /// For a change that does not move the match on. Only the account that has made it is sure to be
    /// told at once.
    Paced {
        account: u64,
    },
    Newcomers,
}

impl Bulletin {
    pub fn at(at: Moment) -> Self {
        Self { at, items: Vec::new() }
    }

    /// The processes that it concerns, each once.
    pub fn processes(&self) -> Vec<u64> {
        let mut processes = Vec::from_iter(self.items.iter().flat_map(News::processes));
        processes.sort_unstable();
        processes.dedup();
        processes
    }

    pub fn part_for(&self, process: u64) -> Self {
        let items = self.items.iter().filter(|it| it.processes().contains(&process));
        Self { at: self.at, items: items.cloned().collect() }
    }

    pub fn rooms(&self) -> impl Iterator<Item = &RoomNews> {
        self.items
            .iter()
            .filter_map(|it| if let News::Room(news) = it { Some(&**news) } else { None })
    }
}

impl News {
    pub fn tell(to: Vec<Address>, reply: &Reply) -> Self {
        Self::Tell { to, text: encoded(reply) }
    }

    fn processes(&self) -> Vec<u64> {
        match self {
            Self::Room(news) => [&news.processes_before[..], &news.room.processes()].concat(),
            Self::Tell { to, .. } | Self::RoomLost { to, .. } => {
                to.iter().map(|it| it.process).collect()
            }
            Self::Expect { to, .. } | Self::Close { to, .. } => vec![to.process],
        }
    }
}

pub fn encoded(reply: &Reply) -> String {
    serde_json::to_string(reply).expect("a reply is plain data")
}
