//! A round of a pack as a JSON object.

use std::error::Error;

use serde::{Deserialize, Deserializer};
use serde_json::Value;

use crate::chase::{Difficulty, MapCode, Puzzle, Question, RoundId, Setup, generate};

/// Its cells say what it is. Without them a map code does, or else a seed.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct RoundJson {
    #[serde(deserialize_with = "not_null")]
    difficulty: Option<Difficulty>,
    #[serde(deserialize_with = "not_null")]
    cells: Option<Vec<[i32; 2]>>,
    #[serde(deserialize_with = "not_null")]
    links: Option<Vec<[usize; 2]>>,
    #[serde(deserialize_with = "not_null")]
    thief: Option<usize>,
    #[serde(deserialize_with = "not_null")]
    guard: Option<usize>,
    #[serde(deserialize_with = "not_null")]
    exit: Option<usize>,
    ask: Option<Question>,
    // Other programs may use these four names for something else, so any value is taken.
    seed: Value,
    map: Value,
    name: Value,
    title: Value,
}

fn not_null<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    source: D,
) -> Result<Option<T>, D::Error> {
    T::deserialize(source).map(Some)
}

fn needed<T>(value: Option<T>, field: &str) -> Result<T, String> {
    value.ok_or_else(|| format!("missing field `{field}`"))
}

impl RoundJson {
    pub fn seed(&self) -> Option<u32> {
        self.seed.as_u64()?.try_into().ok()
    }

    pub fn name(&self) -> &str {
        self.name.as_str().unwrap_or_default()
    }

    /// Returns the pack's title, where the object has that and nothing of a round.
    pub fn title(&self) -> Option<&str> {
        let has_board = self.cells.is_some() || self.links.is_some() || self.difficulty.is_some();
        self.title.as_str().filter(|_| !has_board && self.map.is_null() && self.seed.is_null())
    }

    /// Returns the round of its map code, where nothing else has a say.
    pub fn id(&self) -> Option<RoundId> {
        let is_alone = self.cells.is_none() && self.ask.is_none() && self.seed.is_null();
        self.map.as_str().filter(|_| is_alone)?.parse().ok().map(RoundId::Mapped)
    }

    /// `ask` overrides the question of a map code. A round that has it needs no difficulty.
    pub fn puzzle(mut self) -> Result<Puzzle, Box<dyn Error>> {
        let Some(question) = self.ask else { return self.board() };
        if !question.is_escape() {
            self.difficulty.get_or_insert(Difficulty::Hard);
        }
        let puzzle = self.board()?;
        let guard = puzzle.difficulty();
        if guard != Difficulty::Hard && question.changes_a_bridge() {
            let cause =
                format!("a {question} has the hard guard, and this one's `difficulty` is {guard}");
            return Err(cause.into());
        }
        Ok(puzzle.asking(question))
    }

    fn board(self) -> Result<Puzzle, Box<dyn Error>> {
        if let (None, Some(code)) = (&self.cells, self.map.as_str()) {
            return Ok(code.parse::<MapCode>()?.puzzle());
        }
        let difficulty = needed(self.difficulty, "difficulty")?;
        if let (None, Some(seed)) = (&self.cells, self.seed()) {
            return Ok(generate(seed, difficulty).puzzle().clone());
        }
        let setup = Setup {
            difficulty,
            cells: needed(self.cells, "cells")?,
            links: needed(self.links, "links")?,
            thief: needed(self.thief, "thief")?,
            guard: needed(self.guard, "guard")?,
            exit: needed(self.exit, "exit")?,
        };
        Ok(setup.validate()?)
    }
}
