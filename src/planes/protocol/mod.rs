//! What the game and its server say to each other, as JSON. `docs/reference/protocol.md` describes it.

mod code;
mod fault;
mod people;
mod reply;
mod request;
mod state;

pub use self::code::{Code, FriendCode, RoomCode, SignInCode};
pub use self::fault::Fault;
pub use self::people::{
    AwardCount, Contact, DataPart, MatchList, MatchSummary, Person, Profile, Ranked, Rankings, Tie,
};
pub use self::reply::{ChatLine, Listing, Payload, Reply, Welcome};
pub use self::request::{Envelope, Offence, Request};
pub use self::state::{FiredShot, Player, Reason, RoomOptions, RoomState, Seat, Status};

pub const VERSION: u32 = 1;
/// The longest message from a client, and the longest body of a request.
pub const MAX_BYTES: usize = 4096;
/// The longest line of chat, in characters as a reader counts them.
pub const MAX_CHAT: usize = 200;
/// So many shots in a row for which the time ran out lose a match.
pub const TIMEOUTS: usize = 3;
/// Avatars are numbered from 0, and there are so many.
pub const AVATARS: u32 = 6;
/// How long a code for signing in lasts.
pub const SIGN_IN_MINUTES: u32 = 10;
