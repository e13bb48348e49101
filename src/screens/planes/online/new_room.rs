//! The sheet that makes a room.

use crate::planes::protocol::Request;
use crate::screens::planes::options::{limit_label, next_limit};
use crate::screens::planes::prelude::*;
use crate::screens::planes::state::Planes;

pub struct NewRoomSheet;

#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    Private(bool),
    Spectators,
    Limit,
    Make,
}

impl Message for Change {
    fn pace(&self) -> Pace {
        if let Self::Private(_) | Self::Limit = self { Pace::Quick } else { Pace::Once }
    }
}

impl Screen for NewRoomSheet {
    type State = Planes;
    type Message = Change;

    fn view(&self, planes: &Planes, page: &mut Page) {
        let options = planes.online.options;
        let kind = |name, it| button(name, Change::Private(it)).chosen_if(options.private == it);
        let about = text(if options.private { Net::PrivateIs } else { Net::ListedIs });
        let spectators = if options.spectators { Phrase::On } else { Phrase::Off };
        let form = col![
            row![kind(Net::Private, true), kind(Net::Listed, false)],
            about.left().about(2.0),
            button(page.fill(Net::Spectators, &[&spectators]), Change::Spectators).told(),
            button(limit_label(page, options.limit), Change::Limit).told(),
            button(Net::Make, Change::Make).main(),
        ];
        sheet(Net::MakeRoom).body([form.gap(NEAR)]).show(page);
    }

    fn update(
        &mut self,
        Planes { online, .. }: &mut Planes,
        change: Change,
        _: &mut Effects,
    ) -> Next {
        let options = &mut online.options;
        match change {
            Change::Private(is_private) => options.private = is_private,
            Change::Spectators => options.spectators = !options.spectators,
            Change::Limit => options.limit = next_limit(options.limit).into(),
            Change::Make => {
                online.client.ask(Request::CreateRoom(*options));
                return Next::Back;
            }
        }
        Next::Stay
    }
}
