//! What the game and its server say to each other, as JSON. `docs/protocol.md` describes it.

mod code;
mod fault;
mod reply;
mod request;
mod state;

pub use self::code::RoomCode;
pub use self::fault::Fault;
pub use self::reply::{ChatLine, Listing, Payload, Reply, Welcome};
pub use self::request::{Envelope, Request};
pub use self::state::{FiredShot, Player, Reason, RoomOptions, RoomState, Seat, Status};

pub const VERSION: u32 = 1;
/// The longest message from a client, and the longest body of a request.
pub const MAX_BYTES: usize = 4096;
/// The longest line of chat, in characters as a reader counts them.
pub const MAX_CHAT: usize = 200;
/// So many shots in a row for which the time ran out lose a match.
pub const TIMEOUTS: usize = 3;
