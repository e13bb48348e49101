//! What the matches add up to: figures for each level, experience, and awards.

use super::deeds::{Award, Deeds, Progress, rank_of};
use super::entry::{Entry, Score};
use crate::planes::ai::Level;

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
    deeds: Deeds,
    best: Vec<Entry>,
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
        self.deeds.add(score);
        self.experience += 5 * u32::from(score.destroyed) + 20 * (level as u32 + 1) * won;
        if score.won {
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
        rank_of(self.experience)
    }

    /// The wins in the fewest shots: of equal ones first the higher level, and then the quicker.
    pub fn best(&self) -> &[Entry] {
        &self.best
    }

    pub fn awards(&self) -> [Progress; 12] {
        let sum = |part: fn(&Tally) -> u32| self.tallies.iter().map(part).sum::<u32>();
        let feats = [
            Progress::new(Award::Graduate, self.tutorial_played.into(), 1),
            Progress::new(Award::Company, self.finished - sum(|it| it.played), 1),
            Progress::new(Award::GiantKiller, self.tally(Level::Master).won, 1),
            Progress::new(Award::AllRounder, sum(|it| it.won.min(1)), Level::ALL.len() as u32),
        ];
        let mut all = [&feats[..], &self.deeds.awards()].concat();
        all.sort_unstable_by_key(|it| it.award as u8);
        std::array::from_fn(|index| all[index])
    }
}

/// Less is better.
fn merit(win: &Entry) -> (Option<u8>, Option<u8>, u32) {
    let ease = win.opponent.level().map(|level| Level::Master as u8 - level as u8);
    (win.score.map(|score: Score| score.shots), ease, win.seconds)
}
