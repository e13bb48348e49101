//! A room that waits for its second player.

use super::{describe, invitation};
use crate::planes::protocol::RoomState;
use crate::screens::planes::prelude::*;
use crate::screens::planes::session::Online;
use crate::screens::planes::table::{Act, RoomAct};

pub fn show(online: &Online, state: &RoomState, page: &mut Page) {
    let options = state.options;
    let code = title(state.code.spaced()).size(Size::Display).color(TEXT).told();
    let kind = page.say(if options.private { Net::Private } else { Net::Listed });
    let terms =
        text(format!("{kind} · {}", describe::terms(page, options.limit, options.spectators)));
    let waiting = (invitation::answers(&online.client, page), TEAL);
    let notice = page.notice().or(describe::trouble(online, page)).unwrap_or(waiting);
    let invited = invitation::banner(&online.client, |it| Act::Room(RoomAct::Decline(it)), page);
    sheet(Net::RoomCode)
        .body(invited)
        .body([
            col![code, terms.size(Size::Small).color(TEXT_DIM)].gap(TIGHT).node(),
            text(Net::HowToInvite).node(),
        ])
        .body([Text::of(Some(notice)).about(2.0)])
        .buttons([
            button(Net::CopyLink, Act::Room(RoomAct::CopyInvitation)).main(),
            button(Net::InviteFriend, Next::open(FRIENDS)),
            button(Net::Leave, Next::open(LEAVE)),
        ])
        .show(page);
}
