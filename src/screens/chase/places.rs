//! The names of the chase's screens.

pub const PANEL: &str = "chase";
pub const TABLE: &str = "chase-table";
pub const REVIEW: &str = "chase-review";
pub const DAILY: &str = "chase-daily";
pub const STREAK: &str = "chase-streak";
pub const RULES: &str = "chase-rules";
pub const STORAGE: &str = "chase-storage";

/// The stack of screens that a link to a round opens.
pub const AT_THE_TABLE: &str = "chase\nchase-table";
