//! The job of reading a pack from a file or a paste.

use serde::{Deserialize, Serialize};

use super::job::Job;
use crate::language::Language;
use crate::pack::Pack;

#[derive(Serialize, Deserialize)]
pub struct Read {
    pub text: String,
    pub language: Language,
}

impl Job for Read {
    const NAME: &str = "read";
    type Answer = Result<Pack, String>;

    fn work(self) -> Self::Answer {
        Pack::of_text(&self.text).map_err(|fault| fault.explain(self.language))
    }
}
