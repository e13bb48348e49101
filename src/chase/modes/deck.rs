//! Deals random rounds: from a catalogue's seeds without repeats, or from any seed where there is none.

use super::pool;
use super::rating::History;
use super::topic::Topic;
use crate::chase::catalogue::{DeepCatalogue, Seeds};
use crate::chase::generate::generate;
use crate::chase::play::{Round, RoundId};
use crate::chase::rules::{Difficulty, Question};
use crate::rng::Rng;

/// So many easy rounds are dealt first from the gentlest tenth of the bucket.
const GENTLE_ROUNDS: usize = 3;
/// A streak has so many rounds of each, and they cut their bucket into as many parts.
const STREAK: [(Difficulty, usize); 3] =
    [(Difficulty::Easy, 3), (Difficulty::Normal, 5), (Difficulty::Hard, 7)];
/// It then goes down through so many parts of the deep catalogue, and stays in the last.
const DEEP_PARTS: usize = 20;

/// Tells the rounds that must not be dealt. Where a bucket has no other, any seed will do.
type Bar<'a> = &'a dyn Fn(RoundId) -> bool;

/// A shuffled pile of rounds for each difficulty.
pub struct Deck {
    seeds: Option<Seeds>,
    /// For each bucket, the indices still to be dealt, last first.
    piles: [Vec<usize>; 3],
    gentle_left: usize,
    rng: Rng,
}

impl Deck {
    /// `entropy` decides the order of the deal.
    pub fn new(seeds: Option<Seeds>, entropy: u64) -> Self {
        Self {
            seeds,
            piles: Default::default(),
            gentle_left: GENTLE_ROUNDS,
            rng: Rng::keyed(&[entropy]),
        }
    }

    /// The next round. Its seed is not `just_played`, unless the bucket has no other.
    pub fn deal(&mut self, difficulty: Difficulty, just_played: Option<u32>, barred: Bar) -> Round {
        let is_gentle = difficulty == Difficulty::Easy && self.gentle_left > 0;
        self.gentle_left -= usize::from(is_gentle);
        self.draw(difficulty, (0, if is_gentle { 10 } else { 1 }), just_played, barred)
    }

    /// The round that follows so many wins in a streak.
    pub fn deal_for_streak(&mut self, wins: u32, barred: Bar) -> Round {
        let mut part = wins as usize;
        for (difficulty, rounds) in STREAK {
            if part < rounds {
                return self.draw(difficulty, (part, rounds), None, barred);
            }
            part -= rounds;
        }
        let deep = DeepCatalogue::built_in();
        let part = part.min(DEEP_PARTS - 1);
        let [first, end] = [part, part + 1].map(|part| deep.len() * part / DEEP_PARTS);
        // Where its own part is used up, the gentler rounds follow.
        let order = self.rng.shuffled(first..end).into_iter().chain((0..first).rev());
        let found =
            order.map(|index| RoundId::Mapped(deep[index].1.code())).find(|&it| !barred(it));
        found.map_or_else(|| self.draw(Difficulty::Hard, (0, 1), None, barred), RoundId::round)
    }

    /// A round of rated play. With a topic, it is on that topic.
    pub fn deal_rated(&mut self, history: &History, topic: Option<Topic>, barred: Bar) -> Round {
        let found = pool::near(history, topic, &mut self.rng, barred);
        found.map_or_else(|| self.draw(Difficulty::Hard, (0, 1), None, barred), RoundId::round)
    }

    /// Any catch, build or cut of the built-in catalogue.
    pub fn deal_question(&mut self, question: Question, barred: Bar) -> Option<Round> {
        let rounds = pool::questions().map(|it| it.0).filter(|it| it.question() == question);
        self.rng.shuffled(rounds).into_iter().find(|&it| !barred(it)).map(RoundId::round)
    }

    /// A round from one of a bucket's equal parts, which count from 0 at the gentle end.
    fn draw(
        &mut self,
        difficulty: Difficulty,
        (part, parts): (usize, usize),
        just_played: Option<u32>,
        barred: Bar,
    ) -> Round {
        let bucket = self.seeds.as_ref().map_or(&[][..], |seeds| seeds.bucket(difficulty));
        let is_free = |&index: &usize| !barred(RoundId::Seeded(bucket[index], difficulty));
        let is_new = |index: &usize| Some(bucket[*index]) != just_played && is_free(index);
        let pile = &mut self.piles[difficulty as usize];
        if !pile.iter().any(is_new) {
            *pile = self.rng.shuffled(0..bucket.len());
        }
        // The topmost of the wanted rounds or, when none is left, the nearest to them.
        let [first, end] = [part, part + 1].map(|part| (bucket.len() * part).div_ceil(parts));
        let miss = |index: usize| first.saturating_sub(index) + (index + 1).saturating_sub(end);
        let found = |is_fit: &dyn Fn(&usize) -> bool| {
            let from_the_top = (0..pile.len()).rev().filter(|&place| is_fit(&pile[place]));
            from_the_top.min_by_key(|&place| miss(pile[place]))
        };
        let top = found(&is_new).or_else(|| found(&is_free));
        generate(
            top.map_or_else(|| self.rng.next_u32(), |top| bucket[pile.remove(top)]),
            difficulty,
        )
    }
}
