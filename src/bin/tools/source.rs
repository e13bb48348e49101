//! Where a command takes its rounds from: a catalogue or a pack.

use std::fmt;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use hex_chase::chase::{AnyCatalogue, Catalogue, DeepCatalogue, Question, QuestionCatalogue};
use hex_chase::pack::{Listing, file_name, read_file};

use crate::args::refuse;

#[derive(clap::Args)]
pub struct Source {
    /// A catalogue, a pack or a pack's link; - for standard input. verify takes no pack [default: the built-in catalogue]
    file: Option<PathBuf>,
    /// Read the deep catalogue. A file is known by its header, and needs no flag
    #[arg(long)]
    deep: bool,
    /// Read the catalogue of catches, builds and cuts
    #[arg(long, conflicts_with = "deep")]
    questions: bool,
    /// Only rounds that ask this: catch, build, cut or escape. With no file, the first three imply --questions
    #[arg(long, value_name = "Q")]
    ask: Option<Question>,
}

pub enum Rounds {
    Seeded(Catalogue),
    Deep(DeepCatalogue),
    Questions(Box<QuestionCatalogue>),
    Pack(Listing),
}

impl Source {
    /// Whether `--ask` lets a question pass.
    pub fn asks(&self, question: Question) -> bool {
        self.ask.is_none_or(|only| only == question)
    }

    pub fn catalogue(&self) -> Result<AnyCatalogue> {
        self.catalogue_in(self.bytes()?.as_deref())
    }

    /// A file is a pack unless it begins as a catalogue does.
    pub fn rounds(&self) -> Result<Rounds> {
        let file = self.bytes()?;
        if let Some(pack) = file.as_ref().filter(|file| !AnyCatalogue::may_be(file)) {
            let mut listing = listing(pack).with_context(|| self.complaint())?;
            if self.deep || self.questions {
                refuse(&format!("{self} is a pack: leave out {}", self.flag()));
            }
            listing.rounds.retain(|it| self.asks(it.id.question()));
            ensure!(!listing.rounds.is_empty(), "{self} holds no {}", self.ask.unwrap_or_default());
            return Ok(Rounds::Pack(listing));
        }
        Ok(match self.catalogue_in(file.as_deref())? {
            AnyCatalogue::Seeded(catalogue) => Rounds::Seeded(catalogue),
            AnyCatalogue::Deep(catalogue) => Rounds::Deep(catalogue),
            AnyCatalogue::Questions(catalogue) => Rounds::Questions(catalogue),
        })
    }

    fn bytes(&self) -> Result<Option<Vec<u8>>> {
        self.file.as_deref().map(read_file).transpose().with_context(|| self.complaint())
    }

    fn catalogue_in(&self, file: Option<&[u8]>) -> Result<AnyCatalogue> {
        let catalogue = match file {
            Some(file) => AnyCatalogue::decode(file).with_context(|| self.complaint())?,
            None if self.deep => AnyCatalogue::Deep(DeepCatalogue::embedded()?),
            None if self.wants_questions() => {
                AnyCatalogue::Questions(QuestionCatalogue::embedded()?.into())
            }
            None => AnyCatalogue::Seeded(Catalogue::embedded()?),
        };
        let (kind, does_not_suit) = match catalogue {
            AnyCatalogue::Seeded(_) => ("seeds", self.deep || self.questions),
            AnyCatalogue::Deep(_) => ("deep rounds", self.questions),
            AnyCatalogue::Questions(_) => ("questions", self.deep),
        };
        if does_not_suit {
            refuse(&format!("{self} is a catalogue of {kind}: leave out {}", self.flag()));
        }
        let holds_escapes = !matches!(catalogue, AnyCatalogue::Questions(_));
        if let Some(question) = self.ask.filter(|it| it.is_escape() != holds_escapes) {
            refuse(&format!("{self} holds no {question}: leave out --ask"));
        }
        Ok(catalogue)
    }

    fn wants_questions(&self) -> bool {
        self.questions || !self.asks(Question::Escape)
    }

    /// Returns the flag that names a kind of catalogue, where one was given.
    fn flag(&self) -> &'static str {
        if self.deep { "--deep" } else { "--questions" }
    }

    fn complaint(&self) -> String {
        format!("cannot read {self}")
    }
}

/// A file that holds only words may have been meant as a catalogue.
fn listing(file: &[u8]) -> Result<Listing> {
    Listing::decode(file).map_err(|fault| match fault.is_only_words() {
        true => anyhow!("the file is not a Hex Chase catalogue or pack: {fault}"),
        false => fault.into(),
    })
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.file {
            Some(path) => f.write_str(&file_name(path)),
            None if self.deep => f.write_str("the built-in deep catalogue"),
            None if self.wants_questions() => f.write_str("the built-in catalogue of questions"),
            None => f.write_str("the built-in catalogue"),
        }
    }
}
