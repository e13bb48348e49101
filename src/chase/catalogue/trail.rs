//! The rounds of the trail, as `assets/trail.txt` lists them, and those of the trail before it.

use crate::chase::play::{Round, RoundId};
use crate::language::Language;

/// Each line is `CODE | Chinese name | English name`. The build has left out all other lines.
const LIST: &str = include_str!(concat!(env!("OUT_DIR"), "/trail.txt"));
/// Each line is a map code.
const OLD_LIST: &str = include_str!("../../../assets/old-trail.txt");

/// One round of the trail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stage {
    /// Its place on the whole trail, from 0.
    pub index: usize,
    pub code: &'static str,
    names: &'static str,
}

impl Stage {
    pub const CHAPTERS: usize = 8;
    pub const PER_CHAPTER: usize = 12;
    pub const COUNT: usize = Self::CHAPTERS * Self::PER_CHAPTER;

    /// In the order of the trail.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::listed_in(LIST)
    }

    /// Returns the rounds of the old trail, in its order. They have no names. One that is still
    /// on the trail has stayed in its chapter.
    pub fn all_old() -> impl Iterator<Item = Self> + Clone {
        Self::listed_in(OLD_LIST)
    }

    fn listed_in(list: &'static str) -> impl Iterator<Item = Self> + Clone {
        list.lines().enumerate().map(|(index, line)| {
            let (code, names) = line.split_once('|').unwrap_or((line, ""));
            Self { index, code: code.trim(), names }
        })
    }

    /// Both count from 0.
    pub fn at(chapter: usize, place: usize) -> Self {
        Self::all().nth(chapter * Self::PER_CHAPTER + place).expect("a test counts the trail")
    }

    /// The stage that a round is, if any.
    pub fn of(round: RoundId) -> Option<Self> {
        Self::among(Self::all(), round)
    }

    /// The stage that a round was on the old trail, if any.
    pub fn of_old(round: RoundId) -> Option<Self> {
        Self::among(Self::all_old(), round)
    }

    fn among(mut stages: impl Iterator<Item = Self>, round: RoundId) -> Option<Self> {
        let RoundId::Mapped(code) = round else { return None };
        let code = code.to_string();
        stages.find(|stage| stage.code == code)
    }

    /// From 0.
    pub fn chapter(self) -> usize {
        self.index / Self::PER_CHAPTER
    }

    /// Its place in its chapter, from 0.
    pub fn place(self) -> usize {
        self.index % Self::PER_CHAPTER
    }

    pub fn name(self, language: Language) -> &'static str {
        self.names.split('|').nth(language as usize).unwrap_or_default().trim()
    }

    pub fn id(self) -> RoundId {
        RoundId::Mapped(self.code.parse().expect("a test reads the whole trail"))
    }

    pub fn round(self) -> Round {
        self.id().round()
    }
}
