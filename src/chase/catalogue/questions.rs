//! The catalogue of catches, builds and cuts, in a bucket for each question and difficulty.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::file::{self, CatalogueError, Impossible, MAX_DEEP_ROUNDS};
use crate::chase::grade::AskedGrade;
use crate::chase::rules::{Difficulty, MapCode, Question};
use crate::envelope::QUESTIONS;

/// The file that `build.rs` checked. It is empty if that was missing or damaged.
static EMBEDDED: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/questions.bin"));

/// For catch, build and cut in turn, it holds the easy, the normal and the hard bucket.
type Buckets = [[Vec<QuestionEntry>; 3]; 3];

/// A round, with the grades by which it can be chosen without solving it. They sort gentlest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct QuestionEntry {
    pub depth: u8,
    pub par: u8,
    code: [u8; MapCode::BYTES],
}

impl QuestionEntry {
    /// Grades a round, and holds it to the promises of its question.
    pub fn new(code: MapCode) -> Result<Self, Impossible> {
        let puzzle = code.puzzle();
        let grade = AskedGrade::of(&puzzle).ok_or(Impossible::Bucket)?;
        grade.check(&puzzle)?;
        Ok(Self {
            depth: grade.depth() as u8,
            par: grade.par().unwrap_or(0) as u8,
            code: code.to_bytes(),
        })
    }

    pub fn code(&self) -> MapCode {
        MapCode::from_checked_bytes(self.code)
    }

    /// Returns the bucket that it belongs in.
    pub fn level(&self) -> Difficulty {
        let holds_it = |&level: &Difficulty| AskedGrade::depths(level).contains(&self.depth.into());
        Difficulty::ALL.into_iter().find(holds_it).unwrap_or(Difficulty::Hard)
    }

    fn check(&self, question: Question, level: Difficulty) -> Result<(), Impossible> {
        let graded = Self::new(MapCode::from_bytes(self.code)?)?;
        if graded.par != self.par {
            Err(Impossible::Par(self.par))
        } else if graded.depth != self.depth {
            Err(Impossible::Depth(self.depth))
        } else if (self.code().question(), self.level()) != (question, level) {
            Err(Impossible::Bucket)
        } else {
            Ok(())
        }
    }
}

/// Every round in it keeps the promises of its question. A bucket may be empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QuestionCatalogue {
    buckets: Buckets,
}

impl QuestionCatalogue {
    pub const MAX_ROUNDS: usize = MAX_DEEP_ROUNDS;

    /// Sorts rounds into their buckets.
    pub fn of(mut entries: Vec<QuestionEntry>) -> Self {
        entries.sort_unstable();
        let bucket = |question, level| {
            let belongs =
                |it: &QuestionEntry| (it.code().question(), it.level()) == (question, level);
            entries.iter().copied().filter(belongs).collect()
        };
        let of_question = |question| Difficulty::ALL.map(|level| bucket(question, level));
        Self { buckets: Question::BEYOND_ESCAPE.map(of_question) }
    }

    /// The catalogue that was built into the program.
    pub fn embedded() -> Result<Self, CatalogueError> {
        if EMBEDDED.is_empty() {
            Err(CatalogueError::QuestionsNotEmbedded)
        } else {
            Self::decode(EMBEDDED)
        }
    }

    /// Returns its rounds, or none. To grade them all would hold up the game, so it trusts the
    /// file's checksum, and the tests that have graded them.
    pub fn built_in() -> &'static [QuestionEntry] {
        static ROUNDS: LazyLock<Vec<QuestionEntry>> = LazyLock::new(|| {
            let payload = QUESTIONS.open(EMBEDDED).unwrap_or_default();
            let buckets: Buckets = file::decode(payload, file::compact()).unwrap_or_default();
            buckets.as_flattened().concat()
        });
        &ROUNDS
    }

    /// Reads a file, and grades every round.
    pub fn decode(file: &[u8]) -> Result<Self, CatalogueError> {
        let buckets = file::decode(QUESTIONS.open(file)?, file::compact());
        let catalogue = Self { buckets: buckets.ok_or(CatalogueError::QuestionsPayload)? };
        let size = catalogue.entries().count();
        if !(1..=Self::MAX_ROUNDS).contains(&size) {
            return Err(CatalogueError::QuestionsSize(size));
        }
        for (question, level, entries) in catalogue.buckets() {
            for (entry, number) in entries.iter().zip(1..) {
                let impossible =
                    |fault| CatalogueError::QuestionRound { question, level, number, fault };
                entry.check(question, level).map_err(impossible)?;
            }
        }
        Ok(catalogue)
    }

    pub fn encode(&self) -> Vec<u8> {
        QUESTIONS.seal(&file::encode(&self.buckets, file::compact()))
    }

    pub fn buckets(&self) -> impl Iterator<Item = (Question, Difficulty, &[QuestionEntry])> {
        let questions = Question::BEYOND_ESCAPE.into_iter().zip(&self.buckets);
        questions.flat_map(|(question, buckets)| {
            let levels = Difficulty::ALL.into_iter().zip(buckets);
            levels.map(move |(level, entries)| (question, level, entries.as_slice()))
        })
    }

    /// Returns every round, bucket by bucket.
    pub fn entries(&self) -> impl Iterator<Item = &QuestionEntry> {
        self.buckets.iter().flatten().flatten()
    }
}
