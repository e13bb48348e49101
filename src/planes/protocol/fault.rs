//! The `code` of an `ERROR`, and its usual message.

use serde::{Deserialize, Serialize};

use crate::planes::rules::Refusal;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Fault {
    #[error("a message is one JSON object, as text")]
    BadJson,
    #[error("a message needs an id, which is a string of 1 to 128 bytes")]
    BadId,
    #[error("the server knows no such type of message")]
    UnknownType,
    #[error("a field is missing, or has the wrong type")]
    BadField,
    #[error("this server speaks protocol 1")]
    BadProtocol,
    #[error("the server knows no such token")]
    BadToken,
    #[error("HELLO must come first")]
    HelloFirst,
    #[error("this connection has said HELLO already")]
    HelloTwice,
    #[error("a nickname has 1 to 12 characters")]
    BadNickname,
    #[error("a line of chat has 1 to 200 characters")]
    BadChat,
    #[error("a room's code is six digits, as a string")]
    BadCode,
    #[error("the limit is 0, or 5 to 600 seconds")]
    BadLimit,
    #[error("that is not a cell")]
    BadCell,
    #[error("that is not a layout")]
    BadLayout,

    #[error("no room has this code")]
    NoSuchRoom,
    #[error("both seats are taken")]
    RoomFull,
    #[error("this room allows no spectators")]
    NoSpectators,
    #[error("this room has all the spectators that it can take")]
    TooManySpectators,
    #[error("this account has a seat already: leave that room first")]
    AlreadyInRoom,
    #[error("this account is in no room")]
    NotInRoom,
    #[error("a spectator has no seat")]
    NotSeated,
    #[error("{}", Refusal::AlreadyPlaced)]
    AlreadyPlaced,
    #[error("{}", Refusal::NotBegun)]
    NotBegun,
    #[error("{}", Refusal::NotYourTurn)]
    NotYourTurn,
    #[error("{}", Refusal::AlreadyFired)]
    AlreadyFired,
    #[error("{}", Refusal::Revealed)]
    Revealed,
    #[error("{}", Refusal::Over)]
    MatchOver,
    #[error("the match is not over")]
    NotOver,
    #[error("the other player has left the room")]
    OpponentLeft,
    #[error("the other player has not been away for long enough")]
    TooEarly,
    #[error("the room has moved on since this was meant")]
    Stale,

    #[error("a message or a body has at most 4096 bytes")]
    TooLarge,
    #[error("too many messages: the limit is 100 a second")]
    TooFast,
    #[error("too much chat: the limit is 5 lines in 10 seconds")]
    ChatTooFast,
    #[error("this address has too many connections")]
    TooManyConnections,
    #[error("this address has made too many guests: try again in a while")]
    TooManyGuests,
    #[error("this address has tried too many wrong codes: try again in a while")]
    TooManyWrongCodes,
    #[error("this address has made too many changes: try again in a while")]
    TooManyChanges,
    #[error("no HELLO came within 5 seconds")]
    HelloTimeout,
    #[error("this connection has been silent for too long")]
    Silent,
    #[error("this connection reads too slowly")]
    TooSlow,
    #[error("this address is blocked")]
    AddressBlocked,
    #[error("this server does not serve pages of that origin")]
    OriginRefused,
    #[error("this is only for the server's operator")]
    Forbidden,
    #[error("this path takes only a WebSocket")]
    NotAWebsocket,
    #[error("the server has no free code for a room")]
    ServerFull,
    #[error("the server is stopping, or cannot use its database: try again")]
    Unavailable,

    /// A later server's.
    #[serde(other)]
    #[error("the server has refused it")]
    Unknown,
}

impl From<Refusal> for Fault {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::AlreadyPlaced => Self::AlreadyPlaced,
            Refusal::NotBegun => Self::NotBegun,
            Refusal::NotYourTurn => Self::NotYourTurn,
            Refusal::AlreadyFired => Self::AlreadyFired,
            Refusal::Revealed => Self::Revealed,
            Refusal::Over => Self::MatchOver,
        }
    }
}
