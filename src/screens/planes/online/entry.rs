//! What a player can ask of the lobby.

use crate::planes::protocol::RoomCode;
use crate::screens::planes::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Entry {
    Type,
    /// These two hold whether to watch.
    Typed(bool),
    Listed(RoomCode, bool),
    /// It takes a friend's invitation, or puts it away.
    Invited(Option<RoomCode>),
    /// It begins or ends the search for a quick match.
    Search(bool),
    PlayAi,
    Retry,
    NewGuest,
}

impl Message for Entry {}
