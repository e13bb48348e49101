//! What a room changes on the screens of a match: the way to its chat, its news, and a few buttons.

use super::{invitation, news};
use crate::planes::online::RemoteMatch;
use crate::planes::protocol::Request;
use crate::screens::planes::arena::{Arena, has_two_boards};
use crate::screens::planes::cast::Cast;
use crate::screens::planes::prelude::*;
use crate::screens::planes::session::Online;
use crate::screens::planes::table::{Act, RoomAct, Table};
use crate::screens::settings::SETTINGS;

pub fn amend(
    arena: &mut Arena,
    online: &Online,
    room: &RemoteMatch,
    table: &Table,
    page: &mut Page,
) {
    let cast = Cast::of_room(room);
    arena.way_out = button(Common::Back, Next::Back);
    arena.corner = chat_button(if online.is_muted() { 0 } else { online.client.unread }, page);
    let is_busy = table.refusal.is_some() || room.sketch().held().is_some();
    if !is_busy && let Some(news) = news::under_boards(online, room, &arena.message.0, page) {
        arena.message = news;
    }
    if !table.is_sketching(room) {
        buttons(&mut arena.rows, online, room, page);
    }
    for side in Side::ALL.into_iter().filter(|&side| side == Side::Two || room.is_spectator()) {
        let is_here = room.player(side).is_some_and(|it| it.connected);
        let phrase = if is_here { Told::Connected } else { Told::NotConnected };
        page.tell(page.fill(phrase, &[&cast.side(page, side)]));
    }
}

/// A speech bubble, with the number of new lines in it.
fn chat_button<'a>(unread: usize, cx: &Context) -> Button<'a> {
    let bubble = canvas(move |Page { scene, .. }, area| {
        let (body, ink) =
            (area.at_most(24.0, 18.0).shifted(0.0, -1.5), if unread > 0 { GOLD } else { TEXT_DIM });
        scene.fill(body, 6.0, ink);
        scene.fill(Rect::new(body.x, body.bottom() - 8.0, 7.0, 12.0), 2.0, ink);
        if unread > 0 {
            scene.label(
                &unread.min(99).to_string(),
                body,
                Align::Centre,
                Font::bold(13.0),
                TEXT_ON_GOLD,
            );
        } else {
            for x in [-6.0, 0.0, 6.0] {
                scene.dot(body.centre() + Point::new(x, 0.0), 1.8, CONTROL);
            }
        }
    });
    let name = if unread > 0 { cx.fill(Told::Unread, &[&unread]) } else { cx.say(Net::Chat) };
    button(name, Next::open(CHAT)).face(bubble.wide(TOUCH).high(TOUCH)).key('t').in_header()
}

fn buttons(rows: &mut [Vec<Button>; 2], online: &Online, room: &RemoteMatch, cx: &Context) {
    let switch =
        || (!has_two_boards(cx)).then(|| button(Phrase::OtherBoard, Act::SwitchBoard).key('s'));
    let settings = button(General::Settings, Next::open(SETTINGS));
    // An invitation takes the place of one button, until it is answered.
    let upper_row = |usual| {
        let invited = invitation::buttons(&online.client, |it| Act::Room(RoomAct::Decline(it)));
        Vec::from_iter(switch().into_iter().chain(invited.map_or(vec![usual], Vec::from)))
    };
    match room.stage() {
        _ if room.is_spectator() => {
            let leave = button(Net::LeaveMatch, Next::open(LEAVE));
            let lower = Vec::from_iter(invitation::watch_link(room).into_iter().chain([leave]));
            *rows = [upper_row(settings), lower];
        }
        Stage::Waiting => {
            let people = button(Social::Present, Next::open(PRESENT));
            *rows = [vec![people, settings], vec![button(Net::Leave, Next::open(LEAVE))]];
        }
        Stage::Over => {
            let review =
                button(General::Review, Next::Open(format!("{REVIEW} 0 {}", room.id()).into()));
            let other = room
                .player(Side::Two)
                .map(|it| button(Net::Opponent, to_person(it.id, &it.nickname, true)));
            // One tap too many, where Fire has been all along, must not ask for a rematch.
            let upper = upper_row(rematch_button(online, room));
            *rows = [upper, Vec::from_iter(other.into_iter().chain([review.key('v')]))];
        }
        _ if room.claim_in() == Some(0.0) => {
            rows[0].pop();
            rows[0].push(
                button(Net::Claim, Act::Room(RoomAct::ClaimWin)).kind(Kind::Offered).key('w'),
            );
        }
        // Resigning would lose a match that he can leave for nothing.
        _ if room.is_running() && room.awaited_player().is_some() => {
            rows[0].pop();
            rows[0].push(button(Net::LeaveMatch, Next::open(LEAVE)));
        }
        _ => {}
    }
}

/// It offers a rematch, or takes the offer back.
fn rematch_button<'a>(online: &Online, room: &RemoteMatch) -> Button<'a> {
    let is_alone = room.player(Side::Two).is_none_or(|other| other.left);
    if !is_alone && room.player(Side::One).is_some_and(|own| own.rematch) {
        return button(Net::CancelRematch, Act::Room(RoomAct::CancelRematch));
    }
    let is_asking = online.client.connection.pending().any(|it| *it == Request::Rematch);
    button(Phrase::Rematch, Act::Rematch).main().idle_if(is_asking || is_alone).key('r')
}
