//! Dealing rounds, each for a mode.

use super::prelude::*;
use crate::link::Link;
use crate::store::{Escape, Profile, Saved};

pub struct Dealer {
    pub deck: Deck,
    pub ledger: Ledger,
    pub profile: Saved<Profile>,
    /// The start panel's.
    pub difficulty: Difficulty,
    /// The seed that the next random round must not have.
    pub last_seed: Option<u32>,
}

impl Dealer {
    pub fn choose(&mut self, difficulty: Difficulty) {
        self.difficulty = difficulty;
        self.profile.change(|profile| profile.difficulty = difficulty);
    }

    /// It holds for this launch, and is not remembered: it is someone else's.
    pub fn adopt_difficulty(&mut self, link: &Link) {
        if link.sets_difficulty() {
            self.difficulty = link.difficulty().unwrap_or(self.difficulty);
        }
    }

    pub fn at_random(&mut self, difficulty: Difficulty, today: Day) -> Deal {
        let round = self.deck.deal(difficulty, self.last_seed);
        self.ledger.note_deal(round.id());
        Deal::named(Play::new(round), today)
    }

    pub fn for_streak(&mut self, wins: u32) -> Deal {
        let round = self.deck.deal_for_streak(wins, self.last_seed);
        self.ledger.note_deal(round.id());
        Deal::new(round, Mode::Streak(wins))
    }

    /// One that is done opens on its escape, to be shared or reviewed.
    pub fn daily(&self, day: Day, difficulty: Difficulty) -> Deal {
        let (round, mode) = (day.round(difficulty), Mode::Daily(day));
        let escape = |Escape { moves, stars }| {
            let merit = Merit { has_moved: true, head_start: false, stars: Some(stars) };
            let attempt = Attempt::resume(moves::replay(round.clone(), &moves).ok()?, merit);
            attempt.has_escaped().then_some(Deal { attempt, mode })
        };
        let done = self.profile.get().daily(day, difficulty).escape.and_then(escape);
        done.unwrap_or_else(|| Deal::new(round, mode))
    }

    /// How many of a day's dailies have been escaped.
    pub fn dailies_done(&self, day: Day) -> usize {
        let profile = self.profile.get();
        Difficulty::ALL.iter().filter_map(|&level| profile.daily(day, level).escape).count()
    }
}
