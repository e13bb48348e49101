//! What a client sends. Codes, cells and planes are plain text here, so that the server can say
//! just what is wrong with one.

use serde::{Deserialize, Serialize};

use super::state::RoomOptions;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Envelope {
    pub id: String,
    /// With this, a move that was held up does not reach a later match.
    #[serde(rename = "match", default, skip_serializing_if = "Option::is_none")]
    pub match_id: Option<u64>,
    #[serde(flatten)]
    pub request: Request,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Request {
    /// As `POST /api/guest`. It may come before `HELLO`.
    Guest {
        nickname: String,
    },
    Hello {
        token: String,
        protocol: u32,
    },
    Ping,
    Rename {
        nickname: String,
    },
    ListRooms,
    LastMatch,
    CreateRoom(RoomOptions),
    JoinRoom {
        code: String,
        watch: Option<bool>,
        /// Whether to give up a room in which the account waits alone, if this one can be entered.
        leave: Option<bool>,
    },
    PlacePlane {
        planes: Vec<String>,
    },
    PrepareAttack {
        cell: String,
    },
    AttackPosition {
        cell: String,
        /// How many shots had fallen. With this, one that was held up does not take a later turn.
        after: Option<usize>,
    },
    Chat {
        text: String,
    },
    Resign,
    ClaimWin,
    Rematch,
    LeaveRoom,
    #[serde(other)]
    Unknown,
}

impl Request {
    /// Whether it is stored, and so made only once however often it is sent.
    pub fn is_change(&self) -> bool {
        match self {
            Self::JoinRoom { watch, .. } => *watch != Some(true),
            Self::Guest { .. } | Self::Hello { .. } | Self::Ping | Self::Unknown => false,
            Self::ListRooms | Self::LastMatch | Self::PrepareAttack { .. } => false,
            _ => true,
        }
    }
}
