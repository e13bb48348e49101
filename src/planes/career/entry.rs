//! One match in the record.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use crate::day::Day;
use crate::planes::protocol::Reason;
use crate::planes::rules::{Answer, Cell, Layout, Match, Phase, Plane, Side, View};
use crate::planes::terms::{Opponent, Options};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub id: u32,
    /// It orders the matches, and grows even where the clock is set back.
    pub serial: u64,
    pub day: Day,
    #[serde(rename = "level")]
    pub opponent: Opponent,
    /// Only for a match online.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rival: Option<Rival>,
    pub seconds: u32,
    /// None while the match is unfinished.
    pub score: Option<Score>,
    /// None for an old match.
    #[serde(default, deserialize_with = "playable")]
    pub replay: Option<Replay>,
}

/// Who a match online was against, and why it ended.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rival {
    pub nickname: String,
    pub reason: Reason,
}

/// How a match ended for side one, which is the player's.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Score {
    pub won: bool,
    pub shots: u8,
    /// The heads among them too.
    pub hits: u8,
    pub destroyed: u8,
    pub lost: u8,
}

/// All that it takes to play a match again, or to go on with it. It holds hidden planes, so
/// only this game's own code can look inside.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Replay {
    pub(in crate::planes) options: Options,
    /// The AI's.
    pub(in crate::planes) seed: u32,
    pub(in crate::planes) first: Side,
    /// Side one's, and then side two's, as far as they are placed.
    pub(in crate::planes) layouts: Vec<Layout>,
    pub(in crate::planes) shots: Vec<Cell>,
    pub(in crate::planes) resigned: Option<Side>,
    /// Each side's planes while it is placing them, and then its pencil marks.
    pub(in crate::planes) sketches: [Vec<Plane>; 2],
}

impl Entry {
    /// The commands that it has taken. Nothing follows the end.
    pub fn length(&self) -> usize {
        match (self.score, &self.replay) {
            (None, Some(replay)) => replay.layouts.len() + replay.shots.len(),
            _ => usize::MAX,
        }
    }

    /// Of two states of one match, the later has more.
    pub fn progress(&self) -> (usize, u64) {
        (self.length(), self.serial)
    }
}

impl Score {
    /// For the side whose view this is. None until the match is over.
    pub fn of(View { side, phase, attack, defence, .. }: &View) -> Option<Self> {
        let Phase::Over(outcome) = phase else { return None };
        let shots = attack.shots().len() as u8;
        Some(Self {
            won: outcome.winner == *side,
            shots,
            hits: shots - attack.heard(Answer::Miss).len() as u8,
            destroyed: attack.destroyed().count() as u8,
            lost: defence.destroyed().count() as u8,
        })
    }
}

impl Replay {
    /// What side one knows at the end, which is everything. None for an unfinished match.
    pub fn ending(&self) -> Option<View> {
        Some(self.play()?.view(Side::One)).filter(|view| matches!(view.phase, Phase::Over(_)))
    }

    pub fn resigned(&self) -> Option<Side> {
        self.resigned
    }

    /// How many shots a side has fired.
    pub fn shots_of(&self, side: Side) -> usize {
        (self.shots.len() + usize::from(side == self.first)) / 2
    }

    /// None if the rules refuse any of it.
    pub(in crate::planes) fn play(&self) -> Option<Match> {
        let layouts = [0, 1].map(|side| self.layouts.get(side).copied());
        let game = Match::replayed(self.first, layouts, &self.shots, self.resigned).ok();
        game.filter(|_| self.layouts.len() <= layouts.len())
    }
}

fn playable<'de, D: Deserializer<'de>>(source: D) -> Result<Option<Replay>, D::Error> {
    match Option::<Replay>::deserialize(source)? {
        Some(replay) if replay.play().is_none() => Err(D::Error::custom("it breaks the rules")),
        sound => Ok(sound),
    }
}
