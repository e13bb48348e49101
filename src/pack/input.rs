//! The text of a pack as it arrives, with a count of its lines.

use std::io::{self, BufRead, BufReader, Read};

use super::fault::ReadFault;
use super::hand_in::HandIn;
use super::kind::FileKind;
use super::playable::Pack;
use super::words::Reading;
use crate::text::decoded;

/// The most text that a typed line or a row may take, and that a pack's link may.
pub const MAX_LINE_BYTES: usize = 4 << 10;
pub const MAX_LINK_BYTES: usize = 16 << 10;
/// So much of a file's start is kept, to tell what it is if it is no pack.
const HEAD_BYTES: usize = 8 << 10;
/// A byte order mark, once decoded.
pub const MARK: &[u8] = "\u{feff}".as_bytes();

pub struct Input<'a> {
    text: BufReader<Box<dyn Read + 'a>>,
    /// The line of the next byte, counted from 1.
    pub line: usize,
    /// The start of the present line, which was read to see what kind of line it is.
    begun: Vec<u8>,
    head: Vec<u8>,
    last_line: String,
}

impl<'a> Input<'a> {
    pub fn new(input: impl Read + 'a) -> Self {
        Self {
            text: BufReader::with_capacity(2 * MAX_LINK_BYTES, Box::new(decoded(input))),
            line: 1,
            begun: Vec::new(),
            head: Vec::new(),
            last_line: String::new(),
        }
    }

    pub fn peek(&mut self) -> io::Result<Option<u8>> {
        Ok(self.text.fill_buf()?.first().copied())
    }

    /// Returns what has arrived and is still to be read. It never waits for more.
    pub fn at_hand(&self) -> &[u8] {
        self.text.buffer()
    }

    /// Passes one byte, which stays a part of its line.
    pub fn advance(&mut self) -> io::Result<()> {
        let mut byte = [0];
        self.read_exact(&mut byte)?;
        if b"\r\n".contains(&byte[0]) {
            self.begun.clear();
            self.line += usize::from(byte == *b"\r" && self.peek()? != Some(b'\n'));
        } else if self.begun.len() <= MAX_LINK_BYTES {
            self.begun.extend(byte);
        }
        Ok(())
    }

    /// Lets a new line begin here, as one may after a piece of JSON.
    pub fn forget_line(&mut self) {
        self.begun.clear();
    }

    /// Also passes the byte order marks that joining files leaves between rounds.
    pub fn peek_past_space(&mut self) -> io::Result<Option<u8>> {
        loop {
            match self.peek()? {
                Some(byte) if byte.is_ascii_whitespace() => self.advance()?,
                Some(byte) if byte == MARK[0] => {
                    let mut character = Vec::new();
                    self.by_ref().take(MARK.len() as u64).read_to_end(&mut character)?;
                    if character != MARK {
                        self.begun.extend(character);
                        return Ok(Some(byte));
                    }
                }
                next => return Ok(next),
            }
        }
    }

    /// Returns the present line with its leading tabs, which may be empty cells.
    pub fn whole_line(&mut self) -> Result<String, ReadFault> {
        while self.begun.len() <= MAX_LINK_BYTES
            && self.peek()?.is_some_and(|byte| !b"\r\n".contains(&byte))
        {
            self.advance()?;
        }
        let bytes = std::mem::take(&mut self.begun);
        self.last_line = String::from_utf8_lossy(&bytes).into_owned();
        if bytes.contains(&0) {
            return Err(Reading::NotText.into());
        } else if bytes.len() > MAX_LINE_BYTES && Pack::of_link(&self.last_line).is_none() {
            return Err(Reading::LineTooLong.with(MAX_LINE_BYTES >> 10));
        } else if bytes.len() > MAX_LINK_BYTES {
            return Err(Reading::PackTooLong.with(MAX_LINK_BYTES >> 10));
        }
        String::from_utf8(bytes).or(Err(Reading::NotUtf8.at(self.line)))
    }

    /// Returns the next line that is not empty, or `None` at the end of the input.
    pub fn next_line(&mut self) -> Result<Option<String>, ReadFault> {
        self.peek_past_space()?.map(|_| self.whole_line()).transpose()
    }

    /// Whether the line that was read last holds a pupil's result.
    pub fn is_at_result(&self) -> bool {
        HandIn::all_in(&self.last_line).any(|(_, result)| result.is_ok())
    }

    /// Returns what the file is, if it is of another kind that is known.
    pub fn other_kind(&self) -> Option<ReadFault> {
        let bytes = [&self.head, self.at_hand()].concat();
        let text = String::from_utf8_lossy(&bytes);
        match FileKind::of(text.trim_start_matches('\u{feff}')) {
            _ if text.starts_with("PK\u{3}\u{4}") => Some(Reading::Workbook.into()),
            FileKind::Export => Some(Reading::Export.into()),
            FileKind::Account => Some(Reading::Account.into()),
            FileKind::Printout => Some(Reading::Printout.into()),
            _ if text.contains('\0') => Some(Reading::NotText.at(self.line)),
            FileKind::Results => Some(Reading::Results.into()),
            FileKind::Pack => None,
        }
    }
}

impl Read for Input<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.text.read(buffer)?;
        let bytes = &buffer[..count];
        self.line += bytes.iter().filter(|&&byte| byte == b'\n').count();
        if self.head.len() < HEAD_BYTES {
            self.head.extend(bytes);
        }
        Ok(count)
    }
}
