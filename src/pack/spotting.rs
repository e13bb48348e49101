//! Finds what looks like a map code, a link or a seed among other words.

use std::ops::Range;

use super::name::{is_digit, without_number};
use crate::chase::{Difficulty, MapCode};
use crate::seed::plain_form;

/// These end a link, as a space does.
const ROUND_A_LINK: &str = ",;|\"'<>()[]`";

/// A place in a line, and its text in plain ASCII and lower case.
pub type Run = (Range<usize>, String);

/// Whether a text holds a link or a map code, sound or not.
pub fn tries_a_round(text: &str) -> bool {
    let words = words(text);
    links(text).next().is_some() || (0..words.len()).any(|at| code_at(text, &words[at..]).is_some())
}

/// Whether a text holds even a scrap of a code, a link, a seed or JSON.
pub fn hints_at_a_round(text: &str) -> bool {
    let words = Vec::from_iter(words(text).into_iter().map(|(_, word)| word));
    let is_mixed = |word: &&String| word.contains(is_digit) && word.contains(char::is_alphabetic);
    let mixed: usize = words.iter().filter(is_mixed).map(String::len).sum();
    let is_scrap = |word: &String| {
        let is_year = word.len() == 4 && word.starts_with("20");
        let is_seed = word.len() >= 3 && word.chars().all(is_digit) && !is_year;
        is_seed || MapCode::may_begin(word) || word.len() >= MapCode::LEN * 2 / 3
    };
    let has_sign = ["=", "{", "}", "/?", "http", "www."].iter().any(|sign| text.contains(sign));
    mixed >= MapCode::LEN / 4 || has_sign || words.iter().any(is_scrap) || tries_a_round(text)
}

pub fn links(text: &str) -> impl Iterator<Item = Run> {
    let is_in_link = |c: char| c.is_ascii_graphic() && !ROUND_A_LINK.contains(c);
    runs(text, is_in_link).filter(|(_, run)| is_link(run))
}

/// Returns the runs of Latin letters and digits.
pub fn words(text: &str) -> Vec<Run> {
    runs(text, |c| c.is_ascii_alphanumeric()).collect()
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
pub fn code_at(text: &str, words: &[Run]) -> Option<Run> {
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
pub fn names_a_seed(text: &str, words: &[Run]) -> bool {
    let is_number = |(_, word): &Run| word.parse::<u32>().is_ok();
    let is_guard = |(_, word): &Run| word.parse::<Difficulty>().is_ok();
    words.windows(2).any(|pair| pair[0].1 == "seed" && is_number(&pair[1]))
        || words.iter().any(|word| is_number(word) && word.1.len() > 4)
        || words.iter().any(is_number)
            && (words.iter().any(is_guard) || names_a_seed_in_chinese(text))
            && words.iter().all(|word| is_number(word) || is_guard(word))
}

/// Such as `种子 7` or `绕远路 7 简单`. In `1. 简单` the number is a list's.
fn names_a_seed_in_chinese(text: &str) -> bool {
    let mut words = without_number(text).split(|it: char| !it.is_alphanumeric());
    words.clone().any(|word| word.parse::<u32>().is_ok())
        && words.any(|word| word == "种子" || word.parse::<Difficulty>().is_ok())
}

/// Whether a code may begin anywhere in a word of plain ASCII.
pub fn holds_a_mark(word: &str) -> bool {
    (0..word.len()).any(|start| MapCode::may_begin(&word[start..]))
}

/// It is true of a mistyped code too, which must not pass for a title or a name.
fn may_be_code(word: &str) -> bool {
    word.len() >= MapCode::LEN * 2 / 3 && word.contains(is_digit)
        || word.len() >= MapCode::LEN / 3 && MapCode::may_begin(word)
}
