//! How hard a puzzle is, told by how scripted players fare on it.

mod bounds;
mod grader;
mod odds;
mod players;
mod wanderer;

pub use self::bounds::Bounds;
pub use self::grader::{Chances, Grade, Grader};
pub use self::odds::HORIZON;
pub use self::players::{LONGEST_BACKING, Players};
