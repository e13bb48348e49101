//! A teacher's screens: opening, editing, sending and printing a pack, and its pupils' results.

pub mod report;
pub mod words;

mod edit;
mod fresh;
mod listing;
mod open;
mod pick;
mod prelude;
mod print;
mod pupil;
mod results;
mod round;
mod routes;
mod send;
mod state;
mod strips;

pub(super) use self::state::Class;
