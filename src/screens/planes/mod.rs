//! The screens of Planes.

pub mod spoken;
pub mod words;

mod arena;
mod board;
mod cast;
mod describe;
mod identity;
mod menu;
mod online;
mod options;
mod panel;
mod people;
mod places;
mod portrait;
mod prelude;
mod record;
mod review;
mod routes;
mod rules;
mod session;
mod state;
mod table;

pub(super) use self::session::Online;
pub(super) use self::state::Planes;
