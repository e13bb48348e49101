//! The rounds of the built-in catalogues, by their ratings.

use super::rating::{self, History};
use super::topic::Topic;
use crate::chase::catalogue::{DeepCatalogue, QuestionCatalogue, Seeds};
use crate::chase::grade::Idea;
use crate::chase::play::RoundId;
use crate::chase::rules::{Difficulty, Question};
use crate::rng::Rng;

/// Rounds are dealt so far below the player's rating, where he is expected to win two in three.
const MARGIN: i32 = 120;
/// Chance moves that aim by up to so much, and each round's distance from it too.
const SPREAD: usize = 40;
/// A question loses its turn if another has a round that is so much nearer the aim.
const OTHER_QUESTION: u32 = 300;

/// Returns each round of a bucket with its rating.
fn seeded(level: Difficulty) -> impl Iterator<Item = (RoundId, u16)> {
    Seeds::built_in(level).map(move |(seed, par, feints)| {
        (RoundId::Seeded(seed, level), rating::of_seed(level, par, feints))
    })
}

/// Returns the same for the deep rounds. With an idea, it returns only those that have it.
fn deep(idea: Option<Idea>) -> impl Iterator<Item = (RoundId, u16)> {
    DeepCatalogue::built_in()
        .iter()
        .filter(move |(_, entry)| idea.is_none_or(|idea| entry.ideas.contains(&idea)))
        .map(|(sight, entry)| (RoundId::Mapped(entry.code()), rating::of_deep_round(*sight, entry)))
}

/// Returns the same for the catches, builds and cuts.
pub(super) fn questions() -> impl Iterator<Item = (RoundId, u16)> {
    let entries = QuestionCatalogue::built_in().iter();
    entries.map(|entry| (RoundId::Mapped(entry.code()), rating::of_question(entry)))
}

/// Returns `None` for a round of no catalogue.
pub fn rating_of(round: RoundId) -> Option<u16> {
    let mut all = Difficulty::ALL.into_iter().flat_map(seeded).chain(deep(None)).chain(questions());
    all.find(|it| it.0 == round).map(|it| it.1)
}

/// Returns a round for a player with this history, if any is not barred. Its guard never strays, so
/// that no rating hangs on luck.
pub(super) fn near(
    history: &History,
    topic: Option<Topic>,
    rng: &mut Rng,
    barred: &dyn Fn(RoundId) -> bool,
) -> Option<RoundId> {
    let (idea, question) = match topic {
        Some(Topic::Idea(idea)) => (Some(idea), Question::Escape),
        Some(Topic::Question(question)) => (None, question),
        None => (None, next_question(history, rng)),
    };
    let takes_seeds = idea.is_none() && !history.has_flying_start();
    let rounds =
        seeded(Difficulty::Hard).filter(|_| takes_seeds).chain(deep(idea)).chain(questions());
    let aim = history.rating() - MARGIN + rng.below(2 * SPREAD + 1) as i32 - SPREAD as i32;
    let mut nearest = None;
    let mut least = u32::MAX;
    for (round, rating) in rounds {
        let is_other = round.question() != question;
        if is_other && topic.is_some() {
            continue;
        }
        let gap = aim.abs_diff(rating.into()) + if is_other { OTHER_QUESTION } else { 0 };
        // In thousandths, so that the order of the catalogues settles hardly any tie.
        let distance = gap * 1000 + rng.below(SPREAD * 1000) as u32;
        if distance < least && !barred(round) {
            (nearest, least) = (Some(round), distance);
        }
    }
    nearest
}

/// A new player begins with an escape. After that, any question may come but the last one.
fn next_question(history: &History, rng: &mut Rng) -> Question {
    let Some(last) = history.attempts().last() else { return Question::Escape };
    let count = Question::ALL.len();
    Question::ALL[(last.ask as usize + rng.within(1..=count - 1)) % count]
}
