//! Why a move is good or bad, as facts that a screen puts into words. None of it looks at the dice.

mod course;
mod defence;
mod guide;
mod insight;
mod plan;
mod sketch;
mod walker;

pub use self::defence::Refutation;
pub use self::guide::{Guide, Task};
pub use self::insight::{Effect, Insight};
pub use self::plan::{Approach, Plan};
pub use self::sketch::Sketch;
