//! The screens of Planes.

pub mod spoken;
pub mod words;

mod arena;
mod board;
mod describe;
mod menu;
mod options;
mod places;
mod portrait;
mod prelude;
mod record;
mod review;
mod routes;
mod rules;
mod state;
mod table;

pub(super) use self::state::Planes;
