//! The chase: rules, solver, generator and catalogue. Nothing here knows of drawing.
//!
//! [`generate`] turns a seed and a [`Difficulty`] into a [`Round`], and [`Play`] plays it.

#[doc(hidden)]
pub mod moves;

mod bounds;
mod catalogue;
mod cells;
mod coach;
mod daily;
mod deck;
mod difficulty;
mod field;
mod generator;
mod grade;
mod graph;
mod guard;
mod lesson;
mod map;
mod odds;
mod pairs;
mod play;
mod players;
mod policy;
mod promises;
mod puzzle;
mod rating;
mod rewind;
mod round;
mod rules;
mod slope;
mod solver;
mod wanderer;

pub use cells::{Cell, CellSet};
pub use difficulty::{Difficulty, UnknownDifficulty};
pub use generator::generate;
pub use map::Map;
pub use play::{Play, Refusal};
pub use puzzle::Puzzle;
pub use round::Round;
pub use rules::{Outcome, Position};

// Public only for the binaries and the tests.
#[doc(hidden)]
pub use {
    crate::day::Day,
    bounds::Bounds,
    catalogue::{Catalogue, CatalogueError, Entry},
    coach::{Coach, Hint},
    deck::Deck,
    generator::generate_graded,
    grade::{Chances, Grade},
    lesson::Lesson,
    map::MapError,
    promises::{BrokenPromise, check as check_promises},
    puzzle::{Setup, SetupError},
    rating::{Effort, Rating},
};
