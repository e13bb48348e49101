//! What nearly every file of the chase's screens needs.

pub use super::places::*;
pub use super::questions::words::Asking;
pub use super::questions::{by_side, look};
pub use super::spoken::Told;
pub use super::story::{CHAPTERS, words::Story};
pub use super::words::{Making, Phrase};
pub use crate::chase::*;
pub use crate::screens::words::General;
pub use crate::screens::{art, sounds};
pub use crate::ui::kit::*;
