//! The user interface, with no window: ordered events go in, and a scene of plain shapes comes out.
//!
//! Each screen computes one layout, which serves both drawing and hit-testing. Time is passed in,
//! so a test can click through the whole game.

pub mod font;
pub mod link;

mod account;
mod app;
mod backdrop;
mod chase;
mod geometry;
mod host;
mod keeper;
mod planes;
mod profile;
mod scene;
mod settings;
mod store;
mod strings;
mod text;
mod theme;
mod view;
mod widgets;

pub use app::{App, Launch};
pub use geometry::{Point, Rect};
pub use host::{Cue, Cursor, Event, Field, Frame, Host, Input, Key, Margins, Narration};
pub use scene::{Color, Scene, Shape, Sprite};
pub use store::{MAX_STORED_BYTES, Store, StoreRefused};
pub use strings::{Language, Phrase, Spoken, Term, Told, Words};
