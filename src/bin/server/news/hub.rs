//! Tells this process's clients the news. It remembers each room in which it has someone, and so
//! can pass on an aim without the database.

use std::collections::{HashMap, HashSet};

use hex_chase::planes::protocol::{Fault, Reply, RoomCode, Seat, Status};
use hex_chase::planes::{Cell, Side};
use tokio::sync::{mpsc, oneshot};

use super::aims::{Aim, Aims};
use super::bulletin::{Bulletin, News, RoomNews, Show, encoded};
use super::bus::{Bus, Packet};
use super::clients::{Clients, Outgoing};
use super::order::Backlog;
use super::pacing::Pacing;
use crate::args::Times;
use crate::room::{Address, Attendee, Moment, Now, Room};

/// A bulletin this old comes from a process that was frozen, and may no longer be true.
const LATE: Moment = 3000;

pub struct Hub {
    process: u64,
    bus: Option<Bus>,
    clients: Clients,
    rooms: HashMap<RoomCode, Room>,
    aims: Aims,
    backlog: Backlog,
    pacing: Pacing,
    /// The connections that may have missed news, and are to be checked against the database.
    doubtful: HashSet<u64>,
    is_closed: bool,
}

impl Hub {
    pub fn new(process: u64, bus: Option<Bus>) -> Self {
        Self {
            process,
            bus,
            clients: Clients::default(),
            rooms: HashMap::new(),
            aims: Aims::default(),
            backlog: Backlog::default(),
            pacing: Pacing::default(),
            doubtful: HashSet::new(),
            is_closed: false,
        }
    }

    pub fn add(&mut self, connection: u64, outbox: mpsc::Sender<Outgoing>) -> Result<(), Fault> {
        if self.is_closed {
            return Err(Fault::Unavailable);
        }
        self.clients.add(connection, outbox);
        Ok(())
    }

    pub fn remove(&mut self, connection: u64) {
        self.clients.remove(connection);
    }

    pub fn tell(&mut self, connection: u64, reply: &Reply) {
        self.clients.tell([connection], encoded(reply));
    }

    /// Closes a connection, whose client will come back and send again.
    pub fn turn_away(&mut self, connection: u64) {
        self.clients.send(connection, Outgoing::Close(Fault::Unavailable));
    }

    pub fn close(&mut self) {
        self.is_closed = true;
        self.clients.all().into_iter().for_each(|it| self.turn_away(it));
    }

    /// The room that a connection has last been shown.
    pub fn room_of(&self, connection: u64) -> Option<&Room> {
        self.rooms.get(&self.clients.room_of(connection)?)
    }

    pub fn latest_aim(&self, code: RoomCode) -> Option<Aim> {
        self.aims.latest(code)
    }

    /// Whether this process has someone in a room, or knows of an aim there.
    pub fn knows(&self, code: RoomCode) -> bool {
        self.rooms.contains_key(&code) || self.aims.latest(code).is_some()
    }

    pub fn has_battle(&self) -> bool {
        self.rooms.values().any(|room| room.status() == Status::InGame)
    }

    /// It is 0 once all have gone and their rooms have closed.
    pub fn size(&self) -> usize {
        self.clients.count() + self.rooms.len() + self.aims.count()
    }

    pub fn doubt_everyone(&mut self) {
        self.doubtful.extend(self.clients.welcomed());
    }

    pub fn take_doubtful(&mut self) -> HashSet<u64> {
        std::mem::take(&mut self.doubtful)
    }

    /// Checks a client's aim, and passes it on to everyone else in its room.
    pub fn aim(&mut self, connection: u64, match_id: Option<u64>, cell: Cell) -> Result<(), Fault> {
        let room = self.room_of(connection).ok_or(Fault::NotInRoom)?;
        let attendee = room.attendee(connection).ok_or(Fault::NotInRoom)?;
        let side = room.side_of(attendee.account).ok_or(Fault::NotSeated)?;
        room.check_match(match_id)?;
        room.check_aim(side, cell)?;
        let aim = Aim {
            code: room.code,
            turn: room.turn_id(),
            seat: Seat(side),
            cell,
            from: attendee.address,
        };
        self.pass_on(aim, room.processes());
        self.take_aim(aim);
        Ok(())
    }

    /// One that has overtaken its room's state is shown with that.
    pub fn take_aim(&mut self, aim: Aim) {
        self.aims.keep(aim);
        if let Some(room) = self.rooms.get(&aim.code).filter(|room| aim.holds_in(room)) {
            let others = self.present_in(room).into_iter().filter(|it| it.address != aim.from);
            self.clients.tell(others.map(|it| it.address.connection), encoded(&aim.reply()));
        }
    }

    /// The result can be awaited until the bulletin has been told.
    pub fn take(&mut self, bulletin: Bulletin, now: Now) -> oneshot::Receiver<()> {
        if bulletin.at + LATE < now.at {
            self.doubt(&bulletin);
        }
        let told = self.backlog.add(bulletin);
        self.tell_backlog(now.times);
        told
    }

    /// Tells what has waited for long enough.
    pub fn pass_time(&mut self, now: Now) {
        while let Some(held) = self.backlog.take_overdue() {
            self.doubt(&held.bulletin);
            self.tell_bulletin(held.bulletin, now);
            self.tell_backlog(now.times);
        }
        for code in self.pacing.take_due() {
            if let Some(room) = self.rooms.get(&code).cloned() {
                self.show(&room, &self.present_in(&room), now);
            }
        }
    }

    /// Forgets the rooms whose last news has never come, such as one that was deleted by hand.
    pub fn forget_idle(&mut self) {
        let mut rooms = std::mem::take(&mut self.rooms);
        rooms.retain(|_, room| !self.present_in(room).is_empty());
        self.aims.forget_old(|code| rooms.contains_key(&code));
        self.rooms = rooms;
    }

    fn doubt(&mut self, bulletin: &Bulletin) {
        for news in bulletin.rooms() {
            let before = self.rooms.get(&news.room.code).map_or(&[][..], Room::attendees);
            let all = before.iter().chain(news.room.attendees()).map(|it| it.address);
            self.doubtful
                .extend(all.filter(|it| it.process == self.process).map(|it| it.connection));
        }
    }

    fn tell_backlog(&mut self, times: Times) {
        while let Some(held) = self.backlog.take_next(&self.rooms, self.process) {
            // A state's times are those of its change.
            let now = Now { at: held.bulletin.at, times };
            self.tell_bulletin(held.bulletin, now);
        }
    }

    fn tell_bulletin(&mut self, bulletin: Bulletin, now: Now) {
        for news in bulletin.items {
            match news {
                News::Room(news) => self.tell_room(*news, now),
                News::Tell { to, text } => self.clients.tell(self.own(&to), text),
                News::RoomLost { to, code } => {
                    let connections = self.own(&to);
                    connections.iter().for_each(|&it| self.clients.leave(it, code));
                    self.clients
                        .tell(connections, encoded(&Reply::RoomLeft { code, removed: false }));
                    self.rooms.remove(&code);
                    self.aims.forget(code);
                }
                News::Expect { to, room } => {
                    if self.clients.room_of(to.connection) != room {
                        self.turn_away(to.connection);
                    }
                }
                News::Close { to, cause } => {
                    self.clients.send(to.connection, Outgoing::Close(cause))
                }
            }
        }
    }

    fn tell_room(
        &mut self,
        RoomNews { room, follows, processes_before, show }: RoomNews,
        now: Now,
    ) {
        let code = room.code;
        if self.rooms.get(&code).is_some_and(|told| told.revision() >= room.revision()) {
            return;
        }
        let before = self.rooms.remove(&code);
        let newcomers = self.change_attendees(before.as_ref(), &room);
        let is_abandoned = room.status() == Status::Abandoned;
        let has_gap = before.as_ref().is_some_and(|before| before.revision() != follows);
        let mut viewers = self.present_in(&room);
        match show {
            _ if is_abandoned || has_gap => {}
            Show::Everyone => {}
            Show::Paced { .. } if self.pacing.allows(code) => {}
            Show::Paced { account } => {
                viewers.retain(|it| it.account == account || newcomers.contains(it))
            }
            Show::Newcomers => viewers.retain(|it| newcomers.contains(it)),
        }
        self.show(&room, &viewers, now);

        let aim = self.aims.latest(code).filter(|aim| aim.holds_in(&room));
        if let Some(aim) = aim {
            let is_known = before.is_some_and(|before| aim.holds_in(&before));
            let unaware = if is_known { newcomers } else { viewers };
            self.clients
                .tell(unaware.iter().map(|it| it.address.connection), encoded(&aim.reply()));
            if aim.from.process == self.process {
                let mut new_processes = room.processes();
                new_processes.retain(|it| !processes_before.contains(it));
                self.pass_on(aim, new_processes);
            }
        }

        if is_abandoned {
            room.attendees().iter().for_each(|it| self.clients.leave(it.address.connection, code));
        }
        if !is_abandoned && room.processes().contains(&self.process) {
            self.rooms.insert(code, room);
        } else if aim.is_none() {
            self.aims.forget(code);
        }
    }

    /// Notes who has come and who has gone, and returns the first.
    fn change_attendees(&mut self, before: Option<&Room>, room: &Room) -> Vec<Attendee> {
        let before = before.map_or(&[][..], Room::attendees);
        for gone in before.iter().filter(|it| !room.attendees().contains(it)) {
            self.clients.leave(gone.address.connection, room.code);
        }
        let is_new = |it: &Attendee| it.address.process == self.process && !before.contains(it);
        let newcomers = Vec::from_iter(room.attendees().iter().copied().filter(is_new));
        newcomers.iter().for_each(|it| self.clients.enter(it.address.connection, room.code));
        newcomers
    }

    /// Gives each his own view.
    fn show(&mut self, room: &Room, viewers: &[Attendee], now: Now) {
        for side in [Some(Side::One), Some(Side::Two), None] {
            let alike = viewers.iter().filter(|it| room.side_of(it.account) == side);
            let connections = Vec::from_iter(alike.map(|it| it.address.connection));
            if !connections.is_empty() {
                self.clients.tell(
                    connections,
                    encoded(&Reply::GameStateSync(room.state(side, now).into())),
                );
            }
        }
    }

    fn pass_on(&self, aim: Aim, processes: Vec<u64>) {
        let Some(bus) = &self.bus else { return };
        for process in processes.into_iter().filter(|&it| it != self.process) {
            drop(bus.send(process, &Packet::Aim(aim)));
        }
    }

    /// This process's attendees of a room, but for any who have since been shown another.
    fn present_in(&self, room: &Room) -> Vec<Attendee> {
        let is_present =
            |it: &Attendee| self.clients.room_of(it.address.connection) == Some(room.code);
        room.attendees().iter().copied().filter(is_present).collect()
    }

    fn own(&self, addresses: &[Address]) -> Vec<u64> {
        addresses.iter().filter(|it| it.process == self.process).map(|it| it.connection).collect()
    }
}
