//! A pack as the game plays it, and as the game writes it.

use std::char::REPLACEMENT_CHARACTER;

use serde::{Deserialize, Serialize};

use crate::chase::{MapCode, Round, RoundId};
use crate::link::unescaped;
use crate::text::shortened;

/// The longest name of a round and title of a pack, in characters as a reader counts them.
pub const MAX_NAME: usize = 40;
pub const MAX_TITLE: usize = 80;
pub const MAX_ROUNDS: usize = 10_000;

/// Every round has a solution. The title and the names may be empty.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pack {
    pub title: String,
    pub rounds: Vec<Packed>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Packed {
    /// As in a link.
    pub round: String,
    pub name: String,
}

impl Packed {
    pub fn new(round: RoundId, name: &str) -> Self {
        Self { round: round.to_string(), name: name.to_owned() }
    }

    pub fn id(&self) -> Option<RoundId> {
        RoundId::parse(&self.round)
    }

    pub fn round(&self) -> Option<Round> {
        self.id()?.checked_round()
    }

    /// Returns its line in a file. After a `#`, a name is read back whatever else it holds.
    fn line(&self) -> String {
        let name = shortened(&self.name, MAX_NAME);
        let code = self.round.strip_prefix("map=");
        if name.contains(REPLACEMENT_CHARACTER) {
            let fields = match self.id() {
                Some(RoundId::Seeded(seed, difficulty)) => {
                    format!("\"seed\": {seed}, \"difficulty\": \"{difficulty}\"")
                }
                _ => format!("\"map\": {}", quoted(code.unwrap_or_default())),
            };
            return format!("{{{fields}, \"name\": {}}}", quoted(&name));
        }
        let round = code.map_or(format!("?{}", self.round), str::to_owned);
        if name.is_empty() { round } else { format!("{round} # {name}") }
    }
}

impl Pack {
    /// Returns the first place of a round, which is written as in a link.
    pub fn place_of(&self, round: &str) -> Option<usize> {
        self.rounds.iter().position(|it| it.round == round)
    }

    /// Adds a round at its end, unless it has that one. Returns the place, or `None` if it is full.
    pub fn add(&mut self, packed: Packed) -> Option<usize> {
        let round = packed.round.clone();
        if self.place_of(&round).is_none() && self.rounds.len() < MAX_ROUNDS {
            self.rounds.push(packed);
        }
        self.place_of(&round)
    }

    /// Swaps a round with its neighbour on one side. Returns its new place, if it has moved.
    pub fn shift(&mut self, place: usize, by: isize) -> Option<usize> {
        let to = place.checked_add_signed(by).filter(|&to| place.max(to) < self.rounds.len())?;
        self.rounds.swap(place, to);
        Some(to)
    }

    /// Returns it as a file that reads back as the same pack.
    pub fn to_text(&self) -> String {
        let title = shortened(&self.title, MAX_TITLE);
        let first = match may_be_misread(&title) {
            true => format!("{{\"title\": {}}}\n", quoted(&title)),
            false => format!("# {title}\n"),
        };
        self.rounds.iter().fold(first, |file, packed| file + &packed.line() + "\n")
    }
}

/// Whether a title might hold a round, so that a remark with it would count as struck out.
fn may_be_misread(title: &str) -> bool {
    let plain = unescaped(title).to_ascii_lowercase();
    let letters = plain.replace(|it: char| !it.is_ascii_alphanumeric(), "");
    let may_hold_code =
        letters.len() >= MapCode::LEN && (letters.contains("m1") || letters.contains("m2"));
    may_hold_code || plain.contains(['=', REPLACEMENT_CHARACTER]) || title.contains(['%', '％'])
}

/// Returns a text as JSON. U+FFFD is escaped, as the page takes it for a byte that is not UTF-8.
fn quoted(text: &str) -> String {
    serde_json::to_string(text).unwrap_or_default().replace(REPLACEMENT_CHARACTER, "\\ufffd")
}
