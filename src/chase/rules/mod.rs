//! Maps, positions and moves, and the bit sets that hold them.

mod cells;
mod difficulty;
mod field;
mod graph;
mod guard;
mod map;
mod pairs;
mod policy;
mod position;
mod pursuit;
mod puzzle;
mod slope;
mod turn;

pub(crate) use self::cells::PerCell;
pub use self::cells::{Cell, CellSet, MAX_CELLS};
pub use self::difficulty::{Difficulty, UnknownDifficulty};
pub use self::field::{Field, RADIUS};
pub use self::graph::Graph;
pub use self::guard::roll;
pub use self::map::{Map, MapError};
pub use self::pairs::Pairs;
pub use self::policy::Policy;
pub use self::position::Position;
pub use self::puzzle::{Puzzle, Setup, SetupError};
pub use self::slope::Slope;
pub use self::turn::Outcome;
pub(crate) use self::turn::Rules;
