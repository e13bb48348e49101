//! The lobby while it looks for an opponent.

use super::entry::Entry;
use crate::screens::planes::describe;
use crate::screens::planes::prelude::*;
use crate::store::Record;

/// After so many seconds alone, the AI is offered.
const ALONE: f64 = 20.0;

/// The level that the player has last chosen.
pub fn stand_in(record: &Record) -> Opponent {
    Opponent::Ai(record.opponent.level().unwrap_or(Level::Advanced))
}

pub fn searching<'a>(
    since: f64,
    record: &Record,
    message: Option<Notice>,
    page: &mut Page,
) -> Node<'a> {
    let is_alone = page.now >= since + ALONE;
    page.wake_at((!is_alone).then_some(since + ALONE));
    let level = describe::opponent(stand_in(record))[0];
    let offer = is_alone.then(|| button(page.fill(Net::PlayAi, &[&level]), Entry::PlayAi));
    let usual = if is_alone {
        (page.say(Net::NobodyYet), TEXT)
    } else {
        (page.say(Net::SearchIs), TEXT_DIM)
    };
    let sight = icon(art::SIGHT, 40.0, TEAL);
    let heading = row![sight, text(Net::Searching).size(Size::Large).color(TEAL).left()];
    let about = Text::of(message.or(Some(usual))).size(Size::Small).left().about(3.0);
    col![heading, about, button(Net::StopSearch, Entry::Search(false)), ..offer].gap(NEAR).node()
}
