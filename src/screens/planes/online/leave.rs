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
        let sequel =
            match planes.online.client.room.as_ref().map(|it| (it.state().status, it.state().seat))
            {
                Some((Status::InGame, Some(_))) => Phrase::ResignIs.text(page.language),
                Some((Status::Waiting, Some(Seat(Side::One)))) => {
                    Net::LeavingCloses.text(page.language)
                }
                _ => Net::LeavingFrees.text(page.language),
            };
        let sequel = text(sequel.into_owned()).left();
        sheet(Net::Leave).body([sequel]).buttons([button(Net::Leave, Leave).main()]).show(page);
    }

    fn update(&mut self, planes: &mut Planes, _: Leave, _: &mut Effects) -> Next {
        planes.online.client.ask(Request::LeaveRoom);
        Next::Back
    }
}
