//! A room's match: the game's own [`Match`], with what only a referee knows of it.

use hex_chase::planes::protocol::{Reason, TIMEOUTS};
use hex_chase::planes::{Cell, Command, Layout, Match, Phase, Refusal, Side};
use serde::{Deserialize, Serialize};

use crate::random;

#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub struct Play {
    pub id: u64,
    pub first: Side,
    pub game: Match,
    /// The shots for which the time ran out, by their place among all shots.
    pub timed_out: Vec<usize>,
    /// Why the loser gave up, or was made to.
    forfeit: Option<Reason>,
    /// On the server's clock.
    pub began_at: Option<u64>,
    pub ended_at: Option<u64>,
    pub turn_at: u64,
    /// In seconds since 1970.
    pub ended_utc: Option<u64>,
    /// The shots that came too soon for a person, by their place.
    pub hasty: Vec<usize>,
    /// By side, for a match from the queue.
    pub ratings: Option<[i32; 2]>,
    pub rating_changes: Option<[i32; 2]>,
}

/// The same with the commands that made the match, so that reading it checks it against the rules.
#[derive(Serialize, Deserialize)]
struct Stored {
    id: u64,
    first: Side,
    layouts: [Option<Layout>; 2],
    shots: Vec<Cell>,
    timed_out: Vec<usize>,
    forfeit: Option<(Side, Reason)>,
    began_at: Option<u64>,
    ended_at: Option<u64>,
    ended_utc: Option<u64>,
    #[serde(default)]
    turn_at: u64,
    #[serde(default)]
    hasty: Vec<usize>,
    ratings: Option<[i32; 2]>,
    rating_changes: Option<[i32; 2]>,
}

impl Play {
    pub fn new(first: Side) -> Self {
        Self {
            id: random::id(),
            first,
            game: Match::new(first),
            timed_out: Vec::new(),
            forfeit: None,
            began_at: None,
            ended_at: None,
            ended_utc: None,
            turn_at: 0,
            hasty: Vec::new(),
            ratings: None,
            rating_changes: None,
        }
    }

    pub fn phase(&self) -> Phase {
        self.game.phase()
    }

    pub fn layout(&self, side: Side) -> Option<Layout> {
        self.game.view(side).own
    }

    pub fn shots(&self) -> usize {
        self.game.shots().count()
    }

    pub fn reason(&self) -> Option<Reason> {
        matches!(self.phase(), Phase::Over(_)).then(|| self.forfeit.unwrap_or(Reason::Destroyed))
    }

    pub fn give_up(&mut self, loser: Side, reason: Reason) -> Result<(), Refusal> {
        self.game.apply(loser, Command::Resign)?;
        self.forfeit = Some(reason);
        Ok(())
    }

    /// Fires for a side whose time is up. Too many such shots in a row lose, unless the last wins.
    pub fn force_shot(&mut self, side: Side, aim: Option<Cell>) -> Result<(), Refusal> {
        let cell = self.game.view(side).attack.forced_shot(aim, random::below);
        let place = self.shots();
        self.game.apply(side, Command::Fire(cell.ok_or(Refusal::Over)?))?;
        self.timed_out.push(place);
        let own = (0..=place).rev().step_by(2);
        let run = own.take_while(|it| self.timed_out.contains(it)).count();
        if run >= TIMEOUTS && self.reason().is_none() {
            self.give_up(side, Reason::Timeout)?;
        }
        Ok(())
    }

    /// Before the battle, for a new opponent: only the host's planes stay, and he fires first.
    pub fn start_over(&mut self) {
        let game = Match::replayed(Side::One, [self.layout(Side::One), None], &[], None);
        (self.first, self.game) = (Side::One, game.expect("one side may place"));
    }
}

impl From<Play> for Stored {
    fn from(play: Play) -> Self {
        let loser = if let Phase::Over(it) = play.phase() { Some(it.winner.other()) } else { None };
        Self {
            id: play.id,
            first: play.first,
            layouts: Side::ALL.map(|side| play.layout(side)),
            shots: play.game.shots().map(|it| it.1.cell).collect(),
            timed_out: play.timed_out,
            forfeit: loser.zip(play.forfeit),
            began_at: play.began_at,
            ended_at: play.ended_at,
            ended_utc: play.ended_utc,
            turn_at: play.turn_at,
            hasty: play.hasty,
            ratings: play.ratings,
            rating_changes: play.rating_changes,
        }
    }
}

impl TryFrom<Stored> for Play {
    type Error = Refusal;

    fn try_from(stored: Stored) -> Result<Self, Refusal> {
        let (loser, forfeit) = stored.forfeit.unzip();
        Ok(Self {
            id: stored.id,
            first: stored.first,
            game: Match::replayed(stored.first, stored.layouts, &stored.shots, loser)?,
            timed_out: stored.timed_out,
            forfeit,
            began_at: stored.began_at,
            ended_at: stored.ended_at,
            ended_utc: stored.ended_utc,
            turn_at: stored.turn_at,
            hasty: stored.hasty,
            ratings: stored.ratings,
            rating_changes: stored.rating_changes,
        })
    }
}
