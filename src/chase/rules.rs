//! Who may move where, and when a round ends.

use std::ops::{Index, IndexMut};

use super::cells::{Cell, CellSet, PerCell};
use super::difficulty::Difficulty;
use super::guard::Replies;
use super::map::Map;

/// Where the two figures stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// The thief's cell.
    pub thief: Cell,
    /// The guard's cell.
    pub guard: Cell,
}

/// How a round ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The thief reached the exit.
    Escaped,
    /// The guard stepped on the thief.
    Caught,
    /// The thief's only link leads to the guard.
    Trapped,
}

/// Everything about a round that holds wherever the figures stand.
#[derive(Clone, Copy)]
pub(crate) struct Rules<'a> {
    pub map: &'a Map,
    pub exit: Cell,
    pub difficulty: Difficulty,
}

impl Rules<'_> {
    /// The cells that the thief may step to.
    pub fn moves(self, at: Position) -> CellSet {
        self.map.linked(at.thief) - at.guard
    }

    /// What the guard may do once the thief has moved.
    pub fn replies(self, at: Position) -> Replies {
        Replies::new(self.map, self.difficulty, at)
    }

    /// How the round has ended with the figures here, if it has.
    pub fn outcome(self, at: Position) -> Option<Outcome> {
        if at.thief == self.exit {
            Some(Outcome::Escaped)
        } else if at.thief == at.guard {
            Some(Outcome::Caught)
        } else if self.moves(at).is_empty() {
            Some(Outcome::Trapped)
        } else {
            None
        }
    }

    /// Every position with the figures apart and the thief still inside.
    pub fn positions(self) -> impl Iterator<Item = Position> {
        let cells = self.map.cells();
        let with_thief =
            move |thief| (cells - thief).iter().map(move |guard| Position { thief, guard });
        (cells - self.exit).iter().flat_map(with_thief)
    }
}

/// One value for each position.
#[derive(Clone, Default)]
pub(crate) struct PerPosition<T>(PerCell<PerCell<T>>);

impl<T> Index<Position> for PerPosition<T> {
    type Output = T;
    fn index(&self, at: Position) -> &T {
        &self.0[at.thief][at.guard]
    }
}

impl<T> IndexMut<Position> for PerPosition<T> {
    fn index_mut(&mut self, at: Position) -> &mut T {
        &mut self.0[at.thief][at.guard]
    }
}
