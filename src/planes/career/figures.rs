//! What the matches add up to: figures for each level, experience, and awards.

use super::entry::{Entry, Score};
use crate::planes::ai::Level;
use crate::planes::rules::PLANES;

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

/// Running sums, so that a long career costs no more than a short one.
#[derive(Clone, Default)]
pub struct Career {
    pub tutorial_played: bool,
    /// Those of two players too. The other sums are of matches against the AI.
    pub finished: u32,
    tallies: [Tally; Level::ALL.len()],
    experience: u32,
    destroyed: u32,
    /// Wins in a row: the latest, and the most.
    run: u32,
    longest_run: u32,
    has_won_untouched: bool,
    has_won_closely: bool,
    best: Vec<Entry>,
}

impl Progress {
    pub fn is_earned(&self) -> bool {
        self.count == self.goal
    }
}

impl Career {
    /// Counts a match, if it is finished. The latest must come last.
    pub fn add(&mut self, entry: &Entry) {
        self.finished += u32::from(entry.score.is_some());
        let Some((level, score)) = entry.opponent.level().zip(entry.score) else { return };
        let (tally, won) = (&mut self.tallies[level as usize], u32::from(score.won));
        tally.played += 1;
        tally.won += won;
        tally.shots += u32::from(score.shots);
        tally.hits += u32::from(score.hits);
        self.destroyed += u32::from(score.destroyed);
        self.experience += 5 * u32::from(score.destroyed) + 20 * (level as u32 + 1) * won;
        self.run = (self.run + 1) * won;
        self.longest_run = self.longest_run.max(self.run);
        if score.won {
            self.has_won_untouched |= score.lost == 0;
            self.has_won_closely |= score.lost == PLANES as u8 - 1;
            let place = self.best.partition_point(|other| merit(other) <= merit(entry));
            if place < BEST {
                self.best.insert(place, entry.clone());
                self.best.truncate(BEST);
            }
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
        self.tallies[level as usize]
    }

    /// 5 for each plane destroyed, and for a win 20 against the beginner, up to 100.
    pub fn experience(&self) -> u32 {
        self.experience
    }

    /// The player's level, and the experience at which the next begins.
    pub fn rank(&self) -> (u32, u32) {
        let (start, experience) = (|rank: u32| 25 * rank * (rank - 1), self.experience());
        let rank = (1..).take_while(|&rank| start(rank) <= experience).count() as u32;
        (rank, start(rank + 1))
    }

    /// The wins in the fewest shots: of equal ones first the higher level, and then the quicker.
    pub fn best(&self) -> &[Entry] {
        &self.best
    }

    pub fn awards(&self) -> [Progress; 12] {
        let sum = |part: fn(&Tally) -> u32| self.tallies.iter().map(part).sum::<u32>();
        let (played, wins) = (sum(|it| it.played), sum(|it| it.won));
        let fewest_shots = self.best.first().and_then(|entry| entry.score).map(|it| it.shots);
        let awards = [
            (Award::Graduate, self.tutorial_played.into(), 1),
            (Award::FirstWin, wins, 1),
            (Award::Company, self.finished - played, 1),
            (Award::OnARoll, self.longest_run, 3),
            (Award::Untouched, self.has_won_untouched.into(), 1),
            (Award::CloseCall, self.has_won_closely.into(), 1),
            (Award::Swift, fewest_shots.is_some_and(|shots| shots <= 9).into(), 1),
            (Award::Ace, wins, 10),
            (Award::GiantKiller, self.tally(Level::Master).won, 1),
            (Award::AllRounder, sum(|it| it.won.min(1)), Level::ALL.len() as u32),
            (Award::Veteran, played, 50),
            (Award::Hunter, self.destroyed, 100),
        ];
        awards.map(|(award, count, goal)| Progress { award, count: count.min(goal), goal })
    }
}

/// Less is better.
fn merit(win: &Entry) -> (Option<u8>, Option<u8>, u32) {
    let ease = win.opponent.level().map(|level| Level::Master as u8 - level as u8);
    (win.score.map(|score: Score| score.shots), ease, win.seconds)
}
