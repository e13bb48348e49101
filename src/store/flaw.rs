//! Why a file cannot be read, or cannot be written.

use super::files::StoreRefused;
use crate::checksum::crc32;

/// A field's name comes from the file, and is cut to so many characters.
const LONGEST_FIELD: usize = 60;

/// A file that is passed over.
#[derive(Clone, Debug, PartialEq)]
pub struct Trouble {
    pub name: String,
    pub flaw: Flaw,
    pub(super) checksum: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Flaw {
    Unreadable,
    /// Over so many bytes.
    TooLarge(usize),
    Damaged(Damage),
    /// A later release wrote it.
    Newer,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Damage {
    pub line: usize,
    /// As `options.limit`. Empty where the fault lies in none.
    pub field: String,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    CutShort,
    NotJson,
    UnknownField,
    MissingField,
    RepeatedField,
    WrongType,
    /// A replay that could not have been played.
    BreaksRules,
    BadValue,
}

/// Why changes last only until the game is closed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SaveFault {
    Refused(StoreRefused),
    TooLarge,
    /// Each name that the document may have is taken by a file that cannot be used.
    NoFreeName,
}

impl Trouble {
    pub(super) fn new(name: &str, flaw: Flaw, file: &[u8]) -> Self {
        Self { name: name.to_owned(), flaw, checksum: crc32(file) }
    }
}

impl Flaw {
    /// serde tells the kinds of bad data apart only in words.
    pub(super) fn damaged(path: String, fault: &serde_json::Error) -> Self {
        const OPENINGS: [(&str, Cause); 5] = [
            ("unknown field", Cause::UnknownField),
            ("missing field", Cause::MissingField),
            ("duplicate field", Cause::RepeatedField),
            ("invalid type", Cause::WrongType),
            ("it breaks the rules", Cause::BreaksRules),
        ];
        let words = fault.to_string();
        let cause = match OPENINGS.iter().find(|(opening, _)| words.starts_with(opening)) {
            Some(&(_, cause)) => cause,
            None if fault.is_eof() => Cause::CutShort,
            None if fault.is_syntax() => Cause::NotJson,
            None => Cause::BadValue,
        };
        // The path of a missing field ends at its object.
        let own = words.split('`').nth(1).filter(|_| cause == Cause::MissingField);
        let field = format!("{path}.{}", own.unwrap_or_default());
        let field = field.trim_matches('.').chars().filter(|it| !it.is_control());
        let field = field.take(LONGEST_FIELD).collect();
        Self::Damaged(Damage { line: fault.line().max(1), field, cause })
    }
}
