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
    #[error("a nickname has 1 to 12 characters, and more than dashes and unseen marks")]
    BadNickname,
    #[error("a line of chat has 1 to 200 characters")]
    BadChat,
    #[error("a code is a string of digits: 6 for a room, 9 for a friend, 12 for signing in")]
    BadCode,
    #[error("the limit is 0, or 5 to 600 seconds")]
    BadLimit,
    #[error("that is not a cell")]
    BadCell,
    #[error("that is not a layout")]
    BadLayout,
    #[error("an avatar is a number from 0 to 5")]
    BadAvatar,
    #[error("pages count from 1")]
    BadPage,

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
    #[error("only the host of a room can remove someone, and a quick match has none")]
    NotHost,
    #[error("nobody can be removed during a battle")]
    TooLate,
    #[error("the host has removed this account from that room")]
    Removed,
    #[error("the room has moved on since this was meant")]
    Stale,

    #[error("this code for signing in is wrong, used or out of date")]
    WrongSignInCode,
    #[error("this device has been signed out, or its account deleted")]
    SignedOut,
    #[error("this account is banned")]
    Banned,
    #[error("there is no such account")]
    NoSuchAccount,
    #[error("this account has no match of that number")]
    NoSuchMatch,
    #[error("that is the sender's own account")]
    Yourself,
    #[error("one of the two accounts has blocked the other")]
    Blocked,
    #[error("without its friend code, only an opponent can be asked")]
    NotMet,
    #[error("that account has not asked")]
    NotAsked,
    #[error("that account is not a friend")]
    NotFriends,
    #[error("that friend is not online")]
    NotOnline,
    #[error("that account has said nothing in that room within the hour")]
    NothingSaid,
    #[error("a list of friends, of requests or of blocked accounts is full")]
    ListFull,

    #[error("a message or a body has at most 4096 bytes")]
    TooLarge,
    #[error("too many messages: the limit is 100 a second")]
    TooFast,
    #[error("too much chat: the limit is 5 lines in 10 seconds")]
    ChatTooFast,
    #[error("too many requests that concern other people: the limit is 20, and then one a second")]
    SocialTooFast,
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
