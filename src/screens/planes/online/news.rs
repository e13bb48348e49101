//! What a room has to say of its match, under the boards or on a sheet that covers them.

use super::{describe, invitation};
use crate::planes::online::RemoteMatch;
use crate::planes::protocol::TIMEOUTS;
use crate::screens::planes::cast::Cast;
use crate::screens::planes::describe::time;
use crate::screens::planes::prelude::*;
use crate::screens::planes::session::Online;
use crate::screens::planes::table::timed;
use crate::text;

/// Seconds for which a line of chat shows under the boards, and its most characters there.
const LINE_SHOWS: f64 = 6.0;
const LINE_LENGTH: usize = 44;
/// Seconds by which the wait for an absent player is counted down. A screen reader reads each step out.
const CLAIM_STEP: f64 = 10.0;

/// The most pressing thing, if any comes before the table's `usual` words.
pub fn under_boards(
    online: &Online,
    room: &RemoteMatch,
    usual: &str,
    page: &mut Page,
) -> Option<Notice> {
    describe::trouble(online, page)
        .or_else(|| absence(room, page))
        .or_else(|| latest_line(online, page))
        .or_else(|| lateness(room, page))
        .or_else(|| invitation::words(&online.client, page).filter(|_| is_free(room)))
        .or_else(|| progress(room, usual, page))
}

/// Whether the player can take up an invitation without giving up a match.
pub fn is_free(room: &RemoteMatch) -> bool {
    room.is_spectator() || room.stage() == Stage::Over
}

/// The match does not wait behind a sheet. A screen reader is told this without its seconds.
pub fn on_sheet(online: &Online, page: &mut Page) -> Text {
    let room = online.client.room.as_ref().filter(|room| room.has_both_players());
    let due = room.and_then(|room| match room.stage() {
        Stage::Aiming => Some(((page.say(General::YourTurn), GOLD), Some(room))),
        Stage::Placing => Some(((page.say(Phrase::PlacePlanes), GOLD), Some(room))),
        _ => Some((lateness(room, page)?, None)),
    });
    page.tell(due.as_ref().map(|((words, _), _)| words.clone()));
    let shown =
        due.map(|(notice, clock)| clock.map_or(notice.clone(), |it| timed(notice, it, page)));
    Text::of(shown).quiet()
}

fn absence(room: &RemoteMatch, page: &mut Page) -> Option<Notice> {
    if let Some(awaited) = room.awaited_player() {
        return Some((page.fill(Net::WaitsFor, &[&awaited.nickname]), TEXT));
    }
    let is_playing = !room.is_spectator() && !room.is_over();
    let name = &room.player(Side::Two).filter(|other| is_playing && !other.connected)?.nickname;
    let words = match room.claim_in() {
        None => page.fill(Net::Away, &[name]),
        Some(0.0) => page.fill(Net::MayClaim, &[name]),
        Some(left) => {
            let steps = (left / CLAIM_STEP).ceil();
            page.wake_at(page.now + left - (steps - 1.0) * CLAIM_STEP);
            page.fill(Net::AwayFor, &[name, &time((steps * CLAIM_STEP) as u32)])
        }
    };
    Some((words, CORAL))
}

fn latest_line(online: &Online, page: &mut Page) -> Option<Notice> {
    let (line, until) = (online.client.chat.last()?, online.client.said_at + LINE_SHOWS);
    (page.now < until && !online.hides(line)).then(|| {
        page.wake_at(until);
        (text::shortened(&describe::line(page, online, line), LINE_LENGTH), GOLD)
    })
}

/// What the server has done for the player, as his time was up. It shows until he aims.
fn lateness(room: &RemoteMatch, cx: &Context) -> Option<Notice> {
    let words = match room.timeouts() {
        _ if room.is_spectator() || room.is_over() || room.is_pointing() => return None,
        0 if room.was_placed_for() => cx.say(Net::PlacedForYou),
        0 => return None,
        count => cx.fill(Net::FiredForYou, &[&TIMEOUTS.saturating_sub(count)]),
    };
    Some((words, CORAL))
}

fn progress(room: &RemoteMatch, usual: &str, cx: &Context) -> Option<Notice> {
    let (cast, other) = (Cast::of_room(room), room.player(Side::Two)?);
    let about = |phrase, side| cx.fill(phrase, &[&cast.side(cx, side)]);
    let result = || match room.rating(Side::One) {
        Some((_, change)) => format!("{}\u{a0}· {usual}", describe::rating_change(cx, change)),
        None => usual.to_owned(),
    };
    let (words, color) = match (room.stage(), room.view().phase) {
        (Stage::Waiting, _) if room.is_spectator() => (cx.say(Net::BothPlacing), TEXT),
        (Stage::Watching(_), Phase::Turn(side)) if room.is_spectator() => {
            (about(Net::TurnOf, side), TEXT)
        }
        _ if room.is_spectator() => return None,
        (Stage::Waiting, _) => (about(Net::StillPlacing, Side::Two), TEXT),
        (Stage::Over, _) if other.left => {
            (format!("{}\u{a0}· {}", result(), about(Net::HasLeft, Side::Two)), TEXT)
        }
        (Stage::Over, _) if other.rematch => (about(Net::WantsRematch, Side::Two), GOLD),
        (Stage::Over, _) if room.player(Side::One)?.rematch => {
            (about(Net::AskedRematch, Side::Two), TEXT)
        }
        (Stage::Over, _) => (result(), TEXT),
        _ => return None,
    };
    Some((words, color))
}
