//! What nearly every file of a teacher's screens needs.

pub use super::state::Class;
pub use super::words::Phrase;
pub use crate::pack::{Pack, Packed};
pub use crate::screens::of_pack::{self, Kept, PackScreen, heading_of, title_of};
pub use crate::screens::storage::not_saving;
pub use crate::screens::words::General;
pub use crate::ui::kit::*;

// The screens that only these screens lead to. The detail of all but the last begins with a pack's id.
pub const ROUND: &str = "class-round";
pub const FRESH: &str = "class-fresh";
pub const FROM_TRAIL: &str = "class-trail";
pub const FROM_MAPS: &str = "class-maps";
pub const PUPIL: &str = "class-pupil";
pub const STORAGE: &str = "class-storage";
