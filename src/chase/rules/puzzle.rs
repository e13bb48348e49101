//! A puzzle is a map with an exit, a start and a difficulty. A raw [`Setup`] becomes one only by
//! validation.

use serde::{Deserialize, Serialize};

use super::bridge::Bridge;
use super::cells::Cell;
use super::difficulty::Difficulty;
use super::map::{Map, MapError};
use super::position::Position;
use super::question::Question;
use super::turn::Rules;
use crate::hex::Hex;

/// A puzzle as plain numbers, unchecked. Its fields are those of the JSON form.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub difficulty: Difficulty,
    /// Each cell's `[q, r]`. The fields below index into this list.
    pub cells: Vec<[i32; 2]>,
    pub links: Vec<[usize; 2]>,
    pub thief: usize,
    pub guard: usize,
    pub exit: usize,
}

/// Why a [`Setup`] is no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error(transparent)]
    Map(#[from] MapError),
    #[error("the thief starts on the guard")]
    ThiefOnGuard,
    #[error("the thief starts on the exit")]
    ThiefOnExit,
}

/// A playable map, exit, start and difficulty. It may or may not have a sure escape.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(in crate::chase) map: Map,
    pub(in crate::chase) exit: Cell,
    pub(in crate::chase) start: Position,
    pub(in crate::chase) difficulty: Difficulty,
    pub(in crate::chase) question: Question,
}

impl Puzzle {
    pub(super) fn new(
        map: Map,
        exit: Cell,
        start: Position,
        difficulty: Difficulty,
    ) -> Result<Self, SetupError> {
        if start.thief == start.guard {
            Err(SetupError::ThiefOnGuard)
        } else if start.thief == exit {
            Err(SetupError::ThiefOnExit)
        } else {
            Ok(Self { map, exit, start, difficulty, question: Question::Escape })
        }
    }

    /// The cells and links.
    pub fn map(&self) -> &Map {
        &self.map
    }

    /// The cell that the thief must reach.
    pub fn exit(&self) -> Cell {
        self.exit
    }

    /// Where the figures stand before the first move.
    pub fn start(&self) -> Position {
        self.start
    }

    /// Which guard gives chase.
    pub fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    #[doc(hidden)]
    pub fn question(&self) -> Question {
        self.question
    }

    /// Returns the same board with another question. Only an escape keeps a guard who strays.
    #[doc(hidden)]
    pub fn asking(self, question: Question) -> Self {
        let difficulty = if question.is_escape() { self.difficulty } else { Difficulty::Hard };
        Self { question, difficulty, ..self }
    }

    /// Returns the bridges that the player may change, in ascending order.
    #[doc(hidden)]
    pub fn candidates(&self) -> Vec<Bridge> {
        Bridge::candidates(&self.map, self.question)
    }

    /// Returns the escape that is left once one of the candidates has been changed.
    #[doc(hidden)]
    pub fn changed(&self, bridge: Bridge) -> Self {
        Self { map: bridge.change(&self.map), question: Question::Escape, ..*self }
    }

    pub(crate) fn rules(&self) -> Rules<'_> {
        Rules { map: &self.map, exit: self.exit, difficulty: self.difficulty }
    }
}

impl Setup {
    /// The puzzle that these numbers describe.
    pub fn validate(&self) -> Result<Puzzle, SetupError> {
        let hexes = self.cells.iter().map(|&[q, r]| Hex::new(q, r)).collect();
        let map = Map::new(hexes, self.links.iter().copied())?;
        let thief = map.numbered("the thief", self.thief)?;
        let guard = map.numbered("the guard", self.guard)?;
        let exit = map.numbered("the exit", self.exit)?;
        Puzzle::new(map, exit, Position { thief, guard }, self.difficulty)
    }

    /// The numbers that describe a puzzle.
    pub fn of(puzzle: &Puzzle) -> Self {
        let map = &puzzle.map;
        Self {
            difficulty: puzzle.difficulty,
            cells: map.cells().iter().map(|cell| map.hex(cell)).map(|hex| [hex.q, hex.r]).collect(),
            links: map.links().map(|(a, b)| [a.index(), b.index()]).collect(),
            thief: puzzle.start.thief.index(),
            guard: puzzle.start.guard.index(),
            exit: puzzle.exit.index(),
        }
    }
}
