//! How hard a puzzle is, told by how scripted players fare on it.

mod any_idea;
pub mod asked;
mod bounds;
mod bridges;
pub mod catch;
mod depth;
mod grader;
pub mod ideas;
mod odds;
mod planners;
mod players;
pub mod rambler;
mod tactics;
mod tourer;
mod wanderer;

pub use self::any_idea::AnyIdea;
pub use self::asked::{AskedGrade, Unsound};
pub use self::bounds::Bounds;
pub use self::bridges::{Answer, BridgeGrade};
pub use self::catch::CatchGrade;
pub use self::depth::Depth;
pub use self::grader::{Chances, Grade, Grader, backer};
pub use self::ideas::{Idea, UnknownIdea};
pub use self::odds::{HORIZON, Odds};
pub use self::planners::{Planner, Planners};
pub use self::players::{LONGEST_BACKING, Players};
pub use self::tactics::Tactic;
pub use self::tourer::Tour;
