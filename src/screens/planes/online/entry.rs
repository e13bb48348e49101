//! What a player can ask of the lobby.

use crate::planes::protocol::RoomCode;
use crate::screens::planes::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Entry {
    Type,
    /// These two hold whether to watch.
    Typed(bool),
    Enter(RoomCode, bool),
    /// It holds the account of the friend who has invited the player.
    Decline(u64),
    /// It begins or ends the search for a quick match.
    Search(bool),
    PlayAi,
    Retry,
    NewGuest,
}

impl Message for Entry {}
