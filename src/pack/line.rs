//! A line of a pack as a person types it: a map code or a link, perhaps with a name.

use std::ops::Range;

use super::cells::{SEPARATORS, begins_with_error};
use super::fault::ReadFault;
use super::name::{cell, is_digit, name, without_number};
use super::playable::Pack;
use super::spotting::{Run, code_at, holds_a_mark, links, names_a_seed, words};
use super::words::Reading;
use crate::chase::{CodeError, Difficulty, MapCode, RoundId};
use crate::link::Link;
use crate::seed;

pub enum Line {
    /// It has no letter or digit, as a rule or an empty row of a spreadsheet has none.
    Blank,
    /// It begins with `#`. This is what follows.
    Remark(String),
    /// It is a remark that holds a round.
    StruckOut,
    /// Words with no round among them.
    Heading(String),
    Round(RoundId, String),
}

pub fn read(line: &str) -> Result<Line, ReadFault> {
    let line = line.trim();
    if let Some(remark) = remark(line) {
        if matches!(round_of(remark), Ok(Some(_))) || Pack::of_link(remark).is_some() {
            return Ok(Line::StruckOut);
        }
        return Ok(Line::Remark(remark.trim_start_matches('#').to_owned()));
    } else if !line.contains(char::is_alphanumeric) {
        return Ok(Line::Blank);
    }
    if let Some((head, name)) = at_name_mark(line)
        && let Some((round, words)) = round_of(head)?
    {
        // In `Puzzle #1` the mark is a part of the name.
        let name = if words.is_empty() { name.to_owned() } else { format!("{words} #{name}") };
        return Ok(Line::Round(round, name));
    }
    Ok(match round_of(line)? {
        Some((round, name)) => Line::Round(round, name),
        None => Line::Heading(cell(line)),
    })
}

/// Whether a text holds a sound round, or several.
pub fn holds_a_round(text: &str) -> bool {
    round_of(text).map_or_else(|fault| fault.cause == Reading::Several, |round| round.is_some())
}

/// Whether a `#` settles what a line is: a remark, or a round and then its name.
pub fn is_marked(line: &str) -> bool {
    let line = line.trim();
    let is_alone = |head: &str| {
        !head.contains(SEPARATORS)
            && matches!(round_of(head), Ok(Some((_, words))) if words.is_empty())
    };
    remark(line).is_some() || at_name_mark(line).is_some_and(|(head, _)| is_alone(head))
}

fn remark(line: &str) -> Option<&str> {
    // `#1` numbers a round.
    let after_mark = line.strip_prefix(['#', '＃']).filter(|rest| !rest.starts_with(is_digit));
    after_mark.or(line.strip_prefix("//")).filter(|_| !begins_with_error(line))
}

fn at_name_mark(line: &str) -> Option<(&str, &str)> {
    line.split_once(" #").or(line.split_once("\t#"))
}

/// Returns the round that a text names and the words round it, or `None` if it tries to name none.
pub fn round_of(text: &str) -> Result<Option<(RoundId, String)>, ReadFault> {
    let links = links(text);
    let words = words(text);
    let codes = (0..words.len()).filter_map(|first| code_at(text, &words[first..]));
    // A name may be joined to a link by a sign, as in `moat:https://`.
    let from_scheme = |(Range { start, end }, run): Run| {
        let scheme = text[start..end].to_ascii_lowercase().find("http").unwrap_or(0);
        (start + scheme..end, run)
    };
    let links = Vec::from_iter(links.map(from_scheme));
    let is_outside = |code: &Range<usize>| !links.iter().any(|link| link.0.contains(&code.start));
    let codes = Vec::from_iter(codes.filter(|(place, _)| is_outside(place)));

    let whole = without_number(text).parse::<MapCode>();
    let mut rounds = Vec::new();
    let is_found = |code| matches!(&codes[..], [(_, only)] if only.parse() == Ok(code));
    match whole {
        // A code that has its line to itself may be spaced in any way.
        Ok(code) if !is_found(code) => return Ok(Some((RoundId::Mapped(code), String::new()))),
        _ if !links.is_empty() => {
            let link = Link::read(&text[links[0].0.start..])?;
            let id = link.id()?.ok_or(Reading::LinkWithoutRound)?;
            // A link passes over a parameter that it does not know, and would give an easy round.
            let names_another = ["=normal", "=hard"].iter().any(|it| links[0].1.contains(it));
            if names_another && matches!(id, RoundId::Seeded(_, Difficulty::Easy)) {
                return Err(Reading::LinkMisspelt.into());
            }
            rounds.push(id);
        }
        _ if !codes.is_empty() => {}
        _ if seed::parse(text).is_ok() || names_a_seed(text, &words) => {
            return Err(Reading::BareSeed.into());
        }
        Err(CodeError::Empty | CodeError::NotACode | CodeError::Version(_)) => return Ok(None),
        Err(CodeError::TooLong) if !words.iter().any(|(_, word)| holds_a_mark(word)) => {
            return Ok(None);
        }
        whole => _ = whole?,
    }
    for (_, code) in &codes {
        rounds.push(RoundId::Mapped(code.parse()?));
    }
    if rounds.iter().any(|it| *it != rounds[0]) {
        return Err(Reading::Several.into());
    }

    let places = links.iter().chain(&codes).map(|(place, _)| place);
    let start = places.clone().map(|place| place.start).min().unwrap_or(0);
    let end = places.map(|place| place.end).max().unwrap_or(0);
    Ok(Some((rounds[0], name(&text[..start], &text[end..]))))
}
