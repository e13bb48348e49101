//! A map on the field that need not be playable yet.

use serde::{Deserialize, Serialize};

use crate::chase::rules::{Difficulty, Field, Layout, MAX_CELLS, MapCode, Puzzle, Question, Setup};
use crate::hex::Hex;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Thief,
    Guard,
    Gate,
}

impl Piece {
    pub const ALL: [Self; 3] = [Self::Thief, Self::Guard, Self::Gate];
}

/// Bridges and pieces lie only on its cells, and the thief has a cell to himself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Draft {
    cells: Field,
    bridges: Layout,
    pieces: [Option<Hex>; 3],
    /// Any question but an escape has the hard guard.
    pub difficulty: Difficulty,
    question: Question,
}

/// Why a change cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditRefusal {
    TooManyCells,
    /// The thief would share a cell with the guard or the gate.
    Taken,
    /// A space is off the field, or two do not touch.
    Apart,
}

/// What keeps a draft from being played.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lack {
    pub pieces: Vec<Piece>,
    /// The cells that no bridges join to the largest part.
    pub cut_off: Vec<Hex>,
}

impl Default for Draft {
    fn default() -> Self {
        let (cells, bridges) = (Field::EMPTY, Layout::EMPTY);
        Self {
            cells,
            bridges,
            pieces: [None; 3],
            difficulty: Difficulty::Hard,
            question: Question::Escape,
        }
    }
}

impl Draft {
    pub const MAX_CELLS: usize = MAX_CELLS;

    /// Every place that a cell can have, in reading order.
    pub fn spaces() -> impl Iterator<Item = Hex> {
        Field::WHOLE.iter()
    }

    pub fn of(code: MapCode) -> Self {
        let Puzzle { map, exit, start, difficulty, question } = code.puzzle();
        let pieces = [start.thief, start.guard, exit].map(|cell| Some(map.hex(cell)));
        Self {
            cells: map.patch(),
            bridges: Layout::placed(&map, |hex| hex),
            pieces,
            difficulty,
            question,
        }
    }

    pub fn question(&self) -> Question {
        self.question
    }

    pub fn asking(self, question: Question) -> Self {
        let difficulty = if question.is_escape() { self.difficulty } else { Difficulty::Hard };
        Self { question, difficulty, ..self }
    }

    pub fn cell_count(&self) -> usize {
        self.cells.len()
    }

    pub fn has_cell(&self, space: Hex) -> bool {
        self.cells.contains(space)
    }

    pub fn has_bridge(&self, a: Hex, b: Hex) -> bool {
        self.bridges.linked_to(a).contains(b)
    }

    pub fn bridges(&self) -> impl Iterator<Item = [Hex; 2]> {
        self.bridges.links().map(|(from, side)| [from, from.step(side)])
    }

    pub fn place_of(&self, piece: Piece) -> Option<Hex> {
        self.pieces[piece as usize]
    }

    pub fn with_cell(self, space: Hex) -> Result<Self, EditRefusal> {
        let cells = self.cells | space.into();
        match cells.len() {
            _ if !cells.contains(space) => Err(EditRefusal::Apart),
            ..=MAX_CELLS => Ok(Self { cells, ..self }),
            _ => Err(EditRefusal::TooManyCells),
        }
    }

    /// Its bridges and its pieces go with it.
    pub fn without_cell(self, space: Hex) -> Self {
        let (cells, bridges) = (self.cells - space.into(), self.bridges.without(space));
        Self { cells, bridges, pieces: self.pieces.map(|at| at.filter(|&at| at != space)), ..self }
    }

    /// With or without the bridge between two spaces. Each end becomes a cell, if it is none.
    pub fn bridged(self, a: Hex, b: Hex, is_bridged: bool) -> Result<Self, EditRefusal> {
        let side = a.direction_to(b).ok_or(EditRefusal::Apart)?;
        if self.has_bridge(a, b) == is_bridged {
            return Ok(self);
        }
        Ok(Self { bridges: self.bridges.toggled(a, side), ..self.with_cell(a)?.with_cell(b)? })
    }

    /// The space becomes a cell, if it is none.
    pub fn with_piece(mut self, piece: Piece, space: Hex) -> Result<Self, EditRefusal> {
        self.pieces[piece as usize] = Some(space);
        match self.pieces {
            [thief @ Some(_), guard, gate] if thief == guard || thief == gate => {
                Err(EditRefusal::Taken)
            }
            _ => self.with_cell(space),
        }
    }

    /// Its cells lie where the draft's do. It may have no solution.
    pub fn puzzle(&self) -> Result<Puzzle, Lack> {
        let lacking = Piece::ALL.into_iter().filter(|&piece| self.place_of(piece).is_none());
        let cut_off = (self.cells - self.largest_part()).iter().collect();
        let lack = Lack { pieces: lacking.collect(), cut_off };
        let [Some(thief), Some(guard), Some(exit)] = self.pieces else { return Err(lack) };
        let [thief, guard, exit] = [thief, guard, exit].map(|at| self.cells.rank(at));
        let cells = self.cells.iter().map(|at| [at.q, at.r]).collect();
        let links = self.bridges().map(|ends| ends.map(|at| self.cells.rank(at))).collect();
        let setup = Setup { difficulty: self.difficulty, cells, links, thief, guard, exit };
        Ok(setup.validate().or(Err(lack))?.asking(self.question))
    }

    /// None while something is lacking.
    pub fn code(&self) -> Option<MapCode> {
        MapCode::of(&self.puzzle().ok()?)
    }

    fn largest_part(&self) -> Field {
        let (mut left, mut largest) = (self.cells, Field::EMPTY);
        while let Some(first) = left.iter().next() {
            let part = self.bridges.reach(first);
            left = left - part;
            if part.len() > largest.len() {
                largest = part;
            }
        }
        largest
    }
}
