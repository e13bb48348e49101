//! The sheet that asks before a seat is given up.

use crate::planes::online::RemoteMatch;
use crate::planes::protocol::{Request, Seat, Status};
use crate::screens::planes::prelude::*;
use crate::screens::planes::state::Planes;

pub struct LeaveSheet;

#[derive(Clone, PartialEq)]
pub struct Leave;

impl Message for Leave {}

impl Screen for LeaveSheet {
    type State = Planes;
    type Message = Leave;

    fn view(&self, planes: &Planes, page: &mut Page) {
        let sequel = text(planes.online.client.room.as_ref().map(|room| sequel(room, page))).left();
        sheet(Net::Leave).body([sequel]).buttons([button(Net::Leave, Leave).main()]).show(page);
    }

    fn update(&mut self, planes: &mut Planes, _: Leave, _: &mut Effects) -> Next {
        planes.online.client.ask(Request::LeaveRoom);
        Next::Back
    }
}

/// Tells what leaving would lead to.
fn sequel(room: &RemoteMatch, cx: &Context) -> String {
    let state = room.state();
    match state.status {
        _ if room.is_spectator() => cx.say(Net::LeavingFrees),
        Status::InGame if room.awaited_player().is_some() => cx.say(Net::LeavingIsNoLoss),
        Status::InGame => cx.say(Phrase::ResignIs),
        Status::Waiting if state.ratings.is_some() => cx.say(Net::LeavingCallsOff),
        Status::Waiting if state.seat == Some(Seat(Side::One)) => cx.say(Net::LeavingCloses),
        _ => cx.say(Net::LeavingFrees),
    }
}
