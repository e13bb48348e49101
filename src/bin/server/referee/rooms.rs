//! The requests that make, enter and leave a room, and those of its match and its chat.

use std::ops::RangeInclusive;

use anyhow::Result;
use hex_chase::planes::protocol::{
    ChatLine, Fault, MAX_CHAT, Reason, Reply, Request, RoomCode, RoomOptions, Seat, Status,
};
use hex_chase::planes::{Cell, Layout, Plane, Side};
use hex_chase::text;

use super::batch::Batch;
use super::hub::Who;
use super::news::{Audience, News};
use super::requests::Done;
use crate::random;
use crate::refused::Refused;
use crate::room::Room;

/// The seconds for a move that a room may have, besides 0.
const LIMITS: RangeInclusive<u32> = 5..=600;
const MOST_WATCHERS: u32 = 50;
/// An account may say so many lines in a room within so many milliseconds.
const CHAT_LINES: usize = 5;
const CHAT_WINDOW: u64 = 10_000;
/// How many random codes are tried for a new room.
const TRIES: usize = 20;

impl Batch<'_> {
    /// `own` is the room in which the sender has a seat.
    pub(super) async fn use_room(
        &mut self,
        who: &Who,
        own: Option<Room>,
        request: Request,
    ) -> Done {
        match (request, who.watching) {
            (Request::CreateRoom(options), _) => self.create(who, own, options).await,
            (Request::JoinRoom { code, watch, leave }, _) => {
                let code = code.parse()?;
                check_free(
                    own.as_ref().filter(|room| leave != Some(true) || !room.has_free_seat()),
                )?;
                self.join(who, own, code, watch == Some(true)).await
            }
            (Request::Chat { text }, _) => self.chat(who, own, &text).await,
            (Request::LeaveRoom, Some(code)) => {
                Ok(self.stop_watching(who.connection, who.account, code).await?)
            }
            (_, Some(_)) => Err(Fault::NotSeated.into()),
            (request, None) => self.play(who, own.ok_or(Fault::NotInRoom)?, request).await,
        }
    }

    async fn play(&mut self, who: &Who, mut room: Room, request: Request) -> Done {
        let (side, now) = (room.side_of(who.account).ok_or(Fault::NotInRoom)?, self.now);
        let before = (room.turn_id(), room.status());
        match request {
            Request::PrepareAttack { cell: name } => {
                return self.aim(who, &room, side, cell(&name)?);
            }
            Request::LeaveRoom => return Ok(self.leave(who.account, room).await?),
            Request::PlacePlane { planes } => room.place(side, layout(&planes)?, now)?,
            Request::AttackPosition { cell: name, after } => {
                room.fire(side, cell(&name)?, after, now)?
            }
            Request::Resign => room.give_up(side, Reason::Resigned, now)?,
            Request::ClaimWin => room.claim_win(side, now)?,
            Request::Rematch => {
                self.check_welcome(who.account, &room).await?;
                room.ask_rematch(side, now)?
            }
            _ => return Err(Fault::UnknownType.into()),
        }
        if (room.turn_id(), room.status()) == before {
            Ok(self.publish_stir(&mut room, who.account).await?)
        } else {
            Ok(self.publish(&mut room).await?)
        }
    }

    fn aim(&mut self, who: &Who, room: &Room, side: Side, cell: Cell) -> Done {
        room.check_aim(side, cell)?;
        let (to, turn) = (Audience::of(room), room.turn_id());
        self.announce(News::Aim { to, turn, seat: Seat(side), cell, from: who.connection });
        Ok(())
    }

    async fn create(&mut self, who: &Who, own: Option<Room>, options: RoomOptions) -> Done {
        if options.limit != 0 && !LIMITS.contains(&options.limit) {
            return Err(Fault::BadLimit.into());
        }
        check_free(own.as_ref())?;
        let (code, host) =
            (self.free_code().await?.ok_or(Fault::ServerFull)?, self.db.person(who.account).await?);
        self.leave_all(who.account, own).await?;
        self.publish(&mut Room::new(code, options, &host)).await?;
        Ok(self.db.take_seat(who.account, code).await?)
    }

    pub(super) async fn free_code(&mut self) -> Result<Option<RoomCode>> {
        for _ in 0..TRIES {
            let code = RoomCode::of_random(random::number());
            if self.db.room(code).await?.is_none() {
                return Ok(Some(code));
            }
        }
        Ok(None)
    }

    async fn join(&mut self, who: &Who, own: Option<Room>, code: RoomCode, watches: bool) -> Done {
        self.rules.limits.may_try_code(who.address)?;
        let Some(room) = self.db.room(code).await? else {
            self.rules.limits.count_wrong_code(who.address);
            return Err(Fault::NoSuchRoom.into());
        };
        self.check_welcome(who.account, &room).await?;
        match (watches, who.watching) {
            _ if room.side_of(who.account).is_some() => return Err(Fault::AlreadyInRoom.into()),
            (false, _) if !room.has_free_seat() => return Err(Fault::RoomFull.into()),
            (true, _) if !room.options.spectators => return Err(Fault::NoSpectators.into()),
            (true, _) if room.watchers >= MOST_WATCHERS => {
                return Err(Fault::TooManySpectators.into());
            }
            (true, Some(watched)) => {
                self.stop_watching(who.connection, who.account, watched).await?
            }
            (true, None) if own.is_none() => {}
            _ => self.leave_all(who.account, own).await?,
        }
        if !watches {
            self.show_out_blocked(who.account, code).await?;
        }
        // He may have been watching this very room.
        let mut room = self.db.room(code).await?.unwrap_or(room);
        if watches {
            room.watchers += 1;
            self.db.set_watching(who.connection, Some(code)).await?;
            self.hub.set_watching(who.connection, Some(code));
        } else {
            room.join(&self.db.person(who.account).await?, self.now);
            self.db.take_seat(who.account, code).await?;
        }
        self.publish_stir(&mut room, who.account).await?;
        self.hub.show_aim(&room, who.connection);
        Ok(())
    }

    async fn check_welcome(&mut self, account: u64, room: &Room) -> Done {
        for member in Audience::of(room).players.into_iter().filter(|&it| it != account) {
            self.check_not_blocked(account, member).await?;
        }
        Ok(())
    }

    /// An account has one seat, and while it has that none of its connections watches.
    pub(super) async fn leave_all(&mut self, account: u64, own: Option<Room>) -> Result<()> {
        for tab in self.db.connections_of(account).await? {
            if let Some(code) = tab.watching {
                self.stop_watching(tab.id, account, code).await?;
            }
        }
        if let Some(room) = own { self.leave(account, room).await } else { Ok(()) }
    }

    async fn leave(&mut self, account: u64, mut room: Room) -> Result<()> {
        let Some(side) = room.side_of(account) else { return Ok(()) };
        if room.status() == Status::InGame {
            room.give_up(side, Reason::Left, self.now)?;
            self.publish(&mut room).await?;
        }
        room.leave(side, self.now);
        self.db.free_seat(account).await?;
        self.publish_stir(&mut room, account).await?;
        self.tell(account, Reply::RoomLeft { code: room.code });
        Ok(())
    }

    async fn chat(&mut self, who: &Who, own: Option<Room>, typed: &str) -> Done {
        let text = text::name(typed, MAX_CHAT).filter(|it| !it.is_empty()).ok_or(Fault::BadChat)?;
        let room = if let Some(code) = who.watching { self.db.room(code).await? } else { own };
        let (to, account) = (Audience::of(&room.ok_or(Fault::NotInRoom)?), who.account);
        if self.db.lines_of(to.code, account, self.now.at.saturating_sub(CHAT_WINDOW)).await?.len()
            >= CHAT_LINES
        {
            return Err(Fault::ChatTooFast.into());
        }
        let line = ChatLine { account, nickname: self.db.person(account).await?.nickname, text };
        self.db.add_chat(to.code, &line, self.now.at).await?;
        self.outcome.has_used_clock = true;
        let deaf = self.db.blockers(account, to.code).await?;
        self.announce(News::Chat { to, line, deaf });
        Ok(())
    }
}

/// A finished match need not be left by a request of its own.
pub fn check_free(own: Option<&Room>) -> Result<(), Fault> {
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
