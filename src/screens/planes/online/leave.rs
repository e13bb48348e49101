//! The sheet that asks before a seat is given up.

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
        let state = planes.online.client.room.as_ref().map(|room| room.state());
        let sequel = match state.map(|it| (it.status, it.seat, it.ratings)) {
            Some((Status::InGame, Some(_), _)) => page.say(Phrase::ResignIs),
            Some((Status::Waiting, _, Some(_))) => page.say(Net::LeavingCallsOff),
            Some((Status::Waiting, Some(Seat(Side::One)), _)) => page.say(Net::LeavingCloses),
            _ => page.say(Net::LeavingFrees),
        };
        let sequel = text(sequel).left();
        sheet(Net::Leave).body([sequel]).buttons([button(Net::Leave, Leave).main()]).show(page);
    }

    fn update(&mut self, planes: &mut Planes, _: Leave, _: &mut Effects) -> Next {
        planes.online.client.ask(Request::LeaveRoom);
        Next::Back
    }
}
