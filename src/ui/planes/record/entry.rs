//! One match in the record.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use crate::day::Day;
use crate::planes::{
    Answer, Cell, Command, Layout, Level, Match, Phase, Plane, Side, Temperament, View,
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub id: u32,
    /// It orders the matches. A clock could not: it may be set back.
    pub serial: u32,
    pub day: Day,
    /// None for two players.
    pub level: Option<Level>,
    pub seconds: u32,
    /// None while the match is unfinished.
    pub score: Option<Score>,
    /// None for an old match.
    #[serde(deserialize_with = "playable")]
    pub replay: Option<Replay>,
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

/// What is chosen before a match.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Options {
    pub temperament: Temperament,
    /// Whether the AI leans on the player's habits.
    pub learning: bool,
    /// Seconds for each move, or 0 for no limit.
    pub limit: u8,
    /// Whether the clock shows seconds. Minutes let the screen rest while the player thinks.
    pub ticking: bool,
}

/// All that it takes to play a match again, or to go on with it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Replay {
    pub options: Options,
    /// The AI's.
    pub seed: u32,
    pub first: Side,
    /// Side one's, and then side two's, as far as they are placed.
    pub layouts: Vec<Layout>,
    pub shots: Vec<Cell>,
    pub resigned: Option<Side>,
    /// Each side's planes while it is placing them, and then its pencil marks.
    pub sketches: [Vec<Plane>; 2],
}

impl Default for Options {
    fn default() -> Self {
        Self { temperament: Temperament::Analytical, learning: false, limit: 0, ticking: false }
    }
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
    pub(super) fn progress(&self) -> (usize, u32) {
        (self.length(), self.serial)
    }
}

impl Score {
    /// From side one's view. None until the match is over.
    pub fn of(View { phase, attack, defence, .. }: &View) -> Option<Self> {
        let Phase::Over(outcome) = phase else { return None };
        let shots = attack.shots().len() as u8;
        Some(Self {
            won: outcome.winner == Side::One,
            shots,
            hits: shots - attack.heard(Answer::Miss).len() as u8,
            destroyed: attack.destroyed().count() as u8,
            lost: defence.destroyed().count() as u8,
        })
    }
}

impl Replay {
    /// None if the rules refuse any of it.
    pub fn play(&self) -> Option<Match> {
        let mut game = Match::new(self.first);
        for (index, &layout) in self.layouts.iter().enumerate() {
            game.apply(*Side::ALL.get(index)?, Command::Place(layout)).ok()?;
        }
        for &cell in &self.shots {
            let Phase::Turn(side) = game.phase() else { return None };
            game.apply(side, Command::Fire(cell)).ok()?;
        }
        if let Some(side) = self.resigned {
            game.apply(side, Command::Resign).ok()?;
        }
        Some(game)
    }
}

fn playable<'de, D: Deserializer<'de>>(source: D) -> Result<Option<Replay>, D::Error> {
    match Option::<Replay>::deserialize(source)? {
        Some(replay) if replay.play().is_none() => Err(D::Error::custom("it breaks the rules")),
        sound => Ok(sound),
    }
}
