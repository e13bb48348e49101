//! Dealing rounds, each for a mode.

use super::prelude::*;
use crate::link::Link;
use crate::store::{Escape, Profile, Progress, Saved, Saves};

pub struct Dealer {
    deck: Deck,
    /// A streak's length is a record, so its rounds come from the built-in catalogue alone.
    streak_deck: Deck,
    pub ledger: Ledger,
    pub profile: Saved<Profile>,
    pub progress: Saved<Progress>,
    /// The start panel's.
    pub difficulty: Difficulty,
    /// The seed that the next random round must not have.
    pub last_seed: Option<u32>,
}

impl Dealer {
    /// Without a `level`, the start panel shows the one that was chosen last.
    pub fn new(
        seeds: Option<Seeds>,
        entropy: u64,
        saves: &Saves,
        level: Option<Difficulty>,
    ) -> Self {
        let (deck, streak_deck) =
            (Deck::new(seeds, entropy), Deck::new(Seeds::embedded(), !entropy));
        let (profile, progress) = (saves.profile.clone(), saves.progress.clone());
        let difficulty = level.unwrap_or(profile.get().difficulty);
        Self {
            deck,
            streak_deck,
            ledger: Ledger::default(),
            profile,
            progress,
            difficulty,
            last_seed: None,
        }
    }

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

    /// It is neither a daily that is due somewhere, nor the round of a waiting streak.
    pub fn at_random(&mut self, difficulty: Difficulty, today: Day) -> Deal {
        let (dailies, progress) = (dailies_due(today), self.progress.get());
        let streak = progress.streak();
        let is_barred = |round: RoundId| {
            dailies.contains(&round) || streak.is_some_and(|it| it.round == round.to_string())
        };
        let round = self.deck.deal(difficulty, self.last_seed, &is_barred);
        self.ledger.note_deal(round.id());
        Deal::new(round, Mode::Free)
    }

    /// It is no daily either, nor a round that this tab has seen.
    pub fn for_streak(&mut self, wins: u32, today: Day) -> Deal {
        let dailies = dailies_due(today);
        let is_barred = |round| dailies.contains(&round) || self.ledger.knows(round);
        let round = self.streak_deck.deal_for_streak(wins, &is_barred);
        self.ledger.note_deal(round.id());
        Deal::new(round, Mode::Streak(wins))
    }

    /// A round that the player has named. The moves of his own escape from a daily show its result.
    pub fn named(&self, play: Play, today: Day) -> Deal {
        let deal = Deal::named(play, today);
        let Mode::Daily(day) = deal.mode else { return deal };
        let own = self.daily(day, deal.attempt.difficulty());
        if own.attempt.play() == deal.attempt.play() { own } else { deal }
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

/// Those of every date that it is somewhere now.
fn dailies_due(today: Day) -> Vec<RoundId> {
    let of_day = |day: Day| Difficulty::ALL.map(|level| RoundId::Seeded(day.seed(level), level));
    today.in_any_zone().map(of_day).concat()
}
