//! The names of the screens of Planes.

use crate::ui::Next;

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
pub const ACCOUNT: &str = "planes-account";
pub const NEW_DEVICE: &str = "planes-new-device";
pub const SIGN_IN: &str = "planes-sign-in";
pub const DELETE: &str = "planes-delete";
pub const RANKINGS: &str = "planes-rankings";
pub const FRIENDS: &str = "planes-friends";
pub const PERSON: &str = "planes-person";
pub const PRESENT: &str = "planes-present";

/// The way to [`PERSON`].
pub fn to_person(account: u64, nickname: &str, is_opponent: bool) -> Next {
    let detail = serde_json::to_string(&(account, nickname, is_opponent)).unwrap_or_default();
    Next::Open(format!("{PERSON} {detail}").into())
}
