//! What a job works with: how it locks a room, stores it, and notes what is to be told.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;

use anyhow::Result;
use hex_chase::planes::protocol::{Fault, Reply, RoomCode, Status};
use serde::Serialize;

use super::ending::{Ended, conclude};
use crate::args::Times;
use crate::limits::Limits;
use crate::news::{Bulletin, News, RoomNews, Show};
use crate::refused::Refused;
use crate::room::{Address, Now, Room};
use crate::store::{Connections, Damage, Invitations, Rooms, Seats, Session};

/// What the operator has set.
pub struct Rules {
    pub limits: Arc<Limits>,
    pub times: Times,
    pub has_page: bool,
    /// The most connections to PostgreSQL for changes.
    pub writers: usize,
}

/// A connection that has said `HELLO`.
#[derive(Clone)]
pub struct Who {
    pub address: Address,
    pub account: u64,
    pub token_sha256: Arc<str>,
    pub ip: IpAddr,
}

/// An account, and a new token for it.
#[derive(Serialize)]
pub struct Key {
    pub id: u64,
    pub token: String,
}

/// Every check of a request comes before its first write, so a refusal changes nothing.
pub enum Failure {
    Refused(Refused),
    Database(anyhow::Error),
}

pub type Done<T = ()> = Result<T, Failure>;

pub struct Transaction<'a> {
    pub db: &'a mut Session,
    pub rules: &'a Rules,
    pub process: u64,
    pub now: Now,
    pub outcome: Outcome,
    /// Whether the job has been tried before, and so is not counted against a limit again.
    pub is_retry: bool,
    /// For each locked room, the processes that have someone in its stored revision.
    processes: HashMap<RoomCode, Vec<u64>>,
}

/// What waits for the commit.
pub struct Outcome {
    pub news: Bulletin,
    /// What an operator has left for this process, with `None` for what cannot be read.
    pub mail: Vec<Option<Bulletin>>,
    pub key: Option<Key>,
    pub ended: Vec<Ended>,
    /// Whether the last of a deleted account has gone.
    pub has_erased: bool,
}

impl<'a> Transaction<'a> {
    pub fn new(db: &'a mut Session, rules: &'a Rules, process: u64, now: Now) -> Self {
        let outcome = Outcome {
            news: Bulletin::at(now.at),
            mail: Vec::new(),
            key: None,
            ended: Vec::new(),
            has_erased: false,
        };
        Self { db, rules, process, now, outcome, is_retry: false, processes: HashMap::new() }
    }

    /// Locks a room and reads it. One that cannot be read is closed.
    pub async fn room(&mut self, code: impl ToString) -> Result<Option<Room>> {
        let code = code.to_string();
        match Rooms(self.db).lock(&code).await? {
            Some(Ok(room)) => {
                self.processes.insert(room.code, room.processes());
                Ok(Some(room))
            }
            Some(Err(damage)) => self.lose_room(&damage).await.map(|()| None),
            None => Ok(None),
        }
    }

    /// The same for the room in which a locked account has a seat.
    pub async fn room_of(&mut self, account: u64) -> Result<Option<Room>> {
        let seat = Seats(self.db).room_of(account).await?;
        self.room_at_seat(account, seat).await
    }

    /// The same where its seat has been read already.
    pub async fn room_at_seat(
        &mut self,
        account: u64,
        seat: Option<RoomCode>,
    ) -> Result<Option<Room>> {
        let Some(code) = seat else { return Ok(None) };
        let Some(room) = self.room(code).await? else { return Ok(None) };
        if room.side_of(account).is_some() {
            return Ok(Some(room));
        }
        // The host may have removed him while this waited for the room.
        if Seats(self.db).room_of(account).await?.is_some() {
            self.lose_room(&Damage::to_room(&room, "it lacks a player who has a seat in it")?)
                .await?;
        }
        Ok(None)
    }

    /// Stores a new or a locked room under its next revision, with all that follows if its match has ended.
    pub async fn save(&mut self, room: &mut Room, show: Show) -> Result<()> {
        let follows = room.revision();
        let is_new = !self.processes.contains_key(&room.code);
        room.count_change(!matches!(show, Show::Newcomers));
        if room.take_ending() {
            self.outcome.ended.extend(conclude(self.db, room).await?);
        }
        self.announce_room(room, follows, show);
        if room.status() == Status::Abandoned {
            self.remove_room(&room.code.to_string()).await
        } else if is_new {
            Rooms(self.db).add(room, self.now.times).await
        } else {
            Rooms(self.db).save(room, self.now.times).await
        }
    }

    /// Makes all further news wait until its process has told a locked room as it now is.
    pub fn await_room(&mut self, room: &Room) {
        self.announce_room(room, room.revision(), Show::Newcomers);
    }

    pub fn announce(&mut self, news: News) {
        self.outcome.news.items.push(news);
    }

    /// On all its connections.
    pub async fn tell(&mut self, account: u64, reply: &Reply) -> Result<()> {
        let connections = Connections(self.db).of_account(account).await?;
        self.announce(News::tell(connections.iter().map(|it| it.address).collect(), reply));
        Ok(())
    }

    /// For a room whose seat is no longer free.
    pub async fn withdraw_invitations(&mut self, code: &str) -> Result<()> {
        for account in Invitations(self.db).remove_to_room(code).await? {
            self.tell(account, &Reply::FriendsChanged).await?;
        }
        Ok(())
    }

    fn announce_room(&mut self, room: &Room, follows: u64, show: Show) {
        let processes_before =
            self.processes.insert(room.code, room.processes()).unwrap_or_default();
        self.announce(News::Room(
            RoomNews { room: room.clone(), follows, processes_before, show }.into(),
        ));
    }

    async fn lose_room(&mut self, damage: &Damage) -> Result<()> {
        let connections = Connections(self.db).in_room(&damage.key).await?;
        if let Ok(code) = damage.key.parse() {
            self.announce(News::RoomLost {
                to: connections.iter().map(|it| it.address).collect(),
                code,
            });
        }
        Rooms(self.db).set_aside(damage).await?;
        self.remove_room(&damage.key).await
    }

    async fn remove_room(&mut self, code: &str) -> Result<()> {
        self.withdraw_invitations(code).await?;
        Rooms(self.db).remove(code).await
    }
}

impl From<Refused> for Failure {
    fn from(refused: Refused) -> Self {
        Self::Refused(refused)
    }
}

impl From<Fault> for Failure {
    fn from(code: Fault) -> Self {
        Self::Refused(code.into())
    }
}

impl From<anyhow::Error> for Failure {
    fn from(fault: anyhow::Error) -> Self {
        Self::Database(fault)
    }
}
