//! Why the start panel opens no round, in words.

use super::prelude::*;
use crate::chase::moves::MovesError;
use crate::link::{self, LinkError, MapFault};
use crate::pack::CodeFault;
use crate::seed::{self, SeedError};
use crate::store::Packs;

#[derive(Clone)]
pub enum Fault {
    Seed(SeedError),
    Map(MapFault),
    Link(LinkError),
    Pack(CodeFault),
    PacksAreFull,
    /// The seed field holds the text of a file, or a pupil's result.
    NotForThisField,
}

impl Fault {
    pub fn explain(self, cx: &Context) -> String {
        match self {
            Self::Seed(fault) => explain_seed(cx, fault),
            Self::Map(fault) => explain_map(cx, fault),
            Self::Link(fault) => cx.fill(Phrase::BadLink, &[&explain_link(cx, fault)]),
            Self::Pack(fault) => cx.fill(Phrase::BadPackLink, &[&explain_pack(fault)]),
            Self::PacksAreFull => cx.fill(General::PacksAreFull, &[&Packs::MOST]),
            Self::NotForThisField => cx.say(Phrase::GoesElsewhere),
        }
    }
}

fn explain_pack(fault: CodeFault) -> Phrase {
    match fault {
        CodeFault::CutShort => Phrase::LinkCutShort,
        CodeFault::Damaged => Phrase::PackDamaged,
        CodeFault::Newer => Phrase::PackNewer,
    }
}

fn explain_link(cx: &Context, fault: LinkError) -> String {
    let phrase = match fault {
        LinkError::Seed(fault) => return explain_seed(cx, fault),
        LinkError::Map(fault) => return explain_map(cx, fault),
        LinkError::Moves(fault) => return explain_moves(cx, fault),
        LinkError::TooLong => return cx.fill(Phrase::LinkTooLong, &[&link::MAX_LEN]),
        LinkError::Repeated(name) => return cx.fill(Phrase::LinkRepeats, &[&name]),
        LinkError::CutShort => Phrase::LinkCutShort,
        LinkError::Several => Phrase::LinkSeveral,
        LinkError::NoSeed => Phrase::LinkNoSeed,
        LinkError::SeedAndMap => Phrase::LinkTwoRounds,
        LinkError::Difficulty => Phrase::LinkDifficulty,
        LinkError::Game => Phrase::LinkGame,
        LinkError::Language => Phrase::LinkLanguage,
    };
    cx.say(phrase)
}

fn explain_seed(cx: &Context, fault: SeedError) -> String {
    let phrase = match fault {
        SeedError::TooLong => return cx.fill(Phrase::SeedTooLong, &[&seed::MAX_LEN]),
        SeedError::TooLarge => return cx.fill(Phrase::SeedTooLarge, &[&u32::MAX]),
        SeedError::Empty | SeedError::NoDigits => Phrase::SeedNoDigits,
        SeedError::Negative => Phrase::SeedNegative,
        SeedError::Fraction => Phrase::SeedFraction,
        SeedError::Grouping => Phrase::SeedGrouping,
        SeedError::NotADigit(_) => Phrase::SeedNotDigits,
    };
    cx.say(phrase)
}

fn explain_map(cx: &Context, fault: MapFault) -> String {
    let fault = match fault {
        MapFault::Code(fault) => fault,
        MapFault::NoSureEscape => return cx.say(Phrase::MapNoEscape),
        MapFault::NoSolution(_) => return cx.say(Asking::NoSolution),
        MapFault::Several => return cx.say(Phrase::MapSeveral),
    };
    cx.say(match fault {
        CodeError::Character(_, place) => return cx.fill(Phrase::MapCharacter, &[&place]),
        CodeError::CutShort(length) => return cx.fill(Phrase::MapCutShort, &[&length]),
        CodeError::Empty | CodeError::NotACode => Phrase::NotAMapCode,
        CodeError::Version(_) => Phrase::MapVersion,
        CodeError::TooLong => Phrase::MapTooLong,
        CodeError::Check => Phrase::MapCheck,
        CodeError::NoGuard | CodeError::OffTheMap(_) | CodeError::Setup(_) => Phrase::MapNoRound,
    })
}

fn explain_moves(cx: &Context, fault: MovesError) -> String {
    let (phrase, number) = match fault {
        MovesError::NoBridge => return cx.say(Asking::MovesLackBridge),
        MovesError::TooMany => (Phrase::MovesTooMany, moves::MAX_LEN),
        MovesError::NotAKey(number) => (Phrase::MoveNotAKey, number),
        MovesError::Refused(number, Refusal::NotLinked) => (Phrase::MoveNotLinked, number),
        MovesError::Refused(number, Refusal::GuardInTheWay) => (Phrase::MoveOntoGuard, number),
        MovesError::Refused(number, Refusal::RoundOver) => (Phrase::MoveAfterEnd, number),
    };
    cx.fill(phrase, &[&number])
}
