//! The names of the screens of Planes.

pub const MENU: &str = "planes";
pub const TABLE: &str = "planes-table";
pub const RESIGN: &str = "planes-resign";
pub const REVIEW: &str = "planes-review";
pub const RECORD: &str = "planes-record";
pub const OPTIONS: &str = "planes-options";
pub const RULES: &str = "planes-rules";
pub const KEYS: &str = "planes-keys";
pub const STORAGE: &str = "planes-storage";
