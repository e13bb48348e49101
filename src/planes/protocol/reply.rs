//! What the server sends.

use serde::{Deserialize, Serialize};

use super::code::{RoomCode, SignInCode};
use super::fault::Fault;
use super::people::{Contact, DataPart, MatchList, Person, Profile, Rankings};
use super::state::{RoomState, Seat};
use crate::planes::rules::Cell;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Reply {
    Ok {
        id: String,
        #[serde(flatten)]
        payload: Box<Payload>,
    },
    /// It has no id where the fault is the connection's, or the id could not be read.
    Error {
        id: Option<String>,
        code: Fault,
        message: String,
    },
    GameStateSync(Box<RoomState>),
    PrepareAttack {
        seat: Seat,
        cell: Cell,
    },
    Chat(ChatLine),
    /// The account has left this room, on this connection or on another.
    RoomLeft {
        code: RoomCode,
        /// Whether the host has removed it.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        removed: bool,
    },
    /// The account has another nickname or avatar.
    Account(Person),
    FriendsChanged,
    Invited {
        from: Person,
        code: RoomCode,
    },
    /// A later server's.
    #[serde(other)]
    Unknown,
}

/// What an `OK` carries, where its request has asked for something.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Payload {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub token: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub welcome: Option<Welcome>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rooms: Option<Vec<Listing>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub state: Option<RoomState>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub profile: Option<Profile>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub history: Option<MatchList>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rankings: Option<Rankings>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub friends: Option<Vec<Contact>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub data: Option<DataPart>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sign_in_code: Option<SignInCode>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Welcome {
    pub account: u64,
    pub nickname: String,
    #[serde(default)]
    pub avatar: u32,
    /// Where the account has a seat. That room's state follows.
    pub room: Option<RoomCode>,
    /// The latest lines there, the oldest first.
    pub chat: Vec<ChatLine>,
    /// Whether the server's own address opens the game.
    pub page: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChatLine {
    pub account: u64,
    pub nickname: String,
    pub text: String,
}

/// A room in the public list.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Listing {
    pub code: RoomCode,
    /// Their nicknames. With only one, a seat is free.
    pub players: Vec<String>,
    pub spectators: bool,
    pub limit: u32,
}
