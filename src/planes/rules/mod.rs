//! The board, the planes, a match, and what can be inferred from its shots.

pub(super) mod cell;
pub(super) mod chart;
mod game;
pub(super) mod layout;
pub(super) mod named;
pub(super) mod odds;
pub(super) mod plane;
mod refusal;
mod sketch;
pub(super) mod style;
pub(super) mod symmetry;

pub use self::cell::{Cell, CellSet, SIDE};
pub use self::chart::{Chart, Shot};
pub use self::game::{Command, Event, Match, Outcome, Phase, Side, View};
pub use self::layout::{Answer, Layout, LayoutError, PLANES};
pub use self::named::UnknownName;
pub use self::odds::Odds;
pub use self::plane::{Heading, Plane, Pose};
pub use self::refusal::Refusal;
pub use self::sketch::{Edit, PlacementError, Sketch};
pub use self::style::Style;
