//! What the thief can force whatever the guard rolls, and what the guard can force in a catch.

mod answers;
mod defence;
mod hunt;
mod own;
mod rewind;
mod setups;
mod solver;

pub use self::answers::answers;
pub use self::defence::Defence;
pub use self::hunt::Hunt;
pub use self::own::OwnSolver;
pub use self::rewind::{Rewind, growing, within};
pub use self::setups::Setups;
pub use self::solver::{Solver, par};
