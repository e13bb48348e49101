//! Map codes: a whole puzzle in 30 letters and digits. Like seeds, they are promised for ever.
//! `docs/reference/formats.md` has the format.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::difficulty::Difficulty;
use super::field::Field;
use super::layout::{Layout, shift_onto_the_field};
use super::map::MapError;
use super::position::Position;
use super::puzzle::{Puzzle, SetupError};
use super::question::Question;
use crate::checksum::crc32;
use crate::seed::plain_form;

/// Opens every code, so that none is taken for a seed.
const MARK: char = 'm';
/// The first is that of an escape, and the second that of any other question.
const VERSIONS: [char; 2] = ['1', '2'];
/// Five bits each. It lacks 0, 1, l and o, which are read for each other.
const ALPHABET: &str = "23456789abcdefghijkmnpqrstuvwxyz";
const BODY_LEN: usize = 22;
const CHECK_LEN: usize = 6;
const LEN: usize = 2 + BODY_LEN + CHECK_LEN;
/// The longest text that is read, in characters.
const MAX_TEXT_LEN: usize = 200;
/// The bits that give one of the field's spaces.
const SPACE_BITS: u32 = 6;
/// The version is kept in the bit above the body, so that the check covers it too.
const VERSION_BIT: usize = 5 * BODY_LEN;
/// What the highest two bits of the body and the version's bit stand for, read as one number.
const KINDS: [(usize, Question, Difficulty); 6] = [
    (0, Question::Escape, Difficulty::Easy),
    (1, Question::Escape, Difficulty::Normal),
    (2, Question::Escape, Difficulty::Hard),
    (4, Question::Catch, Difficulty::Hard),
    (5, Question::Build, Difficulty::Hard),
    (6, Question::Cut, Difficulty::Hard),
];
const KIND_BIT: usize = VERSION_BIT - 2;

/// Why a text is not a map code.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("the map code is empty")]
    Empty,
    #[error("this is not a map code: one begins with m1 or m2 and has {LEN} characters")]
    NotACode,
    #[error(
        "the map code has version {0}, and this release reads versions 1 and 2: \
         it is mistyped, or from a newer release"
    )]
    Version(char),
    #[error("the map code is mistyped: no code has {0:?} as its character {1}")]
    Character(char, usize),
    #[error("the map code is cut short: it has {0} of its {LEN} characters")]
    CutShort(usize),
    #[error("the map code is too long: it has more than {LEN} characters")]
    TooLong,
    #[error("the map code is mistyped: its check does not match")]
    Check,
    #[error("the map code holds no round: it names no guard, or no question")]
    NoGuard,
    #[error("the map code holds no round: {0} is not on a cell")]
    OffTheMap(&'static str),
    #[error("the map code holds no round: {0}")]
    Setup(SetupError),
}

impl From<MapError> for CodeError {
    fn from(fault: MapError) -> Self {
        Self::Setup(fault.into())
    }
}

/// A puzzle on the hexagon of radius 3, with its guard and its question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MapCode(u128);

impl MapCode {
    pub(crate) const LEN: usize = LEN;
    pub(crate) const ALPHABET: &str = ALPHABET;
    /// The size of [`Self::to_bytes`].
    pub(crate) const BYTES: usize = 14;

    /// None where no shift puts the cells on the hexagon. How they are numbered makes no difference.
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        let Puzzle { map, exit, start, difficulty, question } = puzzle;
        let (kind, ..) = KINDS.into_iter().find(|it| (it.1, it.2) == (*question, *difficulty))?;
        let shift = shift_onto_the_field(map)?;
        let pieces = [*exit, start.guard, start.thief].map(|cell| map.hex(cell).plus(shift));
        let head = pieces.into_iter().fold(kind as u128, |head, space| {
            head << SPACE_BITS | Field::WHOLE.rank(space) as u128
        });
        Some(Self(head << Layout::PLACES | Layout::placed(map, |hex| hex.plus(shift)).bits()))
    }

    /// The puzzle, with its cells numbered in reading order.
    pub fn puzzle(self) -> Puzzle {
        self.unpack().expect("a code is checked when it is made")
    }

    /// This is quicker than to ask the puzzle.
    pub fn question(self) -> Question {
        self.kind().map_or(Question::Escape, |(question, _)| question)
    }

    /// Whether a text in lower case begins as a code does.
    pub fn may_begin(text: &str) -> bool {
        text.strip_prefix(MARK).is_some_and(|rest| rest.starts_with(VERSIONS))
    }

    /// What rolls the guard's dice.
    pub(crate) fn dice(self) -> u32 {
        self.checksum()
    }

    pub(crate) fn to_bytes(self) -> [u8; Self::BYTES] {
        std::array::from_fn(|byte| self.0.to_le_bytes()[byte])
    }

    pub(crate) fn from_bytes(bytes: [u8; Self::BYTES]) -> Result<Self, CodeError> {
        let code = Self::from_checked_bytes(bytes);
        code.unpack().map(|_| code)
    }

    /// For bytes that [`Self::from_bytes`] has taken before.
    pub(crate) fn from_checked_bytes(bytes: [u8; Self::BYTES]) -> Self {
        Self(bytes.into_iter().rfold(0, |bits, byte| bits << 8 | u128::from(byte)))
    }

    fn checksum(self) -> u32 {
        crc32(&self.to_bytes())
    }

    fn kind(self) -> Option<(Question, Difficulty)> {
        let number = (self.0 >> KIND_BIT) as usize;
        let (_, question, difficulty) = KINDS.into_iter().find(|it| it.0 == number)?;
        Some((question, difficulty))
    }

    fn unpack(self) -> Result<Puzzle, CodeError> {
        let layout = Layout::from_bits(self.0);
        let map = layout.map()?;
        let mut head = (self.0 >> Layout::PLACES) as usize;
        let mut piece = |name| {
            let space = Field::WHOLE.iter().nth(head % (1 << SPACE_BITS));
            head >>= SPACE_BITS;
            space.and_then(|space| layout.cell(space)).ok_or(CodeError::OffTheMap(name))
        };
        let start = Position { thief: piece("the thief")?, guard: piece("the guard")? };
        let exit = piece("the exit")?;
        let (question, difficulty) = self.kind().ok_or(CodeError::NoGuard)?;
        let puzzle = Puzzle::new(map, exit, start, difficulty).map_err(CodeError::Setup)?;
        Ok(puzzle.asking(question))
    }
}

/// The lowest so many digits of a number, lowest first.
fn digits(number: u128, count: usize) -> impl Iterator<Item = usize> {
    (0..count).map(move |place| (number >> (5 * place) & 31) as usize)
}

/// A text in plain lower case, without spaces, the label `map`, or the punctuation round it.
fn bare(text: &str) -> Vec<char> {
    let is_punctuation = |c: char| !c.is_alphanumeric();
    let plain: String =
        text.chars().filter_map(plain_form).filter(|c| !c.is_whitespace()).collect();
    let lower = plain.trim_matches(is_punctuation).to_ascii_lowercase();
    lower.strip_prefix("map").unwrap_or(&lower).trim_start_matches(is_punctuation).chars().collect()
}

impl fmt::Display for MapCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{MARK}{}", VERSIONS[(self.0 >> VERSION_BIT) as usize])?;
        digits(self.0, BODY_LEN)
            .chain(digits(self.checksum().into(), CHECK_LEN))
            .try_for_each(|digit| f.write_char(ALPHABET.as_bytes()[digit].into()))
    }
}

impl FromStr for MapCode {
    type Err = CodeError;

    /// Forgives whatever leaves the code beyond doubt.
    fn from_str(text: &str) -> Result<Self, CodeError> {
        if text.chars().nth(MAX_TEXT_LEN).is_some() {
            return Err(CodeError::TooLong);
        }
        let characters = bare(text);
        let rest = match characters[..] {
            [] => return Err(CodeError::Empty),
            [MARK] => return Err(CodeError::CutShort(1)),
            [MARK, version, ref rest @ ..] if VERSIONS.contains(&version) => rest,
            [MARK, version @ '3'..='9', ..] => return Err(CodeError::Version(version)),
            [MARK, stray, ..] if characters.len() == LEN => {
                return Err(CodeError::Character(stray, 2));
            }
            _ => return Err(CodeError::NotACode),
        };
        let digit =
            |(&c, place): (&char, _)| ALPHABET.find(c).ok_or(CodeError::Character(c, place));
        let read: Vec<usize> = rest.iter().zip(3..).map(digit).collect::<Result<_, _>>()?;
        match characters.len() {
            LEN => {}
            short @ ..LEN => return Err(CodeError::CutShort(short)),
            _ => return Err(CodeError::TooLong),
        }
        let (body, check) = read.split_at(BODY_LEN);
        let version = u128::from(characters[1] == VERSIONS[1]);
        let code = Self(body.iter().rfold(version, |bits, &digit| bits << 5 | digit as u128));
        if !digits(code.checksum().into(), CHECK_LEN).eq(check.iter().copied()) {
            return Err(CodeError::Check);
        }
        code.unpack().map(|_| code)
    }
}
