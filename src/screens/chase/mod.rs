//! The chase's screens.

pub mod coach;
pub mod spoken;
pub mod words;

mod arena;
mod board;
mod bookmark;
mod calendar;
mod daily;
mod dealer;
mod deep;
mod describe;
mod editor;
mod fault;
mod maps;
mod modes;
mod pack;
mod panel;
mod places;
mod prelude;
mod review;
mod routes;
mod rules;
mod shelf;
mod state;
mod streak;
mod table;
mod trail;
mod workshop;

pub(super) use self::bookmark::up_to_date;
pub(super) use self::dealer::Dealer;
pub(super) use self::places::{AT_THE_PACK, AT_THE_TABLE};
pub(super) use self::state::Chase;
