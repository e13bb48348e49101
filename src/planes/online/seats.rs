//! How the two players of a room stand: who is awaited, who is to move, and who has won how often.

use super::remote::RemoteMatch;
use crate::planes::protocol::{Player, Seat, Status};
use crate::planes::rules::Side;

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

    /// Whether the player is to place or to fire. Unlike the stage, this waits for no animation.
    pub fn needs_player(&self) -> bool {
        let state = self.state();
        match state.status {
            _ if self.is_spectator() => false,
            Status::Waiting => self.has_both_players() && state.planes.is_none(),
            Status::InGame => state.turn == state.seat,
            Status::Finished | Status::Abandoned => false,
        }
    }

    /// Each side's wins in this room, or `None` until there is a rematch.
    pub fn running_score(&self) -> Option<[u32; 2]> {
        let state = self.state();
        let wins = Side::ALL.map(|side| state.wins[self.side(Seat(side)) as usize]);
        let of_this_match = u32::from(state.status == Status::Finished);
        (wins[0].saturating_add(wins[1]) > of_this_match).then_some(wins)
    }
}
