//! Where the last value of a link ends, and the message round the link goes on.

use super::{Game, looks_like_a_code};
use crate::chase::{Difficulty, MapCode};
use crate::hex::Direction;
use crate::language::Language;
use crate::seed::SEPARATORS;

/// No difficulty, language or game has a longer name, in bytes.
const LONGEST_NAME: usize = 20;

/// A parameter's value and what follows it. None where its end is in doubt: then all of the text is
/// the value, and is judged as such.
pub fn split<'a>(name: &str, text: &'a str) -> Option<(&'a str, &'a str)> {
    let value = text.trim_start();
    let end = match name {
        "seed" => end_of_seed(value),
        "map" => end_of_code(value),
        "moves" => end_of_moves(value),
        _ => end_of_name(name, value),
    };
    end.map(|end| value.split_at(end))
}

/// Whether a link that ends in this value has lost its end.
pub fn is_cut(name: &str, text: &str) -> bool {
    if let Some((_, rest)) = split(name, text) {
        return starts_with_ellipsis(rest);
    }
    let names: &[&str] = match name {
        "difficulty" => &["easy", "normal", "hard"],
        "lang" => &["zh", "en"],
        "game" => &["chase", "planes"],
        _ => &[],
    };
    let is_missing = text.starts_with(char::is_whitespace) || !text.contains(char::is_alphanumeric);
    let (word, rest) = first_word(text);
    let is_part = is_cut_from(text, names) && end_of_name(name, word).is_none();
    (is_missing && !names.is_empty()) || is_part || starts_with_ellipsis(rest)
}

/// Whether the text's first word is the beginning of one of the names, or all of one.
pub fn is_cut_from(text: &str, names: &[&str]) -> bool {
    let (word, rest) = first_word(text);
    let begins =
        |name: &&str| name.get(..word.len()).is_some_and(|it| it.eq_ignore_ascii_case(word));
    // A link may also be cut within an escape, as in `difficulty%3`.
    !word.is_empty() && names.iter().any(begins) && (is_break(rest) || rest.starts_with('%'))
}

fn starts_with_ellipsis(text: &str) -> bool {
    text.starts_with('…') || text.starts_with("...")
}

fn end_of_seed(text: &str) -> Option<usize> {
    let is_digit = |c: char| c.is_ascii_digit();
    // All the digits that may be grouped are kept, for the seed's own rules to judge.
    let number = text.split(|c| !is_digit(c) && !SEPARATORS.contains(&c)).next()?;
    let end = number.trim_end_matches(SEPARATORS).len();
    let rest = &text[end..];
    let goes_on = rest.starts_with(['十', '百', '千', '万', '亿'])
        || joined_word(rest).is_some_and(|word| word.starts_with(is_digit));
    (end > 0 && is_break(rest) && !goes_on).then_some(end)
}

fn end_of_code(text: &str) -> Option<usize> {
    let (code, rest) = text.split_at_checked(MapCode::LEN)?;
    let is_one_code = looks_like_a_code(code)
        && first_word(code).1.is_empty()
        && !words(rest).any(looks_like_a_code);
    (is_one_code && (is_break(rest) || is_next_line(code, rest))).then_some(code.len())
}

fn end_of_moves(text: &str) -> Option<usize> {
    let are_keys =
        |word: &str| word.chars().all(|c| Direction::from_key(c.to_ascii_lowercase()).is_some());
    let (keys, rest) = first_word(text);
    // `z,e,d` and `ze d` are moves that were written wrongly, and not one move and a message.
    let goes_on = joined_word(rest).is_some_and(are_keys)
        || (words(rest).next().is_some() && words(rest).all(are_keys));
    let is_other_script = keys.is_empty() && rest.starts_with(char::is_alphanumeric);
    (is_break(rest) && !goes_on && !is_other_script).then_some(keys.len())
}

fn end_of_name(name: &str, text: &str) -> Option<usize> {
    let is_name = |value: &str| match name {
        "difficulty" => value.parse::<Difficulty>().is_ok(),
        "lang" => value.parse::<Language>().is_ok(),
        _ => value.parse::<Game>().is_ok(),
    };
    (1..=LONGEST_NAME).find(|&end| {
        text.split_at_checked(end).is_some_and(|(value, rest)| {
            is_name(value)
                && (is_break(rest) || is_next_line(value, rest))
                && !joined_word(rest).is_some_and(is_name)
        })
    })
}

/// Whether a word ends where `rest` begins.
fn is_break(rest: &str) -> bool {
    /// Chinese and Japanese, which begin here, put no space after a link.
    const FIRST_UNSPACED: char = '\u{2e80}';
    let mut characters = rest.chars();
    match characters.next() {
        None => true,
        Some('%' | char::REPLACEMENT_CHARACTER) => false,
        Some('-' | '_' | '/' | '\\' | '=' | '<') => {
            !characters.next().is_some_and(|c| c.is_ascii_alphanumeric())
        }
        Some(c) => c >= FIRST_UNSPACED || !c.is_alphanumeric(),
    }
}

/// Whether a browser has dropped a line break here, as in `hardYour turn`. One more word in the
/// same letter case, as in `harder`, is rather a wrong value.
fn is_next_line(value: &str, rest: &str) -> bool {
    let is_capital = |c: char| c.is_ascii_uppercase();
    let (word, after) = first_word(rest);
    let is_sentence = after.contains(char::is_alphanumeric) && !after.starts_with(['-', '_']);
    !word.is_empty()
        && (is_sentence || (word.starts_with(is_capital) && !value.ends_with(is_capital)))
}

/// The word that one sign joins to a value, as in `12:30` or `easy,hard`.
fn joined_word(rest: &str) -> Option<&str> {
    let word = first_word(rest.strip_prefix(|c: char| c.is_ascii_punctuation())?).0;
    Some(word).filter(|word| !word.is_empty())
}

/// The ASCII letters and digits that a text begins with, and the rest.
fn first_word(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(text.len()))
}

/// The runs of ASCII letters and digits.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty())
}
