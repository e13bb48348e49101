//! The known parameters of one link, and whether its end is missing.

use super::value::{self, is_cut_from};
use super::{Game, looks_like_a_code};
use crate::seed;

/// All but the last say where a link leads.
const NAMES: [&str; 6] = ["seed", "map", "difficulty", "moves", "game", "lang"];
/// A link that was copied out of HTML has `&amp;` between its parameters.
const HTML_REST: &str = "amp;";

/// How likely a query is to be the game's, and not another site's.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claim {
    None,
    /// It has only names that any site may use, such as `lang`.
    Weak,
    /// It is cut short, or has a bad seed or map.
    Damaged,
    Sure,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Ending {
    #[default]
    Whole,
    /// A `&` with nothing after it, which some sites leave on a whole link.
    Ampersand,
    Cut,
}

#[derive(Default)]
pub struct Query {
    pub values: Vec<(&'static str, String)>,
    ending: Ending,
    /// Whether the message has gone on, so that a `&` in it is no part of the link.
    is_over: bool,
    /// Whether the last piece was a known parameter with nothing after its value.
    is_at_value: bool,
}

/// The name and the value of `name=value`, if the game knows that name.
pub fn parameter(piece: &str) -> Option<(&'static str, &str)> {
    let (key, value) = piece.split_once('=')?;
    Some((known(key)?, value))
}

fn known(key: &str) -> Option<&'static str> {
    let key = key.trim_start_matches(HTML_REST).trim();
    NAMES.into_iter().find(|name| name.eq_ignore_ascii_case(key))
}

impl Query {
    /// Whether a piece that follows a `?` begins another link. It does not in a question, nor
    /// where an app has added its `?from=` straight after a value.
    pub fn ends_before(&self, piece: &str) -> bool {
        self.values.is_empty() || (!self.is_at_value && piece.contains('='))
    }

    /// Takes the decoded text between two marks. `has_space` leaves out spaces that were escaped.
    pub fn push(&mut self, piece: &str, follows_question: bool, has_space: bool) {
        self.is_at_value = false;
        if let Some((name, text)) = parameter(piece) {
            let is_over = value::split(name, text)
                .map_or(text.contains(char::is_whitespace), |(_, rest)| !rest.is_empty());
            self.ending = if value::is_cut(name, text) { Ending::Cut } else { Ending::Whole };
            (self.is_over, self.is_at_value) = (is_over, !is_over);
            self.values.push((name, text.trim().to_owned()));
        } else if follows_question && !self.values.is_empty() && !piece.contains('=') {
            self.is_over = true;
        } else if !self.is_over {
            // What an app adds after a `?` does not make a cut link whole.
            if !follows_question || self.values.is_empty() {
                self.ending = ending_in(piece.trim_start_matches(HTML_REST));
            }
            self.is_over = has_space;
            self.values.extend(known(piece).map(|name| (name, String::new())));
        }
    }

    /// Drops the message from the last value. An earlier value keeps it, and so is refused.
    pub fn finished(mut self) -> Self {
        if let Some((name, text)) = self.values.last_mut()
            && let Some((value, _)) = value::split(name, text)
        {
            *text = value.to_owned();
        }
        self
    }

    pub fn is_cut(&self) -> bool {
        // The game writes a difficulty after every seed, so that is what such a `&` has lost.
        let lacks_difficulty = self.first("seed").is_some() && self.first("difficulty").is_none();
        self.ending == Ending::Cut || (self.ending == Ending::Ampersand && lacks_difficulty)
    }

    pub fn claim(&self) -> Claim {
        let (seed, map) = (self.first("seed"), self.first("map"));
        let is_sound = seed.is_some_and(|seed| seed::parse(seed).is_ok())
            || map.is_some_and(looks_like_a_code)
            || self.first("game").is_some_and(|game| game.parse() == Ok(Game::Planes));
        if is_sound && !self.is_cut() {
            Claim::Sure
        } else if seed.or(map).is_some() {
            Claim::Damaged
        } else if self.is_cut() || !self.values.is_empty() {
            Claim::Weak
        } else {
            Claim::None
        }
    }

    /// Whether both links open the same thing, in whatever language.
    pub fn leads_where(&self, other: &Self) -> bool {
        NAMES[..NAMES.len() - 1].iter().all(|name| {
            let [ours, theirs] = [self, other].map(|query| query.first(name).unwrap_or_default());
            ours.eq_ignore_ascii_case(theirs)
        })
    }

    fn first(&self, name: &str) -> Option<&str> {
        self.values.iter().find(|(key, _)| *key == name).map(|(_, value)| value.as_str())
    }
}

/// How a link ends whose last piece is no known parameter.
fn ending_in(piece: &str) -> Ending {
    let unbroken = piece.split(char::is_whitespace).next().unwrap_or_default();
    let last_signs = unbroken.rsplit(char::is_alphanumeric).next().unwrap_or_default();
    if last_signs.contains('…') || last_signs.contains("...") {
        Ending::Cut
    } else if unbroken.contains('=') {
        Ending::Whole
    } else if !piece.starts_with(|c: char| c.is_ascii_alphanumeric())
        || is_cut_from(piece, &[HTML_REST])
    {
        Ending::Ampersand
    } else if is_cut_from(piece, &NAMES) {
        Ending::Cut
    } else {
        Ending::Whole
    }
}
