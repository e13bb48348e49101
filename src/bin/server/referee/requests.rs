//! What each request does. Every check comes before the first write, so a refusal changes nothing.

use std::ops::RangeInclusive;

use hex_chase::planes::protocol::{
    ChatLine, Envelope, Fault, MAX_CHAT, Payload, Reason, Reply, Request, RoomCode, RoomOptions,
    Seat, Status,
};
use hex_chase::planes::{Cell, Layout, Plane, Side};
use hex_chase::text;

use super::batch::Batch;
use super::hub::Who;
use super::job::Job;
use crate::random;
use crate::refused::Refused;
use crate::room::{Account, Room};

/// The seconds for a move that a room may have, besides 0.
const LIMITS: RangeInclusive<u32> = 5..=600;
const MOST_WATCHERS: u32 = 50;
/// An account may say so many lines in a room within so many milliseconds.
const CHAT_LINES: u64 = 5;
const CHAT_WINDOW: u64 = 10_000;
/// How many random codes are tried for a new room.
const TRIES: usize = 20;

enum Failure {
    Refused(Refused),
    Database(anyhow::Error),
}

type Done<T = ()> = Result<T, Failure>;

impl Batch<'_> {
    pub async fn take(&mut self, job: Job) -> anyhow::Result<()> {
        match job {
            Job::Arrive(connection, caller, id) => {
                let who = self.hub.add(connection, caller);
                self.arrive(who, id).await
            }
            Job::Request(connection, envelope) => {
                let Some(who) = self.hub.who(connection) else { return Ok(()) };
                let (mark, id) = (self.hub.mark(), envelope.id.clone());
                let reply = match self.answer_once(&who, envelope).await {
                    Ok(payload) => Reply::Ok { id, payload: payload.into() },
                    Err(Failure::Refused(refused)) => refused.reply(Some(id)),
                    Err(Failure::Database(fault)) => return Err(fault),
                };
                self.hub.tell_first(mark, connection, &reply);
                Ok(())
            }
            Job::Depart(connection) => {
                let Some(who) = self.hub.who(connection) else { return Ok(()) };
                self.depart(who).await
            }
        }
    }

    async fn answer_once(&mut self, who: &Who, envelope: Envelope) -> Done<Payload> {
        let (Envelope { id, match_id, request }, account) = (envelope, who.account.id);
        let is_change = request.is_change();
        if is_change && self.change.is_made(account, &id).await? {
            return Ok(Payload::default());
        }
        if is_change {
            self.limits.count_change(who.address)?;
        }
        let own = self.change.room_of(account).await?;
        if own.as_ref().zip(match_id).is_some_and(|(room, meant)| room.match_id() != meant) {
            return Err(Fault::Stale.into());
        }
        match request {
            Request::LastMatch => return self.last_match(account).await,
            Request::Rename { nickname } => self.rename(account, own, &nickname).await?,
            Request::CreateRoom(options) => self.create(who, own, options).await?,
            Request::JoinRoom { code, watch, leave } => {
                let code = code.parse()?;
                check_free(
                    own.as_ref().filter(|room| leave != Some(true) || !room.has_free_seat()),
                )?;
                self.join(who, own, code, watch == Some(true)).await?
            }
            Request::Chat { text } => self.chat(who, own, &text).await?,
            Request::LeaveRoom if who.watching.is_some() => self.stop_watching(who).await?,
            _ if who.watching.is_some() => return Err(Fault::NotSeated.into()),
            request => self.play(who, own.ok_or(Fault::NotInRoom)?, request).await?,
        }
        if is_change {
            self.change.note_made(account, &id).await?;
        }
        Ok(Payload::default())
    }

    async fn play(&mut self, who: &Who, mut room: Room, request: Request) -> Done {
        let (side, now) = (room.side_of(who.account.id).ok_or(Fault::NotInRoom)?, self.now);
        let before = (room.turn_id(), room.status());
        match request {
            Request::PrepareAttack { cell: name } => {
                return self.aim(who, &room, side, cell(&name)?);
            }
            Request::LeaveRoom => return self.leave(who.account.id, room).await,
            Request::PlacePlane { planes } => room.place(side, layout(&planes)?, now)?,
            Request::AttackPosition { cell: name, after } => {
                room.fire(side, cell(&name)?, after, now)?
            }
            Request::Resign => room.give_up(side, Reason::Resigned, now)?,
            Request::ClaimWin => room.claim_win(side, now)?,
            Request::Rematch => room.ask_rematch(side, now)?,
            _ => return Err(Fault::UnknownType.into()),
        }
        if (room.turn_id(), room.status()) == before {
            Ok(self.publish_stir(&mut room, who.account.id).await?)
        } else {
            Ok(self.publish(&mut room).await?)
        }
    }

    fn aim(&mut self, who: &Who, room: &Room, side: Side, cell: Cell) -> Done {
        room.check_aim(side, cell)?;
        self.hub.set_aim(room, cell);
        let mut others = self.hub.in_room(room);
        others.retain(|&connection| connection != who.connection);
        self.hub.tell(others, || Reply::PrepareAttack { seat: Seat(side), cell });
        Ok(())
    }

    async fn create(&mut self, who: &Who, own: Option<Room>, options: RoomOptions) -> Done {
        if options.limit != 0 && !LIMITS.contains(&options.limit) {
            return Err(Fault::BadLimit.into());
        }
        check_free(own.as_ref())?;
        for _ in 0..TRIES {
            let code = RoomCode::of_random(random::number() as u32);
            if self.change.room(code).await?.is_none() {
                self.leave_all(who, own).await?;
                *self.rooms += 1;
                self.publish(&mut Room::new(code, options, &who.account)).await?;
                return Ok(self.change.take_seat(who.account.id, code).await?);
            }
        }
        Err(Fault::ServerFull.into())
    }

    async fn join(&mut self, who: &Who, own: Option<Room>, code: RoomCode, watches: bool) -> Done {
        self.limits.may_try_code(who.address)?;
        let Some(room) = self.change.room(code).await? else {
            self.limits.count_wrong_code(who.address);
            return Err(Fault::NoSuchRoom.into());
        };
        match watches {
            _ if room.side_of(who.account.id).is_some() => return Err(Fault::AlreadyInRoom.into()),
            false if !room.has_free_seat() => return Err(Fault::RoomFull.into()),
            true if !room.options.spectators => return Err(Fault::NoSpectators.into()),
            true if room.watchers >= MOST_WATCHERS => return Err(Fault::TooManySpectators.into()),
            true if own.is_none() => self.stop_watching(who).await?,
            _ => self.leave_all(who, own).await?,
        }
        // He may have been watching this very room.
        let mut room = self.change.room(code).await?.unwrap_or(room);
        if watches {
            room.watchers += 1;
            self.hub.set_watching(who.connection, Some(code));
        } else {
            room.join(&who.account, self.now);
            self.change.take_seat(who.account.id, code).await?;
        }
        self.publish_stir(&mut room, who.account.id).await?;
        self.show_aim(&room, who.connection);
        Ok(())
    }

    /// An account has one seat, and while it has that none of its connections watches.
    async fn leave_all(&mut self, who: &Who, own: Option<Room>) -> Done {
        for connection in self.hub.of_account(who.account.id) {
            if let Some(tab) = self.hub.who(connection) {
                self.stop_watching(&tab).await?;
            }
        }
        if let Some(room) = own { self.leave(who.account.id, room).await } else { Ok(()) }
    }

    async fn leave(&mut self, account: u64, mut room: Room) -> Done {
        let side = room.side_of(account).ok_or(Fault::NotInRoom)?;
        if room.status() == Status::InGame {
            room.give_up(side, Reason::Left, self.now)?;
            self.publish(&mut room).await?;
        }
        room.leave(side, self.now);
        self.change.free_seat(account).await?;
        self.publish_stir(&mut room, account).await?;
        self.hub.tell(self.hub.of_account(account), || Reply::RoomLeft { code: room.code });
        Ok(())
    }

    async fn chat(&mut self, who: &Who, own: Option<Room>, typed: &str) -> Done {
        let text = text::name(typed, MAX_CHAT).filter(|it| !it.is_empty()).ok_or(Fault::BadChat)?;
        let room = if let Some(code) = who.watching { self.change.room(code).await? } else { own };
        let room = room.ok_or(Fault::NotInRoom)?;
        if self
            .change
            .lines_since(room.code, who.account.id, self.now.at.saturating_sub(CHAT_WINDOW))
            .await?
            >= CHAT_LINES
        {
            return Err(Fault::ChatTooFast.into());
        }
        let line =
            ChatLine { account: who.account.id, nickname: who.account.nickname.clone(), text };
        self.change.add_chat(room.code, &line, self.now.at, CHAT_WINDOW).await?;
        self.hub.tell(self.hub.in_room(&room), || Reply::Chat(line));
        Ok(())
    }

    async fn rename(&mut self, id: u64, own: Option<Room>, typed: &str) -> Done {
        let account = Account { id, nickname: Account::nickname(typed)? };
        self.change.rename(&account).await?;
        self.hub.rename(&account);
        if let Some(mut room) = own {
            room.rename(&account);
            self.publish_stir(&mut room, id).await?;
        }
        Ok(())
    }

    async fn last_match(&mut self, account: u64) -> Done<Payload> {
        let room = self.change.last_match(account).await?;
        let state = room.map(|room| room.state(room.side_of(account), self.now));
        Ok(Payload { state, ..Payload::default() })
    }
}

/// A finished match need not be left by a request of its own.
fn check_free(own: Option<&Room>) -> Result<(), Fault> {
    if own.is_some_and(|room| room.status() != Status::Finished) {
        Err(Fault::AlreadyInRoom)
    } else {
        Ok(())
    }
}

fn cell(name: &str) -> Result<Cell, Refused> {
    name.parse().map_err(|cause| Refused::because(Fault::BadCell, cause))
}

fn layout(names: &[String]) -> Result<Layout, Refused> {
    let planes: Result<Vec<Plane>, _> = names.iter().map(|name| name.parse()).collect();
    let layout = planes.and_then(|planes| Layout::new(&planes));
    layout.map_err(|cause| Refused::because(Fault::BadLayout, cause))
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
