//! Maps, positions and moves, and the bit sets that hold them.

mod bridge;
mod cells;
mod code;
mod difficulty;
mod field;
mod graph;
mod guard;
mod layout;
mod map;
mod pairs;
mod policy;
mod position;
mod pursuit;
mod puzzle;
mod question;
mod slope;
mod turn;

pub use self::bridge::Bridge;
pub(crate) use self::cells::PerCell;
pub use self::cells::{Cell, CellSet, MAX_CELLS};
pub use self::code::{CodeError, MapCode};
pub use self::difficulty::{Difficulty, UnknownDifficulty};
pub use self::field::{Field, RADIUS};
pub use self::graph::{Graph, Link};
pub use self::guard::{Replies, roll};
pub use self::layout::Layout;
pub use self::map::{Map, MapError};
pub use self::pairs::Pairs;
pub use self::policy::Policy;
pub use self::position::Position;
pub use self::puzzle::{Puzzle, Setup, SetupError};
pub use self::question::Question;
pub use self::slope::{Slope, bands};
pub use self::turn::Outcome;
pub(crate) use self::turn::Rules;
