//! What the server tells of accounts: a player's own, his matches, his friends, and the rankings.

use serde::{Deserialize, Serialize};

use super::code::{FriendCode, RoomCode};
use super::state::Reason;

/// What anyone may know of an account.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Person {
    pub id: u64,
    pub nickname: String,
    pub avatar: u32,
    pub rating: i32,
    /// Whether the rating has yet to settle. Until then the account is not in the rankings.
    #[serde(default)]
    pub provisional: bool,
}

/// An account, for its owner.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Profile {
    #[serde(flatten)]
    pub person: Person,
    /// None until its first `HELLO`.
    pub friend_code: Option<FriendCode>,
    /// None while it is not in the rankings.
    pub place: Option<u32>,
    pub experience: u32,
    pub level: u32,
    pub matches: u32,
    pub wins: u32,
    pub rated_matches: u32,
    pub awards: Vec<AwardCount>,
    /// How many are signed in.
    pub devices: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct AwardCount {
    pub name: String,
    pub count: u32,
    pub goal: u32,
}

/// A page of an account's matches, the latest first.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MatchList {
    pub page: u32,
    pub pages: u32,
    pub matches: Vec<MatchSummary>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MatchSummary {
    /// It counts the account's matches from 1.
    pub number: u32,
    pub opponent: u64,
    pub nickname: String,
    pub won: bool,
    pub reason: Reason,
    /// None for a match that was not rated.
    pub rating_change: Option<i32>,
    /// In seconds since 1970.
    pub ended: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Rankings {
    pub page: u32,
    pub pages: u32,
    /// The best first.
    pub players: Vec<Ranked>,
    /// That of whoever asks, if he is in them.
    pub own: Option<Ranked>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ranked {
    /// Equal ratings share one.
    pub place: u32,
    #[serde(flatten)]
    pub person: Person,
}

/// Someone in a player's list of friends.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Contact {
    #[serde(flatten)]
    pub person: Person,
    pub tie: Tie,
    /// It is told only of a friend.
    pub online: bool,
    /// The room to which this friend invites the player, for as long as its seat is free.
    pub invites_to: Option<RoomCode>,
    /// Whether the player's invitation to this friend stands.
    #[serde(default)]
    pub invited: bool,
    /// Whether this friend has declined the invitation to the player's present room.
    #[serde(default)]
    pub declined: bool,
}

/// What another account is to a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tie {
    /// It has asked him.
    Asking,
    Friend,
    /// He has asked it.
    Asked,
    Blocked,
}

/// A part of the JSON file that holds all that the server has of an account.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DataPart {
    pub text: String,
    /// What to ask for next. None in the last part.
    pub next: Option<u32>,
}
