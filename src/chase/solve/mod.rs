//! What the thief can force, whatever the guard rolls.

mod rewind;
mod solver;

pub use self::rewind::{Rewind, within};
pub use self::solver::{Solver, par};
