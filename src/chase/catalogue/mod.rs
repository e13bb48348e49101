//! Rounds searched ahead of time: catalogues of seeds, of deep rounds and of questions, and the trail.

mod deep;
mod entry;
mod file;
mod questions;
mod seeded;
mod seeds;
mod trail;

use std::path::Path;

pub use self::deep::{Bucket, DeepCatalogue, DeepEntry};
pub use self::entry::Entry;
pub use self::file::CatalogueError;
pub use self::questions::{QuestionCatalogue, QuestionEntry};
pub use self::seeded::Catalogue;
pub use self::seeds::Seeds;
pub use self::trail::Stage;
use crate::envelope::{self, DEEP, QUESTIONS};

/// A catalogue of any kind.
pub enum AnyCatalogue {
    Seeded(Catalogue),
    Deep(DeepCatalogue),
    Questions(Box<QuestionCatalogue>),
}

impl AnyCatalogue {
    /// Reads a file, and tells its kind by its header.
    pub fn read(path: &Path) -> Result<Self, CatalogueError> {
        Self::decode(&envelope::read(path)?)
    }

    pub fn decode(file: &[u8]) -> Result<Self, CatalogueError> {
        if DEEP.marks(file) {
            DeepCatalogue::decode(file).map(Self::Deep)
        } else if QUESTIONS.marks(file) {
            Ok(Self::Questions(QuestionCatalogue::decode(file)?.into()))
        } else {
            Catalogue::decode(file).map(Self::Seeded)
        }
    }

    /// Whether a file is meant to be one, sound or not, or is another of the searched files.
    pub fn may_be(file: &[u8]) -> bool {
        envelope::is_sealed(file)
    }
}
