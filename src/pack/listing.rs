//! All the rounds of a pack's file.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::playable::{Pack, Packed};
use super::reader::{Found, Origin, Reader};
use crate::chase::{MapCode, Question, Round, RoundId, generate};
use crate::envelope::{self, MAX_BYTES};

pub const MAX_ROUNDS: usize = 10_000;

/// It has at least one round.
pub struct Listing {
    pub title: String,
    pub rounds: Vec<Listed>,
}

pub struct Listed {
    /// A seed or a map code. A map may have no solution.
    pub id: RoundId,
    pub name: String,
    /// Where the file has it, such as `line 3`.
    place: String,
}

/// A file or, for `-`, standard input.
pub fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    Ok(if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}

/// Its bytes, up to one past the limit.
pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    envelope::read_from(open(path)?)
}

/// What a message calls the file of [`open`].
pub fn file_name(path: &Path) -> String {
    if path == Path::new("-") { "standard input".to_owned() } else { path.display().to_string() }
}

impl Listing {
    pub fn read(path: &Path) -> Result<Self> {
        let listing = || Self::decode(&read_file(path)?);
        listing().with_context(|| format!("cannot read {}", file_name(path)))
    }

    pub fn decode(file: &[u8]) -> Result<Self> {
        ensure!(!file.is_empty(), "the file is empty");
        ensure!(
            !envelope::is_sealed(file),
            "the file is no pack: `tools export` makes a pack of a catalogue"
        );
        ensure!(
            file.len() <= MAX_BYTES,
            "the file is larger than the limit of {} MiB",
            MAX_BYTES >> 20
        );
        let (mut reader, mut rounds) = (Reader::new(file), Vec::new());
        loop {
            let found = match reader.next_round() {
                Ok(Some(found)) => found,
                Ok(None) => break,
                Err(fault) if reader.has_round => return Err(fault),
                Err(fault) => bail!("the file is not a Hex Chase catalogue or pack: {fault:#}"),
            };
            let place = &found.place;
            ensure!(rounds.len() < MAX_ROUNDS, "{place}: a pack has at most {MAX_ROUNDS} rounds");
            rounds.push(Listed::of(found)?);
        }
        ensure!(!rounds.is_empty(), "the file holds no rounds");
        Ok(Self { title: reader.title().to_owned(), rounds })
    }
}

impl Pack {
    /// It refuses a map that has no solution.
    pub fn read(path: &Path) -> Result<Self> {
        let Listing { title, rounds } = Listing::read(path)?;
        let packed = |listed: Listed| {
            if let RoundId::Mapped(_) = listed.id {
                listed.round().with_context(|| format!("cannot play {}", file_name(path)))?;
            }
            Ok(Packed { round: listed.id.to_string(), name: listed.name })
        };
        Ok(Self { title, rounds: rounds.into_iter().map(packed).collect::<Result<_>>()? })
    }
}

impl Listed {
    /// A seed counts only if it gives this very puzzle. One that was edited goes by its map code.
    fn of(Found { puzzle, origin, name, place }: Found) -> Result<Self> {
        let seed = match origin {
            Origin::Typed(id) => return Ok(Self { id, name, place }),
            Origin::Json { seed } => seed,
        };
        let code = MapCode::of(&puzzle).with_context(|| {
            format!("{place}: the map does not fit on the hexagon that is seven cells across")
        })?;
        let seeded = seed.map(|seed| generate(seed, puzzle.difficulty()));
        let seeded = seeded.filter(|round| MapCode::of(round.puzzle()) == Some(code));
        Ok(Self { id: seeded.map_or(RoundId::Mapped(code), |round| round.id()), name, place })
    }

    pub fn round(&self) -> Result<Round> {
        let RoundId::Mapped(code) = self.id else { return Ok(self.id.round()) };
        Round::of_code(code).with_context(|| match code.question() {
            Question::Escape => format!("{}: the map has no sure escape", self.place),
            question => format!("{}: the {question} has no solution", self.place),
        })
    }
}
