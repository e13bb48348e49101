//! Why a move is good or bad, as facts that a screen puts into words. None of it looks at the dice.

mod course;
mod guide;
mod insight;
mod plan;
mod reasons;
mod refutation;
mod sketch;
mod walker;

pub use self::guide::{Guide, Task};
pub use self::insight::{Effect, Insight};
pub use self::plan::{Approach, Plan};
pub use self::reasons::{Cost, Finesse, Purpose};
pub use self::refutation::{Refutation, Threat};
pub use self::sketch::Sketch;
