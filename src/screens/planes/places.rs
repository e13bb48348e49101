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
pub const LOBBY: &str = "planes-online";
pub const NEW_ROOM: &str = "planes-new-room";
pub const ROOM: &str = "planes-room";
pub const LEAVE: &str = "planes-leave";
pub const CHAT: &str = "planes-chat";
