//! Finds a room's code, or one of another length, in what a player has typed, pasted or tapped.

use linkify::{LinkFinder, LinkKind};

use super::MAX_LEN;
use super::message::unescaped;
use crate::planes::protocol::{Code, RoomCode};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomFault {
    /// It has no digits of the right number that belong together.
    NoCode,
    Several,
}

/// A link's parameter for a room's seat, and the one for watching there.
const SEAT: &str = "room=";
const WATCH: &str = "watch=";

/// The part of a link that leads to a room.
pub fn parameter(code: RoomCode, watches: bool) -> String {
    format!("{}{code}", if watches { WATCH } else { SEAT })
}

/// What the menu of Planes needs of a link that names a room, even by a bad code.
pub fn detail(link: &str) -> Option<String> {
    Some(
        of_link(link)?
            .map_or_else(|_| SEAT.to_owned(), |code| parameter(code, is_for_watching(link))),
    )
}

/// Whether a text has a link for watching. It then takes no seat, whatever else it has.
pub fn is_for_watching(text: &str) -> bool {
    pieces(&plain_link(text)).any(|piece| piece.starts_with(WATCH))
}

/// The room that a link names. None if it has no such parameter.
pub fn of_link(text: &str) -> Option<Result<RoomCode, RoomFault>> {
    let link = plain_link(text);
    let values = pieces(&link).filter_map(|it| it.strip_prefix(SEAT).or(it.strip_prefix(WATCH)));
    // A message may go on after the link, and have numbers of its own.
    let first = |value: &str| {
        numbers(value).first().filter(|_| value.starts_with(is_digit)).map(|it| codes_in(it))
    };
    let found = Vec::from_iter(values.map(|value| first(value.trim_start()).unwrap_or_default()));
    (!found.is_empty()).then(|| only(found.concat()))
}

/// Takes the digits alone or in groups, in either width, a link, or a message that holds any of those.
pub fn find(text: &str) -> Result<RoomCode, RoomFault> {
    of_link(text).unwrap_or_else(|| in_words(text))
}

/// The same outside any link, for a code of any kind.
pub fn in_words<const DIGITS: usize>(text: &str) -> Result<Code<DIGITS>, RoomFault> {
    let plain = plain(text);
    let spans = LinkFinder::new().kinds(&[LinkKind::Url]).spans(&plain);
    let words = spans.filter(|span| span.kind().is_none());
    only(words.flat_map(|span| numbers(span.as_str())).flat_map(|it| codes_in(&it)).collect())
}

fn plain(text: &str) -> String {
    unescaped(&String::from_iter(text.chars().take(MAX_LEN)))
}

fn plain_link(text: &str) -> String {
    plain(text).to_ascii_lowercase().replace("&amp;", "&")
}

fn pieces(link: &str) -> impl Iterator<Item = &str> {
    link.split(['?', '&']).map(str::trim_start)
}

fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}

/// Each number of a text, as its groups of digits.
fn numbers(text: &str) -> Vec<Vec<&str>> {
    let runs =
        text.split(|c| !is_digit(c) && !matches!(c, ' ' | '\t' | '-' | '.' | ',' | '_' | '·'));
    let groups =
        runs.map(|run| Vec::from_iter(run.split(|c| !is_digit(c)).filter(|it| !it.is_empty())));
    groups.filter(|groups| !groups.is_empty()).collect()
}

fn codes_in<const DIGITS: usize>(groups: &[&str]) -> Vec<Code<DIGITS>> {
    let whole = Vec::from_iter(groups.iter().filter_map(|group| group.parse().ok()));
    // A short number beside `482 913`, such as an hour, is not part of it. A telephone number has more.
    let long = Vec::from_iter(groups.iter().copied().filter(|group| group.len() >= 3));
    let threes = groups.windows(DIGITS / 3).filter(|&run| run == long).map(|run| run.concat());
    let joined = std::iter::once(groups.concat()).chain(threes);
    if whole.is_empty() { joined.filter_map(|it| it.parse().ok()).collect() } else { whole }
}

fn only<T: Copy + PartialEq>(codes: Vec<T>) -> Result<T, RoomFault> {
    let &first = codes.first().ok_or(RoomFault::NoCode)?;
    if codes.iter().all(|&code| code == first) { Ok(first) } else { Err(RoomFault::Several) }
}
