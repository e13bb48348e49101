//! All the rounds of a pack's text.

use super::fault::{Place, ReadFault};
use super::headings::Heading;
use super::name::{list_number, name};
use super::playable::{MAX_NAME, MAX_ROUNDS, Pack, Packed};
use super::reader::{Found, Origin, Reader};
use super::words::Reading;
use crate::chase::{MapCode, Question, Round, RoundId, generate};
use crate::envelope::{self, MAX_BYTES};
use crate::text::shortened;

/// No text in UTF-8 has this byte.
const BAD_BYTE: u8 = 0xff;

/// It has at least one round.
pub struct Listing {
    pub title: String,
    pub rounds: Vec<Listed>,
}

pub struct Listed {
    /// A seed or a map code. A map may have no solution.
    pub id: RoundId,
    pub name: String,
    place: Place,
}

impl Pack {
    /// Reads a text in which U+FFFD stands for bytes that were not UTF-8. It refuses a map that has
    /// no solution.
    pub fn of_text(text: &str) -> Result<Self, ReadFault> {
        let sound = Vec::from_iter(text.split(char::REPLACEMENT_CHARACTER).map(str::as_bytes));
        Listing::decode(&sound.join(&BAD_BYTE))?.into_pack()
    }
}

impl Listing {
    pub fn decode(file: &[u8]) -> Result<Self, ReadFault> {
        if file.is_empty() {
            return Err(Reading::Empty.into());
        } else if envelope::is_sealed(file) {
            return Err(Reading::Catalogue.into());
        } else if file.len() > MAX_BYTES {
            return Err(Reading::FileTooLarge.with(MAX_BYTES >> 20));
        }
        let mut reader = Reader::new(file);
        let mut rounds = Vec::new();
        let mut headings = Vec::new();
        while let Some(mut found) = reader.next_round()? {
            if rounds.len() == MAX_ROUNDS {
                return Err(Reading::TooManyRounds.with(MAX_ROUNDS).at(found.place));
            }
            headings.push(found.above.take());
            rounds.push(Listed::of(found)?);
        }
        if rounds.is_empty() {
            return Err(Reading::NoRounds.into());
        }
        let mut listing = Self { title: reader.title().to_owned(), rounds };
        listing.take_names_from_above(&headings);
        Ok(listing)
    }

    /// Only the next round shows whether a heading names one round or heads several.
    fn take_names_from_above(&mut self, headings: &[Option<Heading>]) {
        let mut next_is_named_so = false;
        for (at, heading) in headings.iter().enumerate().rev() {
            let next = self.rounds.get(at + 1).zip(headings.get(at + 1));
            let heads_next = next.is_some_and(|(it, above)| it.name.is_empty() && above.is_none());
            let is_name = |heading: &&Heading| {
                // The words above the first round are usually about the whole pack.
                !heads_next && (at > 0 || next_is_named_so || list_number(&heading.text).is_some())
            };
            let heading = heading.as_ref().filter(is_name);
            next_is_named_so = heading.is_some();
            if let Some(heading) = heading {
                self.rounds[at].name = shortened(&name(&heading.words, ""), MAX_NAME);
                if heading.is_title {
                    self.title.clear();
                }
            }
        }
    }

    /// It refuses a map that has no solution.
    pub(super) fn into_pack(self) -> Result<Pack, ReadFault> {
        let mut rounds = Vec::new();
        for listed in self.rounds {
            if let RoundId::Mapped(_) = listed.id {
                listed.round()?;
            }
            rounds.push(Packed { round: listed.id.to_string(), name: listed.name });
        }
        Ok(Pack { title: self.title, rounds })
    }
}

impl Listed {
    /// A seed counts only if it gives this very puzzle. One that was edited goes by its map code.
    fn of(Found { puzzle, origin, name, place, .. }: Found) -> Result<Self, ReadFault> {
        let seed = match origin {
            Origin::Typed(id) => return Ok(Self { id, name, place }),
            Origin::Json { seed } => seed,
        };
        let code = MapCode::of(&puzzle).ok_or(Reading::MapTooWide.at(place))?;
        let seeded = seed.map(|seed| generate(seed, puzzle.difficulty()));
        let seeded = seeded.filter(|round| MapCode::of(round.puzzle()) == Some(code));
        Ok(Self { id: seeded.map_or(RoundId::Mapped(code), |round| round.id()), name, place })
    }

    pub fn round(&self) -> Result<Round, ReadFault> {
        let RoundId::Mapped(code) = self.id else { return Ok(self.id.round()) };
        let cause = match code.question() {
            Question::Escape => Reading::NoSureEscape,
            Question::Catch => Reading::NoCatch,
            Question::Build => Reading::NoBuild,
            Question::Cut => Reading::NoCut,
        };
        Round::of_code(code).ok_or(cause.at(self.place))
    }
}
