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
        /// Whether the game is out of sight, so that its player does not count as having come.
        #[serde(skip_serializing_if = "Option::is_none")]
        hidden: Option<bool>,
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
    CancelRematch,
    /// The host sends his guest or a spectator out of the room, before the battle.
    RemoveFromRoom {
        account: u64,
    },
    LeaveRoom,
    JoinQueue,
    LeaveQueue,

    Profile,
    SetAvatar {
        avatar: u32,
    },
    /// Pages count from 1.
    Matches {
        page: Option<u32>,
    },
    Review {
        number: u32,
    },
    Rankings {
        page: Option<u32>,
        friends: Option<bool>,
    },
    Download {
        next: Option<u32>,
    },
    MakeSignInCode,
    /// It may come before `HELLO`.
    SignIn {
        code: String,
    },
    SignOutOthers,
    /// It ends a token of any account. Knowing a token is all that this takes.
    RevokeToken {
        token: String,
    },
    DeleteAccount,

    Friends,
    /// By one of the two.
    AskFriend {
        code: Option<String>,
        account: Option<u64>,
    },
    AcceptFriend {
        account: u64,
    },
    /// It also declines a request, and takes one back.
    RemoveFriend {
        account: u64,
    },
    Block {
        account: u64,
    },
    Unblock {
        account: u64,
    },
    Invite {
        account: u64,
    },
    DeclineInvitation {
        account: u64,
    },
    Report {
        account: u64,
        about: Offence,
        /// The room of that chat, if the sender is no longer in it.
        code: Option<String>,
    },
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Offence {
    Name,
    Chat,
}

impl Request {
    /// Whether it only asks what the server has stored.
    pub fn is_question(&self) -> bool {
        matches!(
            self,
            Self::ListRooms
                | Self::Profile
                | Self::Matches { .. }
                | Self::Review { .. }
                | Self::Rankings { .. }
                | Self::Download { .. }
                | Self::Friends
        )
    }

    /// Whether it is known by its id, and so made only once however often it is sent.
    pub fn is_change(&self) -> bool {
        match self {
            Self::JoinRoom { watch, .. } => *watch != Some(true),
            Self::Guest { .. } | Self::Hello { .. } | Self::Ping | Self::Unknown => false,
            Self::LastMatch | Self::PrepareAttack { .. } => false,
            Self::MakeSignInCode | Self::SignIn { .. } | Self::DeleteAccount => false,
            _ => !self.is_question(),
        }
    }
}
