//! A catalogue as bytes, and what can be wrong with one. The only user of bincode.

use std::io;

use bincode::config::{self, Config};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::chase::climb::promises::NotDeep;
use crate::chase::generate::promises::BrokenPromise;
use crate::chase::grade::Unsound;
use crate::chase::rules::{CodeError, Difficulty, Question, SetupError};
use crate::envelope::{EnvelopeError, MAX_BYTES};

/// The most rounds in one bucket of seeds. Three such buckets fit the largest file that is read.
pub const MAX_PER_DIFFICULTY: usize = 100_000;
/// The most rounds in a file of deep rounds, or of questions. Checking them compares each map with every other.
pub const MAX_DEEP_ROUNDS: usize = 10_000;

/// Why a catalogue cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum CatalogueError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Envelope(#[from] EnvelopeError),
    #[error("this build has no catalogue: run `tools generate`, then build again")]
    NotEmbedded,
    #[error("the file holds deep rounds, and is not a catalogue of seeds")]
    Deep,
    #[error("the file's content is not three lists of rounds")]
    Payload,
    #[error("the {0} bucket has {1} rounds, not 1 to {MAX_PER_DIFFICULTY}")]
    BucketSize(Difficulty, usize),
    #[error("the {0} round of seed {1} is impossible: {2}")]
    Round(Difficulty, u32, Impossible),
    #[error("this build has no deep catalogue: run `tools generate --deep`, then build again")]
    DeepNotEmbedded,
    #[error("the file's content is not lists of deep rounds, by rising sight")]
    DeepPayload,
    #[error("the file has {0} deep rounds, not 1 to {MAX_DEEP_ROUNDS}")]
    DeepSize(usize),
    #[error("round {number} of sight {sight} is impossible: {fault}")]
    DeepRound { sight: u8, number: usize, fault: Impossible },
    #[error("the file holds catches, builds and cuts, and is not a catalogue of seeds")]
    Questions,
    #[error(
        "this build has no catalogue of questions: run `tools generate --questions`, then build again"
    )]
    QuestionsNotEmbedded,
    #[error("the file's content is not nine lists of rounds")]
    QuestionsPayload,
    #[error("the file has {0} rounds, not 1 to {MAX_DEEP_ROUNDS}")]
    QuestionsSize(usize),
    #[error("round {number} of the {level} {question} bucket is impossible: {fault}")]
    QuestionRound { question: Question, level: Difficulty, number: usize, fault: Impossible },
}

/// Why no search can have written an entry.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Impossible {
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error(transparent)]
    Code(#[from] CodeError),
    #[error(transparent)]
    Promise(#[from] BrokenPromise),
    #[error(transparent)]
    NotDeep(#[from] NotDeep),
    #[error(transparent)]
    Unsound(#[from] Unsound),
    #[error("it does not belong in its bucket")]
    Bucket,
    #[error("its stored depth of {0} is wrong")]
    Depth(u8),
    #[error("it has bits set for cells that do not exist")]
    StrayBits,
    #[error("its stored par of {0} is wrong")]
    Par(u8),
    #[error("it claims {0} feints, which is more than an escape has moves")]
    Feints(u8),
}

/// Numbers in as few bytes as they need. The limit keeps a corrupt length from asking for all memory.
pub fn compact() -> impl Config {
    config::standard().with_limit::<MAX_BYTES>()
}

/// Numbers as wide as their types, under the same limit.
pub fn fixed_width() -> impl Config {
    config::standard().with_fixed_int_encoding().with_limit::<MAX_BYTES>()
}

pub fn encode(content: &impl Serialize, encoding: impl Config) -> Vec<u8> {
    bincode::serde::encode_to_vec(content, encoding).expect("lists of plain numbers always encode")
}

/// None unless the whole payload is one such value.
pub fn decode<T: DeserializeOwned>(payload: &[u8], encoding: impl Config) -> Option<T> {
    let (content, used) = bincode::serde::decode_from_slice(payload, encoding).ok()?;
    (used == payload.len()).then_some(content)
}
