//! Reads a pack's rounds as they come, and names the place of any fault.

use std::collections::{BTreeSet, VecDeque};
use std::io::Read;

use super::fault::{Place, ReadFault};
use super::headings::Heading;
use super::input::{Input, MARK};
use super::json::RoundJson;
use super::json_fault;
use super::playable::{MAX_NAME, Pack};
use super::typed::{Entry, Typed};
use super::words::Reading;
use crate::chase::{Puzzle, RoundId};
use crate::text::shortened;

/// The most text that a round in JSON may take.
const MAX_ROUND_BYTES: u64 = 1 << 20;

/// A stream of typed lines, rows, links to packs, JSON objects and arrays of those. It is in UTF-8
/// or, after a byte order mark, UTF-16.
pub struct Reader<'a> {
    input: Input<'a>,
    typed: Typed,
    /// Within an array, how many of its rounds have begun.
    in_array: Option<usize>,
    /// So many rounds have been given out.
    rounds: usize,
    /// The rounds of a pack's link that are still to be given out.
    waiting: VecDeque<Found>,
    /// The parameters of the links to packs that have been read.
    linked: BTreeSet<String>,
}

pub struct Found {
    pub puzzle: Puzzle,
    pub(super) origin: Origin,
    pub(super) name: String,
    /// The heading above it, where that may be its name.
    pub(super) above: Option<Heading>,
    pub(super) place: Place,
}

pub(super) enum Origin {
    Typed(RoundId),
    /// Its cells may have been edited, so that the seed no longer gives them.
    Json {
        seed: Option<u32>,
    },
}

impl Found {
    fn typed(id: RoundId, name: &str, above: Option<Heading>, place: Place) -> Self {
        let puzzle = match id {
            RoundId::Mapped(code) => code.puzzle(),
            _ => id.round().puzzle().clone(),
        };
        Self { puzzle, origin: Origin::Typed(id), name: shortened(name, MAX_NAME), above, place }
    }
}

impl<'a> Reader<'a> {
    pub fn new(input: impl Read + 'a) -> Self {
        Self {
            input: Input::new(input),
            typed: Typed::default(),
            in_array: None,
            rounds: 0,
            waiting: VecDeque::new(),
            linked: BTreeSet::new(),
        }
    }

    /// The first words before the first round.
    pub fn title(&self) -> &str {
        &self.typed.headings.title
    }

    /// The next round, or none at the end of the input.
    pub fn next_round(&mut self) -> Result<Option<Found>, ReadFault> {
        let found = self.find_round().map_err(|fault| self.other_kind().unwrap_or(fault))?;
        self.rounds += usize::from(found.is_some());
        Ok(found)
    }

    /// Only a fault raises the question, as a pack's title and names may look like anything.
    fn other_kind(&self) -> Option<ReadFault> {
        if self.input.is_at_result() {
            return Some(Reading::Results.into());
        }
        self.input.other_kind().filter(|_| self.rounds == 0)
    }

    fn find_round(&mut self) -> Result<Option<Found>, ReadFault> {
        while self.waiting.is_empty()
            && let Some(first) = self.peek_at_round()?
        {
            let is_json = self.in_array.is_some() || first == b'{';
            self.in_array = self.in_array.map(|count| count + 1);
            let place = Place { line: self.input.line, in_array: self.in_array };
            let read = if is_json { self.read_json(first, place) } else { self.read_typed(place) };
            read.map_err(|fault| fault.at(place))?;
        }
        match self.typed.headings.first {
            Some(line) if self.waiting.is_empty() && !self.typed.is_after_link => {
                Err(Reading::NoRound.at(line))
            }
            _ => Ok(self.waiting.pop_front()),
        }
    }

    fn read_typed(&mut self, place: Place) -> Result<(), ReadFault> {
        match self.typed.read(&mut self.input, self.rounds)? {
            Some(Entry::Round { id, name, above }) => {
                self.waiting.push_back(Found::typed(id, &name, above, place));
                self.typed.is_after_link = false;
            }
            Some(Entry::Pack(pack)) => self.take_linked(pack, place),
            None => {}
        }
        Ok(())
    }

    fn take_linked(&mut self, pack: Pack, place: Place) {
        self.typed.is_after_link = true;
        if !self.linked.insert(pack.parameter()) {
            return;
        }
        if self.rounds == 0 {
            self.typed.headings.title.clone_from(&pack.title);
        }
        for packed in &pack.rounds {
            self.waiting.extend(packed.id().map(|id| Found::typed(id, &packed.name, None, place)));
        }
    }

    fn read_json(&mut self, first_byte: u8, place: Place) -> Result<(), ReadFault> {
        // Words between the rounds that a program has written are no heading, but damage.
        if let Some(line) = self.typed.headings.first.filter(|_| self.rounds > 0) {
            return Err(Reading::NoRound.at(line));
        } else if first_byte != b'{' {
            return Err(Reading::NoObject.into());
        }
        let json = self.read_object(place)?;
        self.input.forget_line();
        if let Some(title) = json.title().filter(|_| self.rounds == 0) {
            self.typed.headings.offer_title(title);
            return Ok(());
        }
        let origin = json.id().map_or(Origin::Json { seed: json.seed() }, Origin::Typed);
        let name = shortened(json.name(), MAX_NAME);
        let puzzle = json.puzzle().map_err(|fault| Reading::Json.with(fault))?;
        self.waiting.push_back(Found { puzzle, origin, name, above: None, place });
        self.typed.headings.close();
        self.typed.is_after_link = false;
        Ok(())
    }

    /// Passes an array's brackets and commas. serde would read an array whole, and so could neither
    /// answer each round at once nor limit its size.
    fn peek_at_round(&mut self) -> Result<Option<u8>, ReadFault> {
        let mut needs_comma = self.in_array.is_some();
        loop {
            match (self.input.peek_past_space()?, self.in_array) {
                (Some(b'['), None) => {
                    self.input.advance()?;
                    let opens_array = |next| b"{[] \t\r\n".contains(&next) || next == MARK[0];
                    if !self.input.peek()?.is_none_or(opens_array) {
                        return Ok(Some(b'['));
                    }
                    self.in_array = Some(0);
                    continue;
                }
                (Some(b']'), Some(_)) => self.in_array = None,
                (Some(b','), Some(_)) if needs_comma => {}
                (None, Some(_)) => return Err(Reading::ArrayCutShort.at(self.input.line)),
                (Some(_), Some(count)) if needs_comma => {
                    return Err(Reading::NoComma.with(count).at(self.input.line));
                }
                (next, _) => return Ok(next),
            }
            self.input.advance()?;
            self.input.forget_line();
            needs_comma = false;
        }
    }

    fn read_object(&mut self, start: Place) -> Result<RoundJson, ReadFault> {
        let mut limited = self.input.by_ref().take(MAX_ROUND_BYTES);
        let json = &mut serde_json::Deserializer::from_reader(&mut limited);
        let fault = match serde_path_to_error::deserialize(json) {
            Ok(round) => return Ok(round),
            Err(fault) => fault,
        };
        if limited.limit() == 0 {
            return Err(Reading::JsonTooLarge.with(MAX_ROUND_BYTES >> 20));
        } else if self.input.at_hand().contains(&0) {
            return Err(Reading::NotText.into());
        }
        Err(json_fault::of(&fault, start))
    }
}

#[cfg(test)]
#[path = "../../tests/support/seeded.rs"]
mod seeded;

#[cfg(test)]
mod tests {
    use std::io;

    use proptest::prelude::*;
    use proptest::sample::{Index, select};

    use super::seeded::seeded;
    use super::*;
    use crate::chase::{Difficulty, Setup, generate};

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
            match reader.next_round() {
                Ok(Some(found)) => puzzles.push(found.puzzle),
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
            (puzzles, text) in saved(), encoding in 0..4_u8, bad in select(&["{}", "{\"cells\":[", "ｘ", "7"]),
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
