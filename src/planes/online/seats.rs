//! How the two players of a room stand: who is awaited, who is to move, and who has won how often.

use super::remote::RemoteMatch;
use crate::planes::protocol::{Player, Status};

impl RemoteMatch {
    /// The player who has not been there for this match yet. It waits for him, with no clock.
    pub fn awaited_player(&self) -> Option<&Player> {
        let state = self.state();
        let is_open = matches!(state.status, Status::Waiting | Status::InGame);
        if !is_open || !self.has_both_players() || state.time_left_ms.is_some() {
            return None;
        }
        state.players.iter().flatten().find(|it| !it.connected && it.claim_in_ms.is_none())
    }
}
