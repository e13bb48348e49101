//! A whole pack in one link, as `?pack=p1…`. Like map codes, these links are promised for ever.

use super::bits::{BitReader, BitWriter, CodeFault, after_each};
use super::playable::{MAX_NAME, MAX_TITLE, Pack, Packed};
use crate::chase::{Difficulty, MapCode, RoundId};
use crate::link::unescaped;
use crate::text::shortened;

/// The longest link that is made, in characters. Some chat apps take no longer message.
pub const MAX_LINK: usize = 2000;

const PARAMETER: &str = "pack=";
const MARK: char = 'p';
const COUNT_BITS: usize = 14;
/// A round begins with its seed's difficulty or, for a map code, with this.
const MAPPED: u32 = 3;

impl Pack {
    /// Returns the pack as the parameter of a link, however long that is.
    pub fn parameter(&self) -> String {
        let mut rounds = BitWriter::default();
        let mut count = 0;
        for packed in &self.rounds {
            match packed.id() {
                Some(RoundId::Seeded(seed, difficulty)) => {
                    rounds.number(difficulty as u32, 2);
                    rounds.number(seed, 32);
                }
                Some(RoundId::Mapped(code)) => {
                    rounds.number(MAPPED, 2);
                    code.to_bytes().into_iter().for_each(|byte| rounds.number(byte.into(), 8));
                }
                // Only a stored file that was edited has such a round.
                Some(RoundId::Lesson(_)) | None => continue,
            }
            rounds.text(&packed.name);
            count += 1;
        }
        let mut bits = BitWriter::default();
        bits.text(&self.title);
        bits.number(count, COUNT_BITS);
        bits.append(rounds);
        format!("{PARAMETER}{MARK}{}", bits.seal())
    }

    /// Returns its link at a site or, if that would be over [`MAX_LINK`], the length that it would have.
    pub fn link(&self, site: &str) -> Result<String, usize> {
        let link = format!("{site}?{}", self.parameter());
        let length = link.chars().count();
        if length <= MAX_LINK { Ok(link) } else { Err(length) }
    }

    /// Reads the first link to a pack that a text holds, if it holds any. Its maps are not solved.
    pub fn of_link(text: &str) -> Option<Result<Self, CodeFault>> {
        let text = unescaped(text);
        after_each(PARAMETER, &text).find_map(|value| {
            match value.strip_prefix([MARK, MARK.to_ascii_uppercase()]) {
                // Another site's link may have a parameter of this name, as in `pack=premium`.
                Some(code) if code.starts_with(|it: char| it.is_ascii_alphabetic()) => None,
                Some(code) => Some(BitReader::open(code).and_then(read_pack)),
                None => value.is_empty().then_some(Err(CodeFault::CutShort)),
            }
        })
    }
}

fn read_pack(mut bits: BitReader) -> Result<Pack, CodeFault> {
    let title = shortened(&bits.text()?, MAX_TITLE);
    let mut rounds = Vec::new();
    for _ in 0..bits.number(COUNT_BITS)? {
        let round = read_round(&mut bits)?.to_string();
        rounds.push(Packed { round, name: shortened(&bits.text()?, MAX_NAME) });
    }
    if rounds.is_empty() { Err(CodeFault::Damaged) } else { Ok(Pack { title, rounds }) }
}

fn read_round(bits: &mut BitReader) -> Result<RoundId, CodeFault> {
    let kind = bits.number(2)?;
    if kind != MAPPED {
        return Ok(RoundId::Seeded(bits.number(32)?, Difficulty::ALL[kind as usize]));
    }
    let mut bytes = [0; MapCode::BYTES];
    for byte in &mut bytes {
        *byte = bits.number(8)? as u8;
    }
    MapCode::from_bytes(bytes).map(RoundId::Mapped).or(Err(CodeFault::Damaged))
}
