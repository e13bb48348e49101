//! The text that carries a pack or a result through a chat: a mark, a length, the content and a check.
//!
//! It has only letters and digits, so no app takes a part of it for formatting. Its length tells a
//! cut text from a mistyped one, and where the words after it begin. `docs/reference/formats.md` has the format.

use crate::chase::MapCode;
use crate::checksum::crc32;

const ALPHABET: &[u8] = MapCode::ALPHABET.as_bytes();
const DIGIT_BITS: usize = 5;
const VERSION: u8 = b'1';
const LENGTH_DIGITS: usize = 4;
const CHECK_DIGITS: usize = 6;

/// Why a text holds no pack or result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeFault {
    #[error("it is cut short: its end is missing")]
    CutShort,
    #[error("it is damaged: its check does not match")]
    Damaged,
    #[error("it is mistyped, or from a newer release")]
    Newer,
}

#[derive(Default)]
pub struct BitWriter(Vec<bool>);

impl BitWriter {
    /// Adds the lowest so many bits of a number, the highest of them first.
    pub fn number(&mut self, number: u32, bits: usize) {
        self.0.extend((0..bits).rev().map(|bit| number >> bit & 1 == 1));
    }

    /// A character takes 8 bits in ASCII, 18 in Chinese and 23 beyond. A NUL ends the text.
    pub fn text(&mut self, text: &str) {
        for point in text.chars().map(u32::from).filter(|&point| point != 0).chain([0]) {
            match point {
                ..0x80 => self.number(point, 8),
                0x80..0x1_0000 => self.number(0b10 << 16 | point, 18),
                _ => self.number(0b11 << 21 | point, 23),
            }
        }
    }

    pub fn append(&mut self, more: Self) {
        self.0.extend(more.0);
    }

    /// Returns the version and all that follows it. The mark goes before that.
    pub fn seal(self) -> String {
        let body = self.digits();
        let mut length = Self::default();
        length.number(body.len() as u32, LENGTH_DIGITS * DIGIT_BITS);
        let mut code = [vec![VERSION], length.digits(), body].concat();
        code.extend(check(&code));
        code.into_iter().map(char::from).collect()
    }

    fn digits(&self) -> Vec<u8> {
        let digit = |bits: &[bool]| {
            let bit = |place: usize| usize::from(bits.get(place) == Some(&true));
            ALPHABET[(0..DIGIT_BITS).fold(0, |value, place| value << 1 | bit(place))]
        };
        self.0.chunks(DIGIT_BITS).map(digit).collect()
    }
}

fn check(code: &[u8]) -> Vec<u8> {
    let mut bits = BitWriter::default();
    bits.number(crc32(code), CHECK_DIGITS * DIGIT_BITS);
    bits.digits()
}

pub struct BitReader {
    digits: Vec<u8>,
    /// So many bits have been read.
    place: usize,
}

impl BitReader {
    /// Reads what [`BitWriter::seal`] gave from the start of a text, in either letter case.
    pub fn open(text: &str) -> Result<Self, CodeFault> {
        // An e-mail may wrap the code, and a page may put unseen marks into it where it can break.
        let is_gap = |it: char| it.is_whitespace() || matches!(it, '\u{200b}' | '\u{ad}');
        let unbroken = Self::of_characters(text.chars());
        let joined = || Self::of_characters(text.chars().filter(|&it| !is_gap(it)));
        unbroken.or_else(|fault| joined().or(Err(fault)))
    }

    fn of_characters(characters: impl Iterator<Item = char>) -> Result<Self, CodeFault> {
        let word = characters.take_while(char::is_ascii_alphanumeric);
        let mut word = word.map(|it| it.to_ascii_lowercase() as u8);
        let mut take = |count: usize| {
            let digits = Vec::from_iter(word.by_ref().take(count));
            if digits.len() == count { Ok(digits) } else { Err(CodeFault::CutShort) }
        };
        if take(1)? != [VERSION] {
            return Err(CodeFault::Newer);
        }
        let mut length = Self { digits: take(LENGTH_DIGITS)?, place: 0 };
        let digits = take(length.number(LENGTH_DIGITS * DIGIT_BITS)? as usize)?;
        if take(CHECK_DIGITS)? != check(&[&[VERSION], &length.digits[..], &digits].concat()) {
            return Err(CodeFault::Damaged);
        }
        Ok(Self { digits, place: 0 })
    }

    pub fn number(&mut self, bits: usize) -> Result<u32, CodeFault> {
        let mut number = 0;
        for _ in 0..bits {
            let digit = self.digits.get(self.place / DIGIT_BITS);
            let value = ALPHABET.iter().position(|it| Some(it) == digit);
            let shift = DIGIT_BITS - 1 - self.place % DIGIT_BITS;
            number = number << 1 | (value.ok_or(CodeFault::Damaged)? >> shift & 1) as u32;
            self.place += 1;
        }
        Ok(number)
    }

    pub fn text(&mut self) -> Result<String, CodeFault> {
        let mut text = String::new();
        loop {
            let bits = if self.number(1)? == 0 { 7 } else { [16, 21][self.number(1)? as usize] };
            match self.number(bits)? {
                0 => return Ok(text),
                point => text.push(char::from_u32(point).ok_or(CodeFault::Damaged)?),
            }
        }
    }
}

/// Returns the rest of a text after each place where it has a mark, in either letter case.
pub fn after_each<'t>(mark: &'t str, text: &'t str) -> impl Iterator<Item = &'t str> {
    let windows = text.as_bytes().windows(mark.len()).enumerate();
    let places = windows.filter(|(_, bytes)| bytes.eq_ignore_ascii_case(mark.as_bytes()));
    places.map(|(start, _)| &text[start + mark.len()..])
}
