//! What the matches add up to: figures for each level, experience, and awards.

use super::entry::{Entry, Score};
use super::history::History;
use crate::planes::ai::Level;
use crate::planes::rules::PLANES;
use crate::planes::terms::Opponent;

/// How many matches the table of best ones holds.
const BEST: usize = 10;

/// The finished matches against one level.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub played: u32,
    pub won: u32,
    pub shots: u32,
    pub hits: u32,
}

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

/// What a career has gained.
#[derive(Clone, Default)]
pub struct Reward {
    pub experience: u32,
    pub awards: Vec<Award>,
}

pub struct Career<'a> {
    history: &'a History,
    tutorial_played: bool,
    /// The finished matches against the AI, the latest last.
    rated: Vec<(&'a Entry, Level, Score)>,
}

impl Progress {
    pub fn is_earned(&self) -> bool {
        self.count == self.goal
    }
}

impl<'a> Career<'a> {
    pub fn of(history: &'a History, tutorial_played: bool) -> Self {
        let rated = |it: &'a Entry| Some((it, it.opponent.level()?, it.score?));
        Self {
            history,
            tutorial_played,
            rated: history.entries().iter().filter_map(rated).collect(),
        }
    }

    pub fn reward_since(&self, earlier: &Career) -> Reward {
        let awards = self.awards().into_iter().zip(earlier.awards());
        let new = awards.filter(|(now, before)| now.is_earned() && !before.is_earned());
        Reward {
            experience: self.experience().saturating_sub(earlier.experience()),
            awards: new.map(|(now, _)| now.award).collect(),
        }
    }

    pub fn tally(&self, level: Level) -> Tally {
        let add = |sum: Tally, &(_, _, score): &(_, _, Score)| Tally {
            played: sum.played + 1,
            won: sum.won + u32::from(score.won),
            shots: sum.shots + u32::from(score.shots),
            hits: sum.hits + u32::from(score.hits),
        };
        self.rated.iter().filter(|it| it.1 == level).fold(Tally::default(), add)
    }

    /// 5 for each plane destroyed, and for a win 20 against the beginner, up to 100.
    pub fn experience(&self) -> u32 {
        self.sum(|level, score| {
            5 * u32::from(score.destroyed) + 20 * (level as u32 + 1) * u32::from(score.won)
        })
    }

    /// The player's level, and the experience at which it began and at which the next begins.
    pub fn rank(&self) -> (u32, [u32; 2]) {
        let (start, experience) = (|rank: u32| 25 * rank * (rank - 1), self.experience());
        let rank = (1..).take_while(|&rank| start(rank) <= experience).count() as u32;
        (rank, [start(rank), start(rank + 1)])
    }

    /// The wins in the fewest shots: of equal ones first the higher level, and then the quicker.
    pub fn best(&self) -> Vec<&'a Entry> {
        let mut best: Vec<(_, &Entry)> = Vec::new();
        for &(entry, level, score) in self.rated.iter().filter(|it| it.2.won) {
            let key = (score.shots, Level::Master as u8 - level as u8, entry.seconds);
            best.insert(best.partition_point(|it| it.0 <= key), (key, entry));
            best.truncate(BEST);
        }
        best.into_iter().map(|(_, entry)| entry).collect()
    }

    pub fn awards(&self) -> [Progress; 12] {
        let wins = |test: fn(Score) -> bool| self.sum(|_, it| u32::from(it.won && test(it)));
        let beaten = Level::ALL.iter().filter(|&&level| self.tally(level).won > 0).count();
        let longest_run = self.rated.split(|it| !it.2.won).map(<[_]>::len).fold(0, usize::max);
        let mut finished = self.history.entries().iter().filter(|it| it.score.is_some());
        let had_company = finished.any(|it| it.opponent == Opponent::SecondPlayer);
        let awards = [
            (Award::Graduate, self.tutorial_played.into(), 1),
            (Award::FirstWin, wins(|_| true), 1),
            (Award::Company, had_company.into(), 1),
            (Award::OnARoll, longest_run as u32, 3),
            (Award::Untouched, wins(|it| it.lost == 0), 1),
            (Award::CloseCall, wins(|it| it.lost == PLANES as u8 - 1), 1),
            (Award::Swift, wins(|it| it.shots <= 9), 1),
            (Award::Ace, wins(|_| true), 10),
            (Award::GiantKiller, self.tally(Level::Master).won, 1),
            (Award::AllRounder, beaten as u32, Level::ALL.len() as u32),
            (Award::Veteran, self.rated.len() as u32, 50),
            (Award::Hunter, self.sum(|_, it| it.destroyed.into()), 100),
        ];
        awards.map(|(award, count, goal)| Progress { award, count: count.min(goal), goal })
    }

    fn sum(&self, part: impl Fn(Level, Score) -> u32) -> u32 {
        self.rated.iter().map(|&(_, level, score)| part(level, score)).sum()
    }
}
