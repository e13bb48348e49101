//! The ratings of rated play: a round's from its grades, and the player's from his first attempts.

use serde::{Deserialize, Serialize};

use super::topic::Topic;
use crate::chase::catalogue::{DeepEntry, QuestionEntry};
use crate::chase::grade::Idea;
use crate::chase::rules::{Difficulty, Question};
use crate::serial;

/// A new player's rating.
const START: f32 = 1000.0;
/// A player who is rated so much above a round is expected to win it ten times for each miss.
const SCALE: f32 = 400.0;
/// The most that one round moves a rating: the first so much, and each later one a share of the
/// one before, down to the least.
const FIRST_STAKE: f32 = 300.0;
const STAKE_KEPT: f32 = 0.93;
const LEAST_STAKE: f32 = 32.0;
/// A player who wins so many rounds before his first miss needs no gentle ones.
const FLYING_START: usize = 2;
/// A topic's figures are those of its latest so many rounds. It takes a few to call it weak.
const TOPIC_ROUNDS: usize = 20;
const ENOUGH_TO_JUDGE: usize = 3;

pub fn of_seed(difficulty: Difficulty, par: u8, feints: u8) -> u16 {
    400 + 100 * difficulty as u16 + 40 * u16::from(par) + 80 * u16::from(feints)
}

pub fn of_deep_round(sight: u8, entry: &DeepEntry) -> u16 {
    700 + 200 * u16::from(sight) + 10 * u16::from(entry.setup) + 20 * entry.ideas.len() as u16
}

pub fn of_question(entry: &QuestionEntry) -> u16 {
    400 + 130 * u16::from(entry.depth) + 10 * u16::from(entry.par)
}

/// How the first attempt at a dealt round went.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FirstAttempt {
    /// It follows the clock, in seconds, but only ever grows.
    pub serial: u64,
    /// It is written as in a link.
    pub round: String,
    /// This is the round's rating.
    pub rating: u16,
    #[serde(default, skip_serializing_if = "Question::is_escape")]
    pub ask: Question,
    /// Only an escape has them.
    pub ideas: Vec<Idea>,
    pub won: bool,
    /// Whether a missed round has come back, and been solved with no hint.
    pub made_good: bool,
}

/// A player's first attempts, the latest last. All his figures are derived from them, so the
/// histories of two devices can be joined.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<FirstAttempt>")]
pub struct History(Vec<FirstAttempt>);

impl From<Vec<FirstAttempt>> for History {
    fn from(in_any_order: Vec<FirstAttempt>) -> Self {
        let mut history = Self::default();
        in_any_order.iter().for_each(|attempt| history.note(attempt));
        history
    }
}

impl History {
    /// So many attempts are kept. Older ones would move the rating by less than a point.
    pub const KEPT: usize = 500;
    /// None of the latest so many rounds is dealt again.
    pub const RECENT: usize = 200;

    pub fn attempts(&self) -> &[FirstAttempt] {
        &self.0
    }

    /// The rating before the first attempt, and after each.
    pub fn ratings(&self) -> Vec<i32> {
        let mut rating = START;
        let mut stake = FIRST_STAKE;
        let mut ratings = vec![START as i32];
        for attempt in &self.0 {
            let deficit = (f32::from(attempt.rating) - rating) / SCALE;
            let expected = 1.0 / (1.0 + (deficit * std::f32::consts::LN_10).exp());
            rating += stake * (f32::from(attempt.won) - expected);
            stake = (stake * STAKE_KEPT).max(LEAST_STAKE);
            ratings.push(rating.round() as i32);
        }
        ratings
    }

    pub fn rating(&self) -> i32 {
        self.ratings()[self.0.len()]
    }

    pub(super) fn has_flying_start(&self) -> bool {
        self.0.len() >= FLYING_START && self.0.iter().all(|attempt| attempt.won)
    }

    /// The place of a round's attempt, if that is a recent one.
    pub fn recent(&self, round: &str) -> Option<usize> {
        let first = self.0.len().saturating_sub(Self::RECENT);
        (first..self.0.len()).rfind(|&place| self.0[place].round == round)
    }

    pub fn next_serial(&self, utc: f64) -> u64 {
        serial::after(self.0.last().map_or(0, |last| last.serial), utc)
    }

    /// Adds an attempt in its place, unless it is there already.
    pub fn note(&mut self, attempt: &FirstAttempt) {
        let order =
            |it: &FirstAttempt| (it.serial, &it.round).cmp(&(attempt.serial, &attempt.round));
        match self.0.binary_search_by(order) {
            Ok(place) => self.0[place].made_good |= attempt.made_good,
            Err(place) => self.0.insert(place, attempt.clone()),
        }
        self.0.drain(..self.0.len().saturating_sub(Self::KEPT));
    }

    /// The missed rounds that are still to be made good, the oldest first.
    pub fn missed(&self) -> impl Iterator<Item = &FirstAttempt> + Clone {
        self.0.iter().filter(|it| !it.won && !it.made_good)
    }

    pub fn make_good(&mut self, round: &str) {
        self.0.iter_mut().filter(|it| it.round == round).for_each(|it| it.made_good = !it.won);
    }

    /// The wins and the attempts among a topic's latest rounds.
    pub fn score(&self, topic: Topic) -> (usize, usize) {
        let is_on_topic = |it: &&FirstAttempt| match topic {
            Topic::Question(question) => it.ask == question,
            Topic::Idea(idea) => it.ideas.contains(&idea),
        };
        let latest = self.0.iter().rev().filter(is_on_topic).take(TOPIC_ROUNDS);
        latest.fold((0, 0), |(wins, all), it| (wins + usize::from(it.won), all + 1))
    }

    /// The topic with the lowest share of wins, among those that have been tried enough and missed.
    pub fn weakest(&self) -> Option<Topic> {
        let share = |topic| {
            let (wins, all) = self.score(topic);
            (all >= ENOUGH_TO_JUDGE && wins < all).then(|| (1000 * wins / all, topic))
        };
        // An escape's idea says more than its question.
        let topics = Idea::ALL
            .map(Topic::Idea)
            .into_iter()
            .chain(Question::BEYOND_ESCAPE.map(Topic::Question));
        topics.filter_map(share).min().map(|(_, topic)| topic)
    }
}
