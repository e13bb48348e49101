//! A room that waits for its second player, as its host and a spectator see it.

use super::{describe, invitation};
use crate::planes::online::RemoteMatch;
use crate::screens::planes::prelude::*;
use crate::screens::planes::session::Online;
use crate::screens::planes::table::{Act, RoomAct};

pub fn show(online: &Online, room: &RemoteMatch, page: &mut Page) {
    let state = room.state();
    let options = state.options;
    let code = title(state.code.spaced()).size(Size::Display).color(TEXT).told();
    let kind = page.say(if options.private { Net::Private } else { Net::Listed });
    let terms =
        text(format!("{kind} · {}", describe::terms(page, options.limit, options.spectators)));
    let invited = invitation::banner(&online.client, |it| Act::Room(RoomAct::Decline(it)), page);
    // A small phone has no space for both an invitation and the advice.
    let advice = invited.is_none().then(|| text(Net::HowToInvite));
    let sheet = sheet(if room.is_spectator() { Net::Watching } else { Net::RoomCode })
        .body(invited)
        .body([col![code, terms.size(Size::Small).color(TEXT_DIM)].gap(TIGHT)]);
    let (sheet, waiting) = if room.is_spectator() {
        let host = room.player(Side::One).map(|it| it.nickname.clone());
        (sheet.body([text(Net::YouWatch)]), page.fill(Net::HostWaits, &[&host]))
    } else {
        let ways_to_invite = [
            button(Net::CopyLink, Act::Room(RoomAct::CopyInvitation)).main(),
            button(Net::InviteFriend, Next::open(FRIENDS)),
        ];
        let sheet = sheet.body(advice).buttons(ways_to_invite);
        (sheet, invitation::answers(&online.client, page))
    };
    let has_speakers =
        online.client.chat.iter().any(|it| Some(it.account) != online.client.account);
    let notice = page.notice().or(describe::trouble(online, page)).unwrap_or((waiting, TEAL));
    sheet
        .body([Text::of(Some(notice)).about(2.0)])
        .buttons(invitation::watch_link(room))
        .buttons(has_speakers.then(|| button(Social::Present, Next::open(PRESENT))))
        .buttons([button(Net::Leave, Next::open(LEAVE))])
        .show(page);
}
