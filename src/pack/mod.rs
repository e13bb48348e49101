//! Packs: files of rounds that someone has chosen. `docs/reference/formats.md` has their format.
//!
//! A [`Reader`] gives a file's rounds one by one, a [`Listing`] holds them all, and a [`Pack`] is
//! what the game plays.

mod bits;
mod cells;
mod columns;
mod fault;
#[cfg(not(target_arch = "wasm32"))]
mod file;
mod hand_in;
mod headings;
mod input;
mod json;
mod json_fault;
mod kind;
mod line;
mod link;
mod linked;
mod listing;
mod name;
mod playable;
mod reader;
mod spotting;
mod table;
mod typed;
pub mod words;

pub use self::bits::CodeFault;
pub use self::fault::ReadFault;
#[cfg(not(target_arch = "wasm32"))]
pub use self::file::{file_name, open, read_file};
pub use self::hand_in::{Claim, HandIn, MAX_PUPIL, Try, tag};
pub use self::kind::FileKind;
pub use self::link::MAX_LINK;
pub use self::listing::{Listed, Listing};
pub use self::playable::{MAX_NAME, MAX_ROUNDS, MAX_TITLE, Pack, Packed};
pub use self::reader::Reader;
