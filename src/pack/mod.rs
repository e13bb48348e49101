//! Packs: files of rounds that someone has chosen. `docs/packs.md` has their format.
//!
//! A [`Reader`] gives a file's rounds one by one, a [`Listing`] holds them all, and a [`Pack`] is
//! what the game plays. The page gets only that, so it downloads no reader.

mod bits;
#[cfg(not(target_arch = "wasm32"))]
mod fault;
mod hand_in;
#[cfg(not(target_arch = "wasm32"))]
mod json;
mod kind;
#[cfg(not(target_arch = "wasm32"))]
mod line;
mod link;
#[cfg(not(target_arch = "wasm32"))]
mod listing;
#[cfg(not(target_arch = "wasm32"))]
mod name;
mod playable;
#[cfg(not(target_arch = "wasm32"))]
mod reader;

pub use self::bits::CodeFault;
pub use self::hand_in::{Claim, HandIn, MAX_PUPIL, Try, tag};
pub use self::kind::FileKind;
pub use self::link::MAX_LINK;
pub use self::playable::{MAX_NAME, MAX_TITLE, Pack, Packed};
#[cfg(not(target_arch = "wasm32"))]
pub use self::{
    listing::{Listed, Listing, MAX_ROUNDS, file_name, open, read_file},
    reader::Reader,
};
