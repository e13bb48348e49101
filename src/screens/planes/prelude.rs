//! What nearly every file of the screens of Planes needs.

pub use super::places::*;
pub use super::spoken::Told;
pub use super::words::{Net, Phrase, Social};
pub use crate::planes::*;
pub use crate::screens::words::General;
pub use crate::screens::{art, sounds};
pub use crate::ui::kit::*;
