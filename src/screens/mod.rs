//! Every screen of both games, and the [`App`] that holds them.

pub mod art;
pub mod chase;
pub mod class;
pub mod of_pack;
pub mod planes;
pub mod sounds;
pub mod transfer;
pub mod words;

mod absent;
mod address;
mod app;
mod download;
mod front;
mod launch;
mod name_field;

mod routes;
mod settings;
mod storage;

pub use self::app::App;
pub use self::launch::Launch;
pub use self::storage::{explain, save_fault};
pub use crate::link::{Game, MapFault, mapped};
