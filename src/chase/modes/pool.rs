//! The rounds of both built-in catalogues, by their ratings.

use super::rating;
use crate::chase::catalogue::{DeepCatalogue, Seeds};
use crate::chase::grade::Idea;
use crate::chase::play::RoundId;
use crate::chase::rules::Difficulty;
use crate::rng::Rng;

/// Rounds are dealt so far below the player's rating, where he is expected to win two in three.
const MARGIN: i32 = 120;
/// Chance moves that aim by up to so much, and each round's distance from it too.
const SPREAD: usize = 40;

/// Each round with its rating. With an idea, only the deep rounds that have it.
fn rounds(idea: Option<Idea>) -> impl Iterator<Item = (RoundId, u16)> {
    let of_bucket = |level| {
        Seeds::built_in(level).map(move |(seed, par, feints)| {
            (RoundId::Seeded(seed, level), rating::of_seed(level, par, feints))
        })
    };
    let seeded = Difficulty::ALL.into_iter().filter(move |_| idea.is_none()).flat_map(of_bucket);
    let deep = DeepCatalogue::built_in()
        .iter()
        .filter(move |(_, entry)| idea.is_none_or(|idea| entry.ideas.contains(&idea)))
        .map(|(sight, entry)| {
            (RoundId::Mapped(entry.code()), rating::of_deep_round(*sight, entry))
        });
    seeded.chain(deep)
}

/// None for a round of neither catalogue.
pub fn rating_of(round: RoundId) -> Option<u16> {
    rounds(None).find(|it| it.0 == round).map(|it| it.1)
}

/// A round for a player of this rating, if any is not barred.
pub(super) fn near(
    player: i32,
    idea: Option<Idea>,
    rng: &mut Rng,
    barred: &dyn Fn(RoundId) -> bool,
) -> Option<RoundId> {
    let aim = player - MARGIN + rng.below(2 * SPREAD + 1) as i32 - SPREAD as i32;
    let (mut nearest, mut least) = (None, u32::MAX);
    for (round, rating) in rounds(idea) {
        // In thousandths, so that the order of the catalogues settles hardly any tie.
        let distance = aim.abs_diff(rating.into()) * 1000 + rng.below(SPREAD * 1000) as u32;
        if distance < least && !barred(round) {
            (nearest, least) = (Some(round), distance);
        }
    }
    nearest
}
