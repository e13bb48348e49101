//! The rounds of the trail, as `assets/trail.txt` lists them.

use crate::chase::play::{Round, RoundId};

/// A map code on each line. Empty lines, and those that begin with `#`, are passed over.
const LIST: &str = include_str!("../../../assets/trail.txt");

/// One round of the trail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stage {
    /// Its place on the whole trail, from 0.
    pub index: usize,
    pub code: &'static str,
}

impl Stage {
    pub const CHAPTERS: usize = 8;
    pub const PER_CHAPTER: usize = 12;

    /// In the order of the trail.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let codes = LIST.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        codes.enumerate().map(|(index, code)| Self { index, code })
    }

    /// Both count from 0.
    pub fn at(chapter: usize, place: usize) -> Self {
        Self::all().nth(chapter * Self::PER_CHAPTER + place).expect("a test counts the trail")
    }

    /// The stage that a round is, if any.
    pub fn of(round: RoundId) -> Option<Self> {
        let RoundId::Mapped(code) = round else { return None };
        let code = code.to_string();
        Self::all().find(|stage| stage.code == code)
    }

    /// From 0.
    pub fn chapter(self) -> usize {
        self.index / Self::PER_CHAPTER
    }

    /// Its place in its chapter, from 0.
    pub fn place(self) -> usize {
        self.index % Self::PER_CHAPTER
    }

    pub fn round(self) -> Round {
        self.code.parse().ok().and_then(Round::of_code).expect("a test solves the whole trail")
    }
}
