//! One transaction's work: connections that come and go, deadlines, and telling a room of a change.

use anyhow::Result;
use hex_chase::planes::Side;
use hex_chase::planes::protocol::{Payload, Reply, Seat, Status, Welcome};

use super::hub::{Hub, Who};
use crate::limits::Limits;
use crate::room::{Now, Room};
use crate::store::Change;
use crate::telemetry;

pub struct Batch<'a> {
    pub change: Change,
    pub hub: &'a mut Hub,
    pub limits: &'a Limits,
    /// How many there are.
    pub rooms: &'a mut usize,
    pub now: Now,
    pub has_page: bool,
    pub has_changed_room: bool,
}

impl Batch<'_> {
    /// For at most so many rooms.
    pub async fn pass_time(&mut self, most: usize) -> Result<()> {
        for code in self.change.codes_due(self.now.at, most).await? {
            if let Some(mut room) = self.change.room(code).await? {
                room.pass_time(self.hub.aim(&room), self.now)?;
                self.publish(&mut room).await?;
            }
        }
        for code in self.hub.pacing.take_due() {
            self.change.room(code).await?.inspect(|room| self.show_all(room, None));
        }
        Ok(())
    }

    pub(super) async fn arrive(
        &mut self,
        Who { connection, account, .. }: Who,
        id: String,
    ) -> Result<()> {
        let room = self.change.room_of(account.id).await?;
        let code = room.as_ref().map(|room| room.code);
        let chat = if let Some(code) = code { self.change.chat(code).await? } else { Vec::new() };
        let (nickname, page) = (account.nickname, self.has_page);
        let welcome = Some(Welcome { account: account.id, nickname, room: code, chat, page });
        let payload = Box::new(Payload { welcome, ..Payload::default() });
        self.hub.tell(vec![connection], || Reply::Ok { id, payload });

        let Some(mut room) = room else { return Ok(()) };
        let side = room.side_of(account.id);
        if side.is_some_and(|side| room.set_connected(side, true, self.now)) {
            self.publish_stir(&mut room, account.id).await?;
        } else {
            self.show(&room, side, vec![connection]);
        }
        self.show_aim(&room, connection);
        Ok(())
    }

    pub(super) async fn depart(&mut self, who: Who) -> Result<()> {
        self.stop_watching(&who).await?;
        self.hub.remove(who.connection);
        if self.hub.of_account(who.account.id).is_empty()
            && let Some(mut room) = self.change.room_of(who.account.id).await?
            && let Some(side) = room.side_of(who.account.id)
            && room.set_connected(side, false, self.now)
        {
            self.publish_stir(&mut room, who.account.id).await?;
        }
        Ok(())
    }

    pub(super) async fn stop_watching(&mut self, who: &Who) -> Result<()> {
        let Some(code) = who.watching else { return Ok(()) };
        self.hub.set_watching(who.connection, None);
        self.hub.tell(vec![who.connection], || Reply::RoomLeft { code });
        if let Some(mut room) = self.change.room(code).await? {
            room.watchers = room.watchers.saturating_sub(1);
            self.publish_stir(&mut room, who.account.id).await?;
        }
        Ok(())
    }

    /// Stores a changed room under its next version, and gives everyone in it his own view.
    pub(super) async fn publish(&mut self, room: &mut Room) -> Result<()> {
        self.publish_to(room, None).await
    }

    /// The same for a change that does not move the match on. Only the account that made it is sure
    /// to be told at once.
    pub(super) async fn publish_stir(&mut self, room: &mut Room, account: u64) -> Result<()> {
        let is_for_all = room.status() == Status::Abandoned || self.hub.pacing.allows(room.code);
        self.publish_to(room, (!is_for_all).then_some(account)).await
    }

    async fn publish_to(&mut self, room: &mut Room, only: Option<u64>) -> Result<()> {
        room.version += 1;
        self.has_changed_room = true;
        self.show_all(room, only);
        if room.status() == Status::Abandoned {
            self.hub.forget_room(room.code);
            *self.rooms -= 1;
            return self.change.remove_room(room.code).await;
        }
        if room.status() == Status::Finished && self.change.add_match(room).await? {
            metrics::counter!(telemetry::MATCHES).increment(1);
            let [winner, loser] =
                [room.winner(), room.winner().map(Side::other)].map(|it| room.account(it?));
            tracing::info!(id = room.match_id(), winner, loser, "a match has ended");
        }
        self.change.save_room(room, room.due_at(self.now.times)).await
    }

    /// For one who comes in the middle of a move.
    pub(super) fn show_aim(&mut self, room: &Room, connection: u64) {
        if let Some((cell, side)) = self.hub.aim(room).zip(room.turn()) {
            self.hub.tell(vec![connection], || Reply::PrepareAttack { seat: Seat(side), cell });
        }
    }

    /// To everyone in the room, or only to one account's connections there.
    fn show_all(&mut self, room: &Room, only: Option<u64>) {
        for (side, account) in room.members().filter(|it| only.is_none_or(|only| it.1 == only)) {
            self.show(room, Some(side), self.hub.of_account(account));
        }
        let (mut watchers, own) =
            (self.hub.watchers(room.code), only.map(|it| self.hub.of_account(it)));
        watchers.retain(|connection| own.as_ref().is_none_or(|own| own.contains(connection)));
        self.show(room, None, watchers);
    }

    fn show(&mut self, room: &Room, viewer: Option<Side>, connections: Vec<u64>) {
        self.hub.tell(connections, || Reply::GameStateSync(room.state(viewer, self.now).into()));
    }
}
