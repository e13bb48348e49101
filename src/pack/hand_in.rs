//! What a pupil hands in: his name, and his moves in each round that he has tried.

use serde::{Deserialize, Serialize};

use super::bits::{BitReader, BitWriter, CodeFault, after_each};
use super::playable::Pack;
use crate::chase::moves;
use crate::checksum::crc32;
use crate::text::shortened;

/// The longest name of a pupil, in characters as a reader counts them.
pub const MAX_PUPIL: usize = 20;

const MARK: &str = "hcr";
const TAG_BITS: usize = 20;
const COUNT_BITS: usize = 14;
/// A move is its place among these keys. The next two numbers have the meanings below.
const KEYS: &str = "weadzx";
const DIGIT_FOLLOWS: u32 = 6;
const END_OF_MOVES: u32 = 7;

/// A player's best attempt at a round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Try {
    /// It is written as in a link, and so are the moves.
    pub round: String,
    pub moves: String,
    /// It has none unless the moves solve the round.
    pub stars: u8,
}

impl Try {
    /// Of two solutions with the same stars the shorter is better, and of two failures the longer.
    pub fn is_better_than(&self, other: &Self) -> bool {
        let length = |it: &Self| it.moves.len() as isize * if it.stars > 0 { -1 } else { 1 };
        (self.stars, length(self), &self.moves) > (other.stars, length(other), &other.moves)
    }
}

/// Nothing in it has been checked but its typing.
#[derive(Clone, Debug, PartialEq)]
pub struct HandIn {
    /// This is the [tag](Pack::tag) of the pack.
    pub pack: u32,
    /// It is in seconds since 1970, by the pupil's clock.
    pub time: u32,
    pub name: String,
    pub claims: Vec<Claim>,
}

/// An attempt whose round goes by its [`tag`], so that it outlasts a change to the pack.
#[derive(Clone, Debug, PartialEq)]
pub struct Claim {
    pub round: u32,
    pub moves: String,
    pub stars: u8,
}

/// Returns the short number that a round goes by in a result. The round is written as in a link.
pub fn tag(round: &str) -> u32 {
    crc32(round.as_bytes()) % (1 << TAG_BITS)
}

impl Pack {
    /// Returns a short number that follows from its title and its rounds.
    pub fn tag(&self) -> u32 {
        tag(&self.rounds.iter().fold(self.title.clone(), |all, it| all + "\n" + &it.round))
    }
}

impl HandIn {
    pub fn new(pack: &Pack, time: u32, name: &str, tries: &[Try]) -> Self {
        let claim =
            |it: &Try| Claim { round: tag(&it.round), moves: it.moves.clone(), stars: it.stars };
        let claims = tries.iter().map(claim).collect();
        Self { pack: pack.tag(), time, name: name.to_owned(), claims }
    }

    pub fn code(&self) -> String {
        let mut bits = BitWriter::default();
        bits.number(self.pack, TAG_BITS);
        bits.number(self.time, 32);
        bits.text(&self.name);
        bits.number(self.claims.len() as u32, COUNT_BITS);
        for claim in &self.claims {
            bits.number(claim.round, TAG_BITS);
            bits.number(claim.stars.into(), 2);
            write_moves(&claim.moves, &mut bits);
        }
        format!("{MARK}{}", bits.seal())
    }

    /// Whether a text holds the start of a code.
    pub fn is_in(text: &str) -> bool {
        codes(text).next().is_some()
    }

    /// Reads every code in a text, wherever it stands. Each comes with the offset of its start.
    pub fn all_in(text: &str) -> impl Iterator<Item = (usize, Result<Self, CodeFault>)> {
        let start = |code: &str| text.len() - code.len() - MARK.len();
        codes(text).map(move |code| (start(code), BitReader::open(code).and_then(read)))
    }
}

/// The digit is a version. A map code or a pack's code may hold the mark by chance, but never a 1.
fn codes(text: &str) -> impl Iterator<Item = &str> {
    after_each(MARK, text).filter(move |code| {
        let before = &text[..text.len() - code.len() - MARK.len()];
        let begins_a_word = !before.ends_with(|it: char| it.is_ascii_alphanumeric());
        code.starts_with('1') || begins_a_word && code.starts_with(|it: char| it.is_ascii_digit())
    })
}

fn write_moves(moves: &str, bits: &mut BitWriter) {
    for character in moves.chars() {
        if let Some(key) = KEYS.find(character) {
            bits.number(key as u32, 3);
        } else if let Some(digit) = character.to_digit(10) {
            bits.number(DIGIT_FOLLOWS, 3);
            bits.number(digit, 4);
        }
    }
    bits.number(END_OF_MOVES, 3);
}

fn read(mut bits: BitReader) -> Result<HandIn, CodeFault> {
    let pack = bits.number(TAG_BITS)?;
    let time = bits.number(32)?;
    let name = shortened(&bits.text()?, MAX_PUPIL);
    if name.is_empty() {
        return Err(CodeFault::Damaged);
    }
    let mut claims = Vec::new();
    for _ in 0..bits.number(COUNT_BITS)? {
        let round = bits.number(TAG_BITS)?;
        let stars = bits.number(2)? as u8;
        claims.push(Claim { round, moves: read_moves(&mut bits)?, stars });
    }
    Ok(HandIn { pack, time, name, claims })
}

fn read_moves(bits: &mut BitReader) -> Result<String, CodeFault> {
    let mut moves = String::new();
    while moves::count(&moves) <= moves::MAX_LEN {
        let character = match bits.number(3)? {
            END_OF_MOVES => return Ok(moves),
            DIGIT_FOLLOWS if moves.len() < 2 => char::from_digit(bits.number(4)?, 10),
            key => KEYS.chars().nth(key as usize),
        };
        moves.push(character.ok_or(CodeFault::Damaged)?);
    }
    Err(CodeFault::Damaged)
}
