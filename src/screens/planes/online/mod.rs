//! The screens of a match against someone on another device: the lobby, the room, and their sheets.

mod amend;
mod chat;
pub(super) mod describe;
pub(super) mod entry;
pub(super) mod invitation;
mod leave;
mod lobby;
pub(super) mod namesakes;
mod new_room;
pub(super) mod news;
mod quick;
mod room;
mod waiting;

pub use self::chat::ChatSheet;
pub use self::leave::LeaveSheet;
pub use self::lobby::Lobby;
pub use self::new_room::NewRoomSheet;
pub use self::room::RoomScreen;
