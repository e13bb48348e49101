//! A room as one person in it may know it.

use serde::{Deserialize, Serialize};

use super::code::RoomCode;
use crate::planes::rules::{Answer, Cell, PLANES, Plane, Shot, Side};

/// Seat 0 is the host's, and plays side one of the server's match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub struct Seat(pub Side);

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct RoomOptions {
    pub private: bool,
    pub spectators: bool,
    /// Seconds for each move, or 0 for no limit.
    pub limit: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Status {
    /// For a second player, or for the planes to be placed.
    Waiting,
    InGame,
    Finished,
    Abandoned,
}

/// Why a match has ended. All but the first tell what the loser did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reason {
    Destroyed,
    Resigned,
    Left,
    Timeout,
    Absent,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RoomState {
    pub code: RoomCode,
    pub version: u64,
    pub status: Status,
    /// Both are None for a spectator.
    pub seat: Option<Seat>,
    pub planes: Option<[Plane; PLANES]>,
    pub turn: Option<Seat>,
    pub winner: Option<Seat>,
    pub reason: Option<Reason>,
    pub shots: Vec<FiredShot>,
    /// By seat, once the match is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub layouts: Option<[[Plane; PLANES]; 2]>,
    /// A rematch has another.
    #[serde(rename = "match")]
    pub match_id: u64,
    pub first: Seat,
    pub players: [Option<Player>; 2],
    pub watchers: u32,
    pub options: RoomOptions,
    /// For this move, or for placing.
    pub time_left_ms: Option<u64>,
    /// How long the battle has lasted.
    pub elapsed_ms: u64,
    /// When the match ended, in seconds since 1970.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ended: Option<u64>,
    /// By seat, the matches that these two players have won in this room.
    #[serde(default)]
    pub wins: [u32; 2],
    /// By seat, for a match that the queue has made: the ratings before it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ratings: Option<[i32; 2]>,
    /// What they have gained, once it is over and has been rated.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating_changes: Option<[i32; 2]>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Player {
    pub id: u64,
    pub nickname: String,
    pub connected: bool,
    pub placed: bool,
    /// Whether he has asked for one.
    pub rematch: bool,
    /// Whether he has left the room for good.
    pub left: bool,
    /// While he is away from a battle: how long until the other may claim the win.
    pub claim_in_ms: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct FiredShot {
    pub seat: Seat,
    pub cell: Cell,
    result: ShotResult,
    #[serde(skip_serializing_if = "Option::is_none")]
    plane: Option<Plane>,
    /// Whether the server fired it, as the time was up.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub timed_out: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum ShotResult {
    Miss,
    Hit,
    Destroyed,
}

impl RoomState {
    pub fn player(&self, side: Side) -> Option<&Player> {
        self.players[side as usize].as_ref()
    }
}

impl FiredShot {
    pub fn new(side: Side, Shot { cell, answer }: Shot, timed_out: bool) -> Self {
        let (result, plane) = match answer {
            Answer::Miss => (ShotResult::Miss, None),
            Answer::Hit => (ShotResult::Hit, None),
            Answer::Destroyed(plane) => (ShotResult::Destroyed, Some(plane)),
        };
        Self { seat: Seat(side), cell, result, plane, timed_out }
    }

    pub fn shot(self) -> Shot {
        let answer = match (self.result, self.plane) {
            (ShotResult::Miss, _) => Answer::Miss,
            (ShotResult::Destroyed, Some(plane)) => Answer::Destroyed(plane),
            _ => Answer::Hit,
        };
        Shot { cell: self.cell, answer }
    }
}

impl From<Seat> for u8 {
    fn from(seat: Seat) -> Self {
        seat.0 as u8
    }
}

impl TryFrom<u8> for Seat {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Side::ALL.get(usize::from(number)).map(|&side| Self(side)).ok_or("a seat is 0 or 1")
    }
}
