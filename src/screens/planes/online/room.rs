//! A room on the screen. Its match is played on the table of any other.

use serde::{Deserialize, Serialize};

use super::amend::amend;
use super::{describe, waiting};
use crate::planes::protocol::{Request, RoomCode, Status};
use crate::screens::planes::prelude::*;
use crate::screens::planes::state::Planes;
use crate::screens::planes::table::{self, Act, Facts, RoomAct, Table};
use crate::store::parse;

#[derive(Default)]
pub struct RoomScreen {
    table: Table,
    /// The stage that the table has followed the match to.
    stage: Option<Stage>,
    /// It waits here until the server has told of the room again.
    bookmark: Option<Bookmark>,
}

/// What only this tab knows, and a reload would lose.
#[derive(Serialize, Deserialize)]
struct Bookmark {
    code: RoomCode,
    match_id: u64,
    watches: bool,
    is_muted: bool,
    is_placing: bool,
    sketch: Vec<Plane>,
}

impl RoomScreen {
    pub fn open(Planes { online, .. }: &mut Planes, detail: &str) -> Self {
        let bookmark =
            parse::<Bookmark>(detail.as_bytes()).ok().filter(|_| online.client.room.is_none());
        if let Some(&Bookmark { code, match_id, watches, is_muted, .. }) = bookmark.as_ref() {
            (online.shown_match, online.muted_in) =
                (Some((match_id, true)), is_muted.then_some(code));
            if watches {
                online.client.join(code, true);
            }
        }
        Self { bookmark, ..Self::default() }
    }
}

impl Screen for RoomScreen {
    type State = Planes;
    type Message = Act;

    fn view(&self, planes: &Planes, page: &mut Page) {
        let online = &planes.online;
        match &online.client.room {
            None => {
                let entering = (page.say(Net::Entering), TEXT_DIM);
                let notice = describe::trouble(online, page).unwrap_or(entering);
                sheet(Phrase::Online).body([Text::of(Some(notice)).left()]).show(page);
            }
            Some(room) if !room.has_both_players() => {
                waiting::show(online, room, page);
            }
            Some(room) => {
                let facts = Facts::of_room(&self.table, room, planes.save_fault());
                table::show(&facts, page, &|arena, page| {
                    amend(arena, online, room, &self.table, page)
                });
            }
        }
    }

    fn update(
        &mut self,
        Planes { online, rng, .. }: &mut Planes,
        act: Act,
        fx: &mut Effects,
    ) -> Next {
        let Some(room) = &mut online.client.room else { return Next::Stay };
        match act {
            Act::Room(copy @ (RoomAct::CopyInvitation | RoomAct::CopyWatchLink)) => {
                let code = room.state().code;
                fx.copy(online.invitation(code, copy == RoomAct::CopyWatchLink, fx));
            }
            Act::Room(RoomAct::Decline(sender)) => online.client.decline_invitation(sender),
            Act::Rematch => online.client.ask(Request::Rematch),
            Act::Room(RoomAct::CancelRematch) => online.client.ask(Request::CancelRematch),
            Act::Room(RoomAct::ClaimWin) => online.client.ask(Request::ClaimWin),
            _ if room.is_spectator() && act != Act::SwitchBoard => {}
            _ => {
                if let Some(act) = self.table.follow_drag(room, act, fx.gesture) {
                    self.table.act(room, act, rng.next_u32(), fx);
                }
                room.point_at(self.table.aim(room));
                self.stage = Some(room.stage());
            }
        }
        Next::Stay
    }

    fn tick(&mut self, Planes { online, .. }: &mut Planes, _: f64, fx: &mut Effects) {
        let client = &mut online.client;
        let Some(room) = &mut client.room else {
            if client.connection.is_up() && !client.is_entering() {
                fx.send(Next::Back);
            }
            return;
        };
        let now = (room.state().match_id, room.stage() == Stage::Placing);
        if let Some(kept) = self.bookmark.take().filter(|it| (it.match_id, it.is_placing) == now) {
            *room.sketch_mut() = Sketch::of(&kept.sketch);
        }
        if let Some(before) = self.stage.replace(room.stage()) {
            self.table.follow(room, before, None, fx);
        }
        room.point_at(self.table.aim(room));
        describe::answer(client, fx);
    }

    fn detail(&self, Planes { online, .. }: &Planes) -> String {
        let now = online.client.room.as_ref().map(|room| Bookmark {
            code: room.state().code,
            match_id: room.state().match_id,
            watches: room.is_spectator(),
            is_muted: online.is_muted(),
            is_placing: room.stage() == Stage::Placing,
            sketch: room.sketch().settled(),
        });
        let bookmark = self.bookmark.as_ref().or(now.as_ref());
        bookmark.and_then(|it| serde_json::to_string(it).ok()).unwrap_or_default()
    }

    /// A seat is kept until its match is over.
    fn close(&mut self, Planes { online, .. }: &mut Planes, _: &Context) {
        let Some(room) = &mut online.client.room else { return };
        self.table.put_pencil_down(room);
        if room.is_spectator() || room.state().status == Status::Finished {
            online.client.ask(Request::LeaveRoom);
        }
    }
}
