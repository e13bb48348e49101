//! The part of a round that changes as it is played.

use super::cells::Cell;

/// Where the two figures stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// The thief's cell.
    pub thief: Cell,
    /// The guard's cell.
    pub guard: Cell,
}
