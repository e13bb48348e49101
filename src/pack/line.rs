//! A line of a pack as a person types it: a map code or a link, perhaps with a name.

use std::ops::Range;

use anyhow::{Context, Result, bail, ensure};

use super::name::{cell, is_digit, name, without_number};
use crate::chase::{CodeError, Difficulty, MapCode, RoundId};
use crate::link::Link;
use crate::seed::{self, plain_form};

/// These end a link, as a space does.
const ROUND_A_LINK: &str = ",;|\"'<>()[]`";

/// A place in a line, and its text in plain ASCII and lower case.
type Run = (Range<usize>, String);

pub enum Line<'a> {
    /// It has no letter or digit, as a rule or an empty row of a spreadsheet has none.
    Blank,
    /// It begins with `#`. This is what follows, or nothing for a round that was struck out so.
    Remark(&'a str),
    /// Words with no round among them.
    Heading(String),
    Round(RoundId, String),
}

pub fn read(line: &str) -> Result<Line<'_>> {
    let line = line.trim();
    // `#1` numbers a round.
    let after_mark = line.strip_prefix(['#', '＃']).filter(|rest| !rest.starts_with(is_digit));
    if let Some(remark) = after_mark.or(line.strip_prefix("//")) {
        let is_struck_out = matches!(round_of(remark), Ok(Some(_)));
        return Ok(Line::Remark(if is_struck_out { "" } else { remark.trim_start_matches('#') }));
    } else if !line.contains(char::is_alphanumeric) {
        return Ok(Line::Blank);
    }
    if let Some((head, name)) = line.split_once(" #").or(line.split_once("\t#"))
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

/// The round that a text names, and the words round it. None where it does not try to name one.
fn round_of(text: &str) -> Result<Option<(RoundId, String)>> {
    let is_in_link = |c: char| c.is_ascii_graphic() && !ROUND_A_LINK.contains(c);
    let links = runs(text, is_in_link).filter(|(_, run)| is_link(run));
    let words = Vec::from_iter(runs(text, |c| c.is_ascii_alphanumeric()));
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
            let id = link.id()?.context("the link names no round")?;
            // A link passes over a parameter that it does not know, and would give an easy round.
            let names_another = ["=normal", "=hard"].iter().any(|it| links[0].1.contains(it));
            ensure!(
                !(names_another && matches!(id, RoundId::Seeded(_, Difficulty::Easy))),
                "the link's `difficulty` is misspelt"
            );
            rounds.push(id);
        }
        _ if !codes.is_empty() => {}
        _ if seed::parse(text).is_ok() || names_a_seed(&words) => {
            bail!("a seed needs its difficulty, in a link such as ?seed=7&difficulty=hard")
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
    ensure!(rounds.iter().all(|it| *it == rounds[0]), "there is more than one round on this line");

    let places = links.iter().chain(&codes).map(|(place, _)| place);
    let start = places.clone().map(|place| place.start).min().unwrap_or(0);
    let end = places.map(|place| place.end).max().unwrap_or(0);
    Ok(Some((rounds[0], name(&text[..start], &text[end..]))))
}

/// Each run of characters of a kind.
fn runs(text: &str, is_in: impl Fn(char) -> bool) -> impl Iterator<Item = Run> {
    let mut found: Vec<Run> = Vec::new();
    for (at, typed) in text.char_indices() {
        let (end, plain) = (at + typed.len_utf8(), plain_form(typed));
        match found.last_mut().filter(|run| run.0.end == at) {
            _ if !plain.is_none_or(&is_in) => {}
            Some((place, run)) => {
                place.end = end;
                run.extend(plain);
            }
            None => found.push((at..end, String::from_iter(plain))),
        }
    }
    found.into_iter().map(|(place, run)| (place, run.to_ascii_lowercase()))
}

fn is_link(run: &str) -> bool {
    // A link that was copied out of HTML falls apart at each `&amp;`.
    ["://", "seed=", "map=", "difficulty=", "moves=", "lang="].iter().any(|mark| run.contains(mark))
}

/// The code that begins with the first of some words. It may be typed in groups.
fn code_at(text: &str, words: &[Run]) -> Option<Run> {
    let (mut place, mut code) = words[0].clone();
    let (group, mut is_even) = (code.len(), true);
    for (next, word) in &words[1..] {
        let is_joined = text[place.end..next.start].chars().count() == 1;
        if !MapCode::may_begin(&code) || !is_joined || code.len() + word.len() > MapCode::LEN {
            break;
        }
        is_even &= word.len() <= group;
        (place.end, code) = (next.end, code + word);
    }
    let is_in_groups = is_even && code.len() >= MapCode::LEN * 2 / 3;
    match is_in_groups || code.parse::<MapCode>().is_ok() {
        true => Some((place, code)),
        false => Some(words[0].clone()).filter(|(_, word)| may_be_code(word)),
    }
}

/// Such as `seed 7`, `7 hard` or `Moat 482913`, which must not pass for a title.
fn names_a_seed(words: &[Run]) -> bool {
    let is_number = |(_, word): &Run| word.parse::<u32>().is_ok();
    let is_guard = |(_, word): &Run| word.parse::<Difficulty>().is_ok();
    words.windows(2).any(|pair| pair[0].1 == "seed" && is_number(&pair[1]))
        || words.iter().any(|word| is_number(word) && word.1.len() > 4)
        || words.iter().any(is_number)
            && words.iter().any(is_guard)
            && words.iter().all(|word| is_number(word) || is_guard(word))
}

/// Whether a code may begin anywhere in a word of plain ASCII.
fn holds_a_mark(word: &str) -> bool {
    (0..word.len()).any(|start| MapCode::may_begin(&word[start..]))
}

/// It is true of a mistyped code too, which must not pass for a title or a name.
fn may_be_code(word: &str) -> bool {
    word.len() >= MapCode::LEN * 2 / 3 && word.contains(is_digit)
        || word.len() >= MapCode::LEN / 3 && MapCode::may_begin(word)
}
