//! Planes: rules, exact inference and the AI. Nothing here knows of drawing, or of the chase.
//!
//! A [`Match`] takes checked [`Command`]s and yields [`Event`]s. Each side sees only its [`View`],
//! and a [`Gunner`] chooses its shots from the [`Chart`] in that.

mod ai;
mod cell;
mod chart;
mod layout;
mod named;
mod odds;
mod plane;
mod play;
mod style;
mod symmetry;

pub use ai::{Branch, Gunner, Habits, Level, Temperament, Tree, TreeError};
pub use cell::{Cell, CellSet, SIDE};
pub use chart::{Answer, Chart, Shot};
pub use layout::{Layout, LayoutError, PLANES};
pub use named::UnknownName;
pub use odds::Odds;
pub use plane::{Heading, Plane, Pose};
pub use play::{Command, Event, Match, Outcome, Phase, Refusal, Side, View};
pub use style::Style;
