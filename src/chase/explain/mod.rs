//! Why a move is good or bad, as facts that a screen puts into words. None of it looks at the dice.

mod defence;
mod insight;
mod plan;
mod sketch;

pub use self::defence::Refutation;
pub use self::insight::{Effect, Insight};
pub use self::plan::{Approach, Plan};
pub use self::sketch::Sketch;
