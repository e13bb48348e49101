//! Reads JSON rounds one after another or in arrays, and names the place of any fault.

mod fault;

use std::io::{self, BufRead, BufReader, Read};

use anyhow::{Context, Result, anyhow, bail, ensure};
use encoding_rs_io::DecodeReaderBytes;
use hex_chase::chase::{Puzzle, Setup};
use hex_chase::text::decoded;

/// The most text that one round may take.
const MAX_ROUND_BYTES: u64 = 1 << 20;
/// A byte order mark, once decoded.
const MARK: &[u8] = "\u{feff}".as_bytes();

/// A stream of JSON objects and arrays of them, in UTF-8 or, after a byte order mark, UTF-16.
pub struct Reader<R> {
    text: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    /// The line of the next byte, counted from 1.
    line: usize,
    /// Within an array, how many of its rounds have begun.
    in_array: Option<usize>,
}

impl<R: Read> Reader<R> {
    pub fn new(input: R) -> Self {
        Self { text: BufReader::new(decoded(input)), line: 1, in_array: None }
    }

    /// The next round, or none at the end of the input.
    pub fn next_puzzle(&mut self) -> Result<Option<Puzzle>> {
        let Some(first) = self.peek_at_round()? else {
            return Ok(None);
        };
        self.in_array = self.in_array.map(|count| count + 1);
        let place = self.place(self.line);
        let setup = self.read_setup(first).map_err(|fault| {
            if self.text.buffer().contains(&0) {
                anyhow!("{fault}. Its NUL bytes suggest UTF-16 with no byte order mark: save it as UTF-8")
            } else {
                fault
            }
        })?;
        setup.validate().map(Some).context(place)
    }

    /// Passes an array's brackets and commas. serde would read an array whole, and so could neither
    /// answer each round at once nor limit its size.
    fn peek_at_round(&mut self) -> Result<Option<u8>> {
        let mut needs_comma = self.in_array.is_some();
        loop {
            match (self.peek_past_space()?, self.in_array) {
                (Some(b'['), None) => self.in_array = Some(0),
                (Some(b']'), Some(_)) => self.in_array = None,
                (Some(b','), Some(_)) if needs_comma => {}
                (None, Some(_)) => bail!("line {}: the array is cut short: it has no ]", self.line),
                (Some(_), Some(count)) if needs_comma => {
                    bail!("line {}: expected a comma or ] after round {count}", self.line)
                }
                (next, _) => return Ok(next),
            }
            self.read_exact(&mut [0])?;
            needs_comma = false;
        }
    }

    fn read_setup(&mut self, first_byte: u8) -> Result<Setup> {
        let (first_line, start) = (self.line, self.place(self.line));
        ensure!(
            first_byte == b'{',
            "{start}: expected a round, as a JSON object that opens with {{"
        );
        let mut limited = self.by_ref().take(MAX_ROUND_BYTES);
        let json = &mut serde_json::Deserializer::from_reader(&mut limited);
        let fault = match serde_path_to_error::deserialize(json) {
            Ok(setup) => return Ok(setup),
            Err(fault) => fault,
        };
        ensure!(
            limited.limit() > 0,
            "{start}: the round passes the limit of {} MiB",
            MAX_ROUND_BYTES >> 20
        );
        let line = fault::line(&fault, first_line);
        let mut text = format!("{}: {}", self.place(line), fault::describe(&fault));
        if line != first_line {
            text += &format!(" (the round begins on line {first_line})");
        }
        bail!(text)
    }

    /// A whole array may stand on one line, so its rounds are named by their numbers too.
    fn place(&self, line: usize) -> String {
        match self.in_array {
            Some(number) => format!("line {line}, round {number}"),
            None => format!("line {line}"),
        }
    }

    /// Also passes the byte order marks that joining files leaves between rounds.
    fn peek_past_space(&mut self) -> io::Result<Option<u8>> {
        loop {
            match self.text.fill_buf()?.first().copied() {
                Some(byte) if byte.is_ascii_whitespace() => self.read_exact(&mut [0])?,
                Some(byte) if byte == MARK[0] => {
                    let mut character = [0; MARK.len()];
                    if self.read_exact(&mut character).is_err() || character != MARK {
                        return Ok(Some(byte));
                    }
                }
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

#[cfg(test)]
#[path = "../../../../tests/support/seeded.rs"]
mod seeded;

#[cfg(test)]
mod tests {
    use hex_chase::chase::{Difficulty, generate};
    use proptest::prelude::*;
    use proptest::sample::{Index, select};

    use super::seeded::seeded;
    use super::*;

    /// A pipe that gives a few bytes at a time, and so splits characters.
    struct Trickle<'a>(&'a [u8], u64);

    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            (&mut self.0).take(self.1).read(buffer)
        }
    }

    /// The puzzles up to the first fault, and its message.
    fn read_all(input: impl Read) -> (Vec<Puzzle>, Option<String>) {
        let (mut reader, mut puzzles) = (Reader::new(input), Vec::new());
        loop {
            match reader.next_puzzle() {
                Ok(Some(puzzle)) => puzzles.push(puzzle),
                Ok(None) => return (puzzles, None),
                Err(fault) => return (puzzles, Some(format!("{fault:#}"))),
            }
        }
    }

    prop_compose! {
        /// Rounds, each plain or pretty, with any blank lines between them and either line ending.
        /// They may be in an array.
        fn saved()(
            rounds in prop::collection::vec((any::<u32>(), any::<bool>(), "[ \t\n\u{feff}]{0,4}"), 1..4),
            newline in select(&["\n", "\r\n"]),
            as_array: bool,
        ) -> (Vec<Puzzle>, String) {
            let (mut puzzles, mut text) = (Vec::new(), String::new());
            for (seed, pretty, gap) in rounds {
                let puzzle = generate(seed, Difficulty::ALL[seed as usize % 3]).puzzle().clone();
                let mut json = serde_json::to_value(Setup::of(&puzzle)).unwrap();
                json["note"] = "小偷 {🦝}".into();
                if as_array {
                    text.push(if puzzles.is_empty() { '[' } else { ',' });
                }
                text += &if pretty { format!("{json:#}{gap}") } else { format!("{json}{gap}") };
                puzzles.push(puzzle);
            }
            text.extend(as_array.then_some(']'));
            (puzzles, text.replace('\n', newline))
        }
    }

    fn encoded(text: &str, encoding: u8) -> Vec<u8> {
        let marked = format!("\u{feff}{text}");
        match encoding {
            0 => text.into(),
            1 => marked.into(),
            2 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            _ => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        }
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn rounds_come_back_however_they_were_saved(
            (puzzles, text) in saved(), encoding in 0..4_u8, at_a_time in 1..50_u64,
        ) {
            prop_assert_eq!(read_all(Trickle(&encoded(&text, encoding), at_a_time)), (puzzles, None));
        }

        #[test]
        fn a_bad_round_after_good_ones_is_blamed_on_its_own_line(
            (puzzles, text) in saved(), encoding in 0..4_u8, bad in select(&["{}", "{\"cells\":[", "！", "7"]),
        ) {
            let (read, fault) = read_all(&encoded(&format!("{text}{bad}"), encoding)[..]);
            let line = format!("line {}: ", text.matches('\n').count() + 1);
            prop_assert_eq!(read, puzzles);
            prop_assert!(fault.unwrap().starts_with(&line));
        }

        #[test]
        fn any_damage_gives_rounds_or_one_line_that_names_a_line(
            (_, text) in saved(), encoding in 0..4_u8, damage in any::<[(Index, u8); 2]>(), length: Index,
        ) {
            let mut bytes = encoded(&text, encoding);
            damage.iter().for_each(|(at, byte)| *at.get_mut(&mut bytes) = *byte);
            for bytes in [&bytes[..], &bytes[..=length.index(bytes.len())]] {
                let fault = read_all(bytes).1;
                prop_assert!(fault.iter().all(|fault| fault.starts_with("line ") && !fault.contains('\n')), "{:?}", fault);
            }
        }
    }
}
