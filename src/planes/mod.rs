//! Planes: its rules, the AI, a player's career, and a match that runs without a screen. Nothing
//! here knows of drawing, of storage or of the chase.
//!
//! A [`Match`] takes checked [`Command`]s and yields [`Event`]s. Each side sees only its [`View`],
//! and a [`Gunner`] chooses its shots from the [`Chart`] in that. A [`MatchDriver`] plays a match
//! against an [`Opponent`] at this device, and [`online`] has the one that a server referees.

mod ai;
mod career;
mod driver;
pub mod nickname;
pub mod online;
pub mod protocol;
mod rules;
mod stage;
mod terms;
pub mod tutorial;

pub use ai::{Branch, Gunner, Habits, Level, Temperament, Tree, TreeError};
pub use career::{
    Award, Career, Deeds, Entry, History, Progress, Replay, Reward, Rival, Score, rank_of,
};
pub use driver::MatchDriver;
pub use rules::{
    Answer, Cell, CellSet, Chart, Command, Edit, Event, Heading, Layout, LayoutError, Match, Odds,
    Outcome, PLANES, Phase, PlacementError, Plane, Pose, Refusal, SIDE, Shot, Side, Sketch, Style,
    UnknownName, View,
};
pub use stage::{Driver, Stage};
pub use terms::{Opponent, Options, Terms};
