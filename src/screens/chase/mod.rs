//! The chase's screens.

pub mod coach;
pub mod questions;
pub mod spoken;
pub mod story;
pub mod words;

mod arena;
mod board;
mod calendar;
mod daily;
mod dealer;
mod describe;
mod editor;
mod fault;
mod maps;
mod modes;
mod more;
mod packs;
mod panel;
mod places;
mod prelude;
mod rated;
mod review;
mod rounds;
mod routes;
mod rules;
mod state;
mod streak;
mod table;
mod trail;
mod workshop;

pub(super) use self::board::thumbnail;
pub(super) use self::places::{AT_THE_PACK, AT_THE_TABLE, TABLE};
pub(super) use self::state::Chase;
