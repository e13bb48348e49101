//! What the thief can force, whatever the guard rolls.

mod rewind;
mod setups;
mod solver;

pub use self::rewind::{Rewind, growing, within};
pub use self::setups::Setups;
pub use self::solver::{Solver, par};
