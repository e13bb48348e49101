//! One round as the catalogue stores it.

use serde::{Deserialize, Serialize};

use super::file::Impossible;
use crate::chase::generate::promises::{self, PAR};
use crate::chase::play::Round;
use crate::chase::rules::{Difficulty, Field, Setup, SetupError};
use crate::chase::solve;
use crate::hex::{Direction, Hex};

/// An unrelaxed round with its grade. Cells are numbered in reading order, as generated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub seed: u32,
    /// Bit `i`: the `i`-th hexagon of radius 3, in reading order, is a cell.
    cells: u64,
    /// Bit `i` of word `d`: cell `i` has a link in direction `Direction::FORWARD[d]`.
    links: [u32; 3],
    thief: u8,
    guard: u8,
    exit: u8,
    pub par: u8,
    pub feints: u8,
}

impl Entry {
    /// Packs a round that came from the generator.
    pub fn new(round: &Round, feints: u16) -> Self {
        let puzzle = round.puzzle();
        let map = puzzle.map();
        let patch = map.patch();
        let links = |direction| {
            bits(map.cells().iter().map(|cell| map.follow(cell, direction).is_some())) as u32
        };
        Self {
            seed: round.seed(),
            cells: bits(Field::WHOLE.iter().map(|hex| patch.contains(hex))),
            links: Direction::FORWARD.map(links),
            thief: puzzle.start().thief.index() as u8,
            guard: puzzle.start().guard.index() as u8,
            exit: puzzle.exit().index() as u8,
            par: round.par() as u8,
            feints: feints as u8,
        }
    }

    /// The entry's round, if that can be played, and escaped within its par.
    pub(super) fn check(&self, difficulty: Difficulty) -> Result<Round, Impossible> {
        let round = self.round(difficulty)?;
        let puzzle = round.puzzle();
        let par = solve::par(puzzle.rules(), puzzle.start());
        promises::check_layout(puzzle, par)?;
        if par != Some(round.par()) {
            Err(Impossible::Par(self.par))
        } else if u16::from(self.feints) > *PAR.end() {
            Err(Impossible::Feints(self.feints))
        } else if Self::new(&round, self.feints.into()) != *self {
            Err(Impossible::StrayBits)
        } else {
            Ok(round)
        }
    }

    /// Unpacks the round, with no search.
    pub(super) fn round(&self, difficulty: Difficulty) -> Result<Round, SetupError> {
        let hexes: Vec<Hex> = chosen(Field::WHOLE.iter(), self.cells).collect();
        let mut links = Vec::with_capacity(2 * hexes.len());
        for (direction, word) in Direction::FORWARD.into_iter().zip(self.links) {
            for (from, hex) in chosen(hexes.iter().enumerate(), word.into()) {
                // A link into empty space points past the cells, which validation refuses.
                links
                    .push([from, hexes.binary_search(&hex.step(direction)).unwrap_or(hexes.len())]);
            }
        }
        let cells = hexes.iter().map(|hex| [hex.q, hex.r]).collect();
        let [thief, guard, exit] = [self.thief, self.guard, self.exit].map(usize::from);
        let puzzle = Setup { difficulty, cells, links, thief, guard, exit }.validate()?;
        Ok(Round::solved(self.seed, puzzle, self.par.into(), 0))
    }
}

/// The word whose bit `i` is flag `i`.
fn bits(flags: impl Iterator<Item = bool>) -> u64 {
    flags.enumerate().fold(0, |word, (index, flag)| word | u64::from(flag) << index)
}

/// The items whose bit is set in the word.
fn chosen<T>(items: impl Iterator<Item = T>, word: u64) -> impl Iterator<Item = T> {
    items.enumerate().filter(move |(index, _)| word >> index & 1 == 1).map(|(_, item)| item)
}
