//! Why the start panel opens no round, in words.

use crate::chase::Refusal;
use crate::chase::moves::{self, MovesError};
use crate::seed::{self, SeedError};
use crate::ui::link::{self, LinkError};
use crate::ui::strings::Phrase;
use crate::ui::view::View;

#[derive(Clone, Copy)]
pub enum Fault {
    Seed(SeedError),
    Link(LinkError),
}

impl Fault {
    pub fn explain(self, view: &View) -> String {
        match self {
            Self::Seed(fault) => explain_seed(view, fault),
            Self::Link(fault) => view.say_with(Phrase::BadLink, &[&explain_link(view, fault)]),
        }
    }
}

fn explain_link(view: &View, fault: LinkError) -> String {
    let phrase = match fault {
        LinkError::Seed(fault) => return explain_seed(view, fault),
        LinkError::Moves(fault) => return explain_moves(view, fault),
        LinkError::TooLong => return view.say_with(Phrase::LinkTooLong, &[&link::MAX_LEN]),
        LinkError::Repeated(name) => return view.say_with(Phrase::LinkRepeats, &[&name]),
        LinkError::NoSeed => Phrase::LinkNoSeed,
        LinkError::Difficulty => Phrase::LinkDifficulty,
        LinkError::Game => Phrase::LinkGame,
        LinkError::Language => Phrase::LinkLanguage,
    };
    view.say(phrase).to_owned()
}

fn explain_seed(view: &View, fault: SeedError) -> String {
    let phrase = match fault {
        SeedError::TooLong => return view.say_with(Phrase::SeedTooLong, &[&seed::MAX_LEN]),
        SeedError::TooLarge => return view.say_with(Phrase::SeedTooLarge, &[&u32::MAX]),
        SeedError::Empty | SeedError::NoDigits => Phrase::SeedNoDigits,
        SeedError::Negative => Phrase::SeedNegative,
        SeedError::Fraction => Phrase::SeedFraction,
        SeedError::Grouping => Phrase::SeedGrouping,
        SeedError::NotADigit(_) => Phrase::SeedNotDigits,
    };
    view.say(phrase).to_owned()
}

fn explain_moves(view: &View, fault: MovesError) -> String {
    let (phrase, number) = match fault {
        MovesError::TooMany => (Phrase::MovesTooMany, moves::MAX_LEN),
        MovesError::NotAKey(number) => (Phrase::MoveNotAKey, number),
        MovesError::Refused(number, Refusal::NotLinked) => (Phrase::MoveNotLinked, number),
        MovesError::Refused(number, Refusal::GuardInTheWay) => (Phrase::MoveOntoGuard, number),
        MovesError::Refused(number, Refusal::RoundOver) => (Phrase::MoveAfterEnd, number),
    };
    view.say_with(phrase, &[&number])
}
