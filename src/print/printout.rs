//! What is to be printed, and what comes of it.

use serde::{Deserialize, Serialize};

use crate::chase::{Question, Round};
use crate::ui::Language;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

/// The first two are worksheets. A booklet's maps are large enough for coins.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Layout {
    FourAPage,
    SixAPage,
    Booklet,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Part {
    Rounds,
    Answers,
    /// The answers follow the rounds, from a new page.
    Both,
}

pub struct Printout<'a> {
    /// It may be empty.
    pub title: &'a str,
    /// Each round has its name, which may be empty.
    pub rounds: &'a [(&'a Round, &'a str)],
    pub layout: Layout,
    pub part: Part,
    pub paper: Paper,
    pub language: Language,
    /// The address that the QR codes lead to. If it is empty, there are none.
    pub site: &'a str,
}

pub struct Printed {
    pub pdf: Vec<u8>,
    pub pages: usize,
    /// The text that prints as boxes.
    pub lacking: Vec<String>,
}

/// A round with its place in the printout.
pub struct Numbered<'a> {
    pub number: usize,
    pub round: &'a Round,
    pub name: &'a str,
}

impl<'a> Printout<'a> {
    pub(super) fn numbered(&self) -> Vec<Numbered<'a>> {
        let numbered = |(number, &(round, name))| Numbered { number, round, name };
        (1..).zip(self.rounds).map(numbered).collect()
    }

    pub(super) fn asks(&self, question: Question) -> bool {
        self.rounds.iter().any(|(round, _)| round.question() == question)
    }

    /// Whether the player is the thief in any round.
    pub(super) fn has_a_thiefs_round(&self) -> bool {
        self.rounds.iter().any(|(round, _)| !round.question().plays_guard())
    }
}
