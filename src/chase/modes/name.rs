//! From a round's name to the round, and from stored text to that name.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::chase::generate::generate;
use crate::chase::play::{Lesson, Round, RoundId};

impl RoundId {
    /// Returns `None` for a map with no solution.
    pub fn checked_round(self) -> Option<Round> {
        match self {
            Self::Seeded(seed, difficulty) => Some(generate(seed, difficulty)),
            Self::Mapped(code) => Round::of_code(code),
            Self::Lesson(lesson) => Some(Round::of_lesson(lesson)),
        }
    }

    /// This is for a name that a catalogue or a round has given, and that so has a solution.
    pub fn round(self) -> Round {
        self.checked_round().expect("its map has been solved before")
    }

    /// Reads a name just as it is displayed.
    pub fn parse(name: &str) -> Option<Self> {
        match name.split_once('=')? {
            ("seed", rest) => {
                let (seed, difficulty) = rest.split_once("&difficulty=")?;
                Some(Self::Seeded(seed.parse().ok()?, difficulty.parse().ok()?))
            }
            ("map", code) => code.parse().ok().map(Self::Mapped),
            _ => Lesson::ALL.map(Self::Lesson).into_iter().find(|it| it.to_string() == name),
        }
    }
}

impl Serialize for RoundId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl<'de> Deserialize<'de> for RoundId {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        Self::parse(&String::deserialize(source)?).ok_or_else(|| Error::custom("it names no round"))
    }
}
