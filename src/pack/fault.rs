//! Why a pack cannot be read, and where.

use std::{fmt, io};

use super::bits::CodeFault;
use super::words::Reading;
use crate::chase::{CodeError, MapCode};
use crate::language::Language;
use crate::link::{LinkError, MapFault};
use crate::ui::{Context, Spoken, Words};

/// Its `Display` is the English, for the tools.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadFault {
    pub(super) cause: Reading,
    /// These fill the blanks of the cause.
    values: Vec<String>,
    /// A fault of the whole file has no place.
    place: Option<Place>,
    pub(super) may_be_title: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// Lines count from 1.
    pub line: usize,
    /// A whole array may stand on one line, so its rounds are named by their numbers too.
    pub in_array: Option<usize>,
}

impl From<usize> for Place {
    fn from(line: usize) -> Self {
        Self { line, in_array: None }
    }
}

impl Reading {
    /// Returns the fault with a value for its first blank.
    pub(super) fn with(self, value: impl ToString) -> ReadFault {
        ReadFault::from(self).and(value)
    }

    pub(super) fn at(self, place: impl Into<Place>) -> ReadFault {
        ReadFault::from(self).at(place)
    }
}

impl ReadFault {
    fn and(mut self, value: impl ToString) -> Self {
        self.values.push(value.to_string());
        self
    }

    /// Gives the fault a place, unless it has one already.
    pub(super) fn at(mut self, place: impl Into<Place>) -> Self {
        self.place.get_or_insert(place.into());
        self
    }

    /// Whether words stand where a round should, so that the file may be meant as something else.
    pub fn is_only_words(&self) -> bool {
        self.cause == Reading::NoRound
    }

    /// Returns the line and the cause, as one or two sentences for a player.
    pub fn explain(&self, language: Language) -> String {
        let mut text = self.words(language);
        if let Some(initial) = text.get_mut(..1) {
            initial.make_ascii_uppercase();
        }
        Context::plain(language).fill(Spoken::Sentence, &[&text])
    }

    fn words(&self, language: Language) -> String {
        let cx = Context::plain(language);
        let values = Vec::from_iter(self.values.iter().map(|value| value as &dyn Words));
        let mut cause = cx.fill(self.cause, &values);
        if self.may_be_title {
            cause = cx.fill(Reading::MayBeTitle, &[&cause]);
        }
        match self.place {
            Some(Place { line, in_array: Some(round) }) => {
                cx.fill(Reading::InArray, &[&line, &round, &cause])
            }
            Some(Place { line, in_array: None }) => cx.fill(Reading::AtLine, &[&line, &cause]),
            None => cause,
        }
    }
}

impl fmt::Display for ReadFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words(Language::English))
    }
}

impl std::error::Error for ReadFault {}

impl From<Reading> for ReadFault {
    fn from(cause: Reading) -> Self {
        Self { cause, values: Vec::new(), place: None, may_be_title: false }
    }
}

impl From<io::Error> for ReadFault {
    fn from(error: io::Error) -> Self {
        Reading::Unreadable.with(error)
    }
}

impl From<CodeError> for ReadFault {
    fn from(error: CodeError) -> Self {
        match error {
            CodeError::Empty | CodeError::NotACode => Reading::NotACode.with(MapCode::LEN),
            CodeError::Version(version) => Reading::CodeNewer.with(version),
            CodeError::Character(stray, place) => {
                Reading::CodeCharacter.with(format!("{stray:?}")).and(place)
            }
            CodeError::CutShort(length) => Reading::CodeCutShort.with(length).and(MapCode::LEN),
            CodeError::TooLong => Reading::CodeTooLong.with(MapCode::LEN),
            CodeError::Check => Reading::CodeMistyped.into(),
            CodeError::NoGuard | CodeError::OffTheMap(_) | CodeError::Setup(_) => {
                Reading::CodeWithoutRound.into()
            }
        }
    }
}

impl From<LinkError> for ReadFault {
    fn from(error: LinkError) -> Self {
        match error {
            LinkError::Map(MapFault::Code(error)) => error.into(),
            LinkError::Several | LinkError::SeedAndMap | LinkError::Map(MapFault::Several) => {
                Reading::Several.into()
            }
            LinkError::CutShort => Reading::LinkCutShort.into(),
            LinkError::Difficulty => Reading::LinkDifficulty.into(),
            LinkError::Seed(_) => Reading::LinkSeed.into(),
            other => Reading::LinkDamaged.with(other),
        }
    }
}

impl From<CodeFault> for ReadFault {
    fn from(fault: CodeFault) -> Self {
        Self::from(match fault {
            CodeFault::CutShort => Reading::PackCutShort,
            CodeFault::Damaged => Reading::PackDamaged,
            CodeFault::Newer => Reading::PackNewer,
        })
    }
}
