//! What the two sides of a match are called, and the sentences that name them.

use super::describe;
use super::prelude::*;
use crate::planes::online::RemoteMatch;
use crate::planes::protocol::Reason;

pub struct Cast {
    pub opponent: Opponent,
    /// By side, for those who play on another device.
    nicknames: [Option<String>; 2],
    /// What the loser did, where a match was given up.
    reason: Reason,
}

impl Cast {
    pub fn offline(opponent: Opponent) -> Self {
        Self { opponent, nicknames: [None, None], reason: Reason::Resigned }
    }

    pub fn of_entry(entry: &Entry) -> Self {
        let offline = Self::offline(entry.opponent);
        let Some(Rival { nickname, reason }) = entry.rival.clone() else { return offline };
        Self { nicknames: [None, Some(nickname)], reason, ..offline }
    }

    pub fn of_room(room: &RemoteMatch) -> Self {
        let is_other = |side| side == Side::Two || room.is_spectator();
        let nickname = |side| Some(room.player(side).filter(|_| is_other(side))?.nickname.clone());
        let reason = room.state().reason.unwrap_or(Reason::Resigned);
        Self { opponent: Opponent::Remote, nicknames: Side::ALL.map(nickname), reason }
    }

    /// With "Opponent" for a nickname, where there is little room.
    pub fn unnamed(self) -> Self {
        Self { nicknames: [None, None], ..self }
    }

    /// Whether whoever looks plays neither side.
    pub fn is_watched(&self) -> bool {
        self.nicknames[0].is_some()
    }

    /// Whether no side is "you".
    pub fn is_neutral(&self) -> bool {
        self.opponent == Opponent::SecondPlayer || self.is_watched()
    }

    pub fn side(&self, cx: &Context, side: Side) -> String {
        match (&self.nicknames[side as usize], self.opponent, side) {
            (Some(nickname), ..) => nickname.clone(),
            (_, Opponent::SecondPlayer, _) => cx.fill(Phrase::Player, &[&(side as u8 + 1)]),
            (.., Side::One) => cx.say(Phrase::You),
            (.., Side::Two) => cx.say(Phrase::Foe),
        }
    }

    /// The board that holds a side's planes.
    pub fn board(&self, cx: &Context, owner: Side) -> String {
        match owner {
            _ if self.is_neutral() || self.nicknames[owner as usize].is_some() => {
                cx.fill(Phrase::PlanesOf, &[&self.side(cx, owner)])
            }
            Side::One => cx.say(Phrase::OwnSky),
            Side::Two => cx.say(Phrase::EnemySky),
        }
    }

    /// As `You resigned`.
    pub fn forfeit(&self, cx: &Context, loser: Side) -> String {
        let phrase = match self.reason {
            Reason::Left => Phrase::LeftMatch,
            Reason::Timeout => Phrase::TimedOut,
            Reason::Absent => Phrase::StayedAway,
            Reason::Resigned | Reason::Destroyed => Phrase::Resigned,
        };
        cx.fill(phrase, &[&self.side(cx, loser)])
    }

    /// Who has given up, if that is how a match ended.
    pub fn resignation(&self, cx: &Context, phase: Phase) -> Option<String> {
        let Phase::Over(Outcome { winner, by_resignation: true }) = phase else { return None };
        Some(self.forfeit(cx, winner.other()))
    }

    /// As `You: E5 Miss`.
    pub fn shot(&self, cx: &Context, (by, shot): (Side, Shot)) -> String {
        cx.fill(Phrase::Fired, &[&self.side(cx, by), &shot.cell, &describe::answer(shot.answer).0])
    }
}
