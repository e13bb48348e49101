//! What leaves a room. Planes come only from the rules' own view for a side, and from
//! [`Match::disclosed`](hex_chase::planes::Match::disclosed).

use hex_chase::planes::protocol::{FiredShot, Listing, Player, RoomState, Seat, Status};
use hex_chase::planes::{Layout, Side};

use super::Room;
use super::time::Now;

/// A match's id and the number of its shots. It tells one turn from every other.
pub type TurnId = (u64, usize);

impl Room {
    /// For the player of a side, or else for a spectator.
    pub fn state(&self, viewer: Option<Side>, now: Now) -> RoomState {
        let play = &self.play;
        let [one, two] = Side::ALL.map(|side| play.game.disclosed(side).map(Layout::planes));
        let fired =
            |(place, (side, shot))| FiredShot::new(side, shot, play.timed_out.contains(&place));
        let until = play.ended_at.unwrap_or(now.at);
        // A match that counts for nobody has no end.
        let has_ended = play.ended_at.is_some();
        RoomState {
            code: self.code,
            version: self.version,
            status: self.status(),
            seat: viewer.map(Seat),
            planes: viewer.and_then(|side| play.layout(side)).map(Layout::planes),
            turn: self.turn().map(Seat),
            winner: self.winner().filter(|_| has_ended).map(Seat),
            reason: play.reason().filter(|_| has_ended),
            shots: play.game.shots().enumerate().map(fired).collect(),
            layouts: one.zip(two).filter(|_| has_ended).map(Into::into),
            match_id: play.id,
            first: Seat(play.first),
            players: Side::ALL.map(|side| self.player(side, now)),
            watchers: self.watchers,
            options: self.options,
            time_left_ms: self.time_left(now),
            elapsed_ms: play.began_at.map_or(0, |began_at| until.saturating_sub(began_at)),
            ended: play.ended_utc,
            wins: self.wins,
            ratings: play.ratings,
            rating_changes: play.rating_changes,
        }
    }

    /// None for a private room, and for one with nobody to play or nothing to watch.
    pub fn listing(&self) -> Option<Listing> {
        let occupants = || self.seats.iter().flatten();
        let is_watchable = self.options.spectators && self.status() != Status::Finished;
        let is_inviting =
            occupants().any(|it| it.is_here()) && (self.has_free_seat() || is_watchable);
        (is_inviting && !self.options.private).then(|| Listing {
            code: self.code,
            players: occupants().map(|it| it.nickname.clone()).collect(),
            spectators: self.options.spectators,
            limit: self.options.limit,
        })
    }

    pub fn turn_id(&self) -> TurnId {
        (self.play.id, self.play.shots())
    }

    fn player(&self, side: Side, now: Now) -> Option<Player> {
        self.occupant(side).map(|occupant| Player {
            id: occupant.account,
            nickname: occupant.nickname.clone(),
            connected: occupant.is_here(),
            placed: self.play.layout(side).is_some(),
            rematch: occupant.wants_rematch,
            left: occupant.has_left,
            claim_in_ms: self.claim_in(side, now),
        })
    }
}
