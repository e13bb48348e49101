//! What a draft is worth as a round.

use super::draft::{Draft, Lack};
use crate::chase::grade::{AskedGrade, Depth};
use crate::chase::play::{Play, Round};
use crate::chase::rules::MapCode;

pub enum Appraisal {
    Unplayable(Lack),
    NoSureEscape,
    Sound(Box<Round>, Depth),
    /// It is a catch, a build or a cut. It holds its solution, if it has one.
    Asked(Option<Box<Play>>, AskedGrade),
}

impl Appraisal {
    pub fn of(draft: &Draft) -> Self {
        let puzzle = match draft.puzzle() {
            Ok(puzzle) => puzzle,
            Err(lack) => return Self::Unplayable(lack),
        };
        let round = MapCode::of(&puzzle).and_then(Round::of_code).map(Box::new);
        match (AskedGrade::of(&puzzle), round) {
            (Some(grade), round) => Self::Asked(round.map(|it| Play::solved(*it).into()), grade),
            (None, Some(round)) => Self::Sound(round, Depth::of(&puzzle)),
            (None, None) => Self::NoSureEscape,
        }
    }

    pub fn round(&self) -> Option<&Round> {
        match self {
            Self::Sound(round, _) => Some(round),
            Self::Asked(Some(solved), _) => Some(solved.round()),
            _ => None,
        }
    }
}
