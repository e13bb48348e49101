//! The sums behind the awards that a player can earn both against the AI and online.

use serde::{Deserialize, Serialize};

use super::entry::Score;
use crate::planes::rules::PLANES;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Award {
    Graduate,
    FirstWin,
    Company,
    OnARoll,
    Untouched,
    CloseCall,
    Swift,
    Ace,
    GiantKiller,
    AllRounder,
    Veteran,
    Hunter,
}

/// How far a player has come towards an award.
#[derive(Clone, Copy)]
pub struct Progress {
    pub award: Award,
    /// At most the goal.
    pub count: u32,
    pub goal: u32,
}

/// Its JSON is in the server's database.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Deeds {
    played: u32,
    wins: u32,
    destroyed: u32,
    /// Wins in a row: the latest, and the most.
    run: u32,
    longest_run: u32,
    has_won_untouched: bool,
    has_won_closely: bool,
    has_won_swiftly: bool,
}

impl Progress {
    pub(super) fn new(award: Award, count: u32, goal: u32) -> Self {
        Self { award, count: count.min(goal), goal }
    }

    pub fn is_earned(&self) -> bool {
        self.count == self.goal
    }
}

impl Deeds {
    /// Those of [`Self::awards`], as the protocol has them.
    pub const NAMES: [&str; 8] =
        ["first_win", "on_a_roll", "untouched", "close_call", "swift", "ace", "veteran", "hunter"];

    /// The latest match must come last.
    pub fn add(&mut self, Score { won, shots, destroyed, lost, .. }: Score) {
        self.played += 1;
        self.wins += u32::from(won);
        self.destroyed += u32::from(destroyed);
        self.run = (self.run + 1) * u32::from(won);
        self.longest_run = self.longest_run.max(self.run);
        // A win that the other side has given is no feat.
        if won && usize::from(destroyed) == PLANES {
            self.has_won_untouched |= lost == 0;
            self.has_won_closely |= usize::from(lost) == PLANES - 1;
            self.has_won_swiftly |= shots <= 9;
        }
    }

    pub fn awards(&self) -> [Progress; 8] {
        [
            Progress::new(Award::FirstWin, self.wins, 1),
            Progress::new(Award::OnARoll, self.longest_run, 3),
            Progress::new(Award::Untouched, self.has_won_untouched.into(), 1),
            Progress::new(Award::CloseCall, self.has_won_closely.into(), 1),
            Progress::new(Award::Swift, self.has_won_swiftly.into(), 1),
            Progress::new(Award::Ace, self.wins, 10),
            Progress::new(Award::Veteran, self.played, 50),
            Progress::new(Award::Hunter, self.destroyed, 100),
        ]
    }
}

/// The level that so much experience gives, and the experience at which the next begins.
pub fn rank_of(experience: u32) -> (u32, u32) {
    let start = |rank: u32| 25 * rank * (rank - 1);
    let rank = (1..).take_while(|&rank| start(rank) <= experience).count() as u32;
    (rank, start(rank + 1))
}
