//! The names of the chase's screens.

use crate::chase::{Day, RoundId};
pub use crate::screens::of_pack::{PACK, PACKS};

pub const PANEL: &str = "chase";
pub const TABLE: &str = "chase-table";
pub const REVIEW: &str = "chase-review";
pub const DAILY: &str = "chase-daily";
pub const CALENDAR: &str = "chase-calendar";
pub const PAST_DAY: &str = "chase-day";
pub const TRAIL: &str = "chase-trail";
pub const ENDING: &str = "chase-ending";
pub const OLD_TRAIL: &str = "chase-old-trail";
pub const MORE: &str = "chase-more";
pub const RATED: &str = "chase-rated";
pub const STREAK: &str = "chase-streak";
pub const ADD_TO_PACK: &str = "chase-add";
pub const MAPS: &str = "chase-maps";
pub const MAP: &str = "chase-map";
pub const EDITOR: &str = "chase-editor";
pub const KEEP: &str = "chase-keep";
pub const RULES: &str = "chase-rules";
pub const STORAGE: &str = "chase-storage";

/// A link to a round opens this stack of screens.
pub const AT_THE_TABLE: &str = "chase\nchase-table";
/// A link to a pack opens this one.
pub const AT_THE_PACK: &str = "chase\nchase-packs\nchase-pack";

/// The place of the dailies of a date.
pub fn past_day(day: Day) -> String {
    format!("{PAST_DAY} {day}")
}

/// The place of the ending of a chapter, which counts from 0.
pub fn ending(chapter: usize) -> String {
    format!("{ENDING} {chapter}")
}

/// The place of the sheet that adds a round to a pack.
pub fn add_to_pack(round: RoundId) -> String {
    format!("{ADD_TO_PACK} {round}")
}
