//! Reads JSON rounds one after another, and names the line of any fault.

use std::io::{self, BufRead, BufReader, Read};

use anyhow::{Context, Result, bail, ensure};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use hex_chase::chase::{Puzzle, Setup};
use serde::Deserialize;

/// The most text that one round may take.
const MAX_ROUND_BYTES: u64 = 1 << 20;

/// A stream of JSON objects, in UTF-8 or, after a byte order mark, UTF-16.
pub struct Reader<R> {
    text: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    /// The line of the next byte, counted from 1.
    line: usize,
}

impl<R: Read> Reader<R> {
    pub fn new(input: R) -> Self {
        let text = DecodeReaderBytesBuilder::new().strip_bom(true).build(input);
        Self { text: BufReader::new(text), line: 1 }
    }

    /// The next round, or none at the end of the input.
    pub fn next_puzzle(&mut self) -> Result<Option<Puzzle>> {
        let Some(first) = self.peek_past_space()? else {
            return Ok(None);
        };
        let line = self.line;
        ensure!(
            first == b'{',
            "line {line}: expected a round, as a JSON object that opens with {{"
        );

        let mut limited = self.by_ref().take(MAX_ROUND_BYTES);
        let setup =
            match Setup::deserialize(&mut serde_json::Deserializer::from_reader(&mut limited)) {
                Ok(setup) => setup,
                Err(_) if limited.limit() == 0 => {
                    bail!(
                        "line {line}: the round passes the limit of {} MiB",
                        MAX_ROUND_BYTES >> 20
                    )
                }
                Err(error) if error.is_eof() => bail!("line {line}: the round is cut short"),
                Err(error) => {
                    // serde_json counts lines from where the round began, so its own count is dropped.
                    let place = format!(" at line {} column {}", error.line(), error.column());
                    let at = line + error.line().saturating_sub(1);
                    let began = if at == line {
                        String::new()
                    } else {
                        format!(" (in the round from line {line})")
                    };
                    bail!("line {at}: {}{began}", error.to_string().trim_end_matches(&place))
                }
            };
        setup.validate().map(Some).with_context(|| format!("line {line}"))
    }

    fn peek_past_space(&mut self) -> io::Result<Option<u8>> {
        loop {
            match self.text.fill_buf()?.first().copied() {
                Some(byte) if byte.is_ascii_whitespace() => self.read_exact(&mut [0])?,
                next => return Ok(next),
            }
        }
    }
}

impl<R: Read> Read for Reader<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.text.read(buffer)?;
        self.line += buffer[..count].iter().filter(|&&byte| byte == b'\n').count();
        Ok(count)
    }
}
