//! What a finished match counts for.

use hex_chase::planes::protocol::Reason;
use hex_chase::planes::{Score, Side};

use super::Room;

impl Room {
    /// True once, for the copy of the room in which the match has ended.
    pub fn take_ending(&mut self) -> bool {
        std::mem::take(&mut self.has_just_ended)
    }

    pub fn set_ended_utc(&mut self, utc: u64) {
        self.play.ended_utc = Some(utc);
    }

    pub fn reason(&self) -> Option<Reason> {
        self.play.reason()
    }

    pub fn score(&self, side: Side) -> Option<Score> {
        Score::of(&self.play.game.view(side))
    }

    /// For each shot that a player has fired himself, whether it was hasty.
    pub fn own_shots(&self, side: Side) -> impl Iterator<Item = bool> {
        let places =
            self.play.game.shots().enumerate().filter(move |it| it.1.0 == side).map(|it| it.0);
        places
            .filter(|it| !self.play.timed_out.contains(it))
            .map(|it| self.play.hasty.contains(&it))
    }

    /// Whether both players have fired.
    pub fn was_fought(&self) -> bool {
        Side::ALL.into_iter().all(|side| self.own_shots(side).next().is_some())
    }

    pub fn is_rated(&self) -> bool {
        self.play.ratings.is_some() && self.was_fought()
    }

    pub fn set_rating_changes(&mut self, changes: [i32; 2]) {
        self.play.rating_changes = Some(changes);
    }

    pub fn rating_change(&self, side: Side) -> Option<i32> {
        self.play.rating_changes.map(|changes| changes[side as usize])
    }
}
