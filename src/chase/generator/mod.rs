//! From a seed to a round that keeps every promise.
//!
//! Good starts are rare, but many maps hold one. So the generator draws a map, solves all its
//! starts at once for each exit, and takes the first that the scripted players find hard enough.

mod fallback;
mod maps;

use super::difficulty::Difficulty;
use super::players::{Player, Players};
use super::promises::{self, Bounds, PAR, WANDERER};
use super::puzzle::Puzzle;
use super::round::Round;
use super::rules::{Position, Rules};
use super::solver::Solver;
use crate::rng::Rng;

/// After each so many maps without a round, the bound on obvious play gives one notch.
const MAPS_PER_NOTCH: usize = 40;
/// After so many maps without a round, the search returns a fixed one.
const MAX_MAPS: usize = 200;

/// The round of a seed: the same on every platform.
pub fn generate(seed: u32, difficulty: Difficulty) -> Round {
    let mut rng = Rng::keyed(&[seed.into(), difficulty as u64]);
    search(seed, difficulty, |obvious| {
        let map = maps::random(&mut rng)?;
        let exits = rng.shuffled(promises::rim(&map).iter());
        exits
            .into_iter()
            .find_map(|exit| good_start(&mut rng, Rules { map: &map, exit, difficulty }, obvious))
    })
}

/// Calls `try_a_map` with the bounds in force until it gives a puzzle and its par.
fn search(
    seed: u32,
    difficulty: Difficulty,
    mut try_a_map: impl FnMut(Bounds) -> Option<(Puzzle, u16)>,
) -> Round {
    let notches = promises::obvious_notches(difficulty);
    let last_notch = notches.len() - 1;
    let found = (0..MAX_MAPS).find_map(|tried| {
        let notch = last_notch.min(tried / MAPS_PER_NOTCH);
        let (puzzle, par) = try_a_map(notches[notch])?;
        Some(Round { seed, puzzle, par, relaxed: notch as u8 })
    });
    found
        .unwrap_or_else(|| Round { relaxed: last_notch as u8, ..fallback::round(seed, difficulty) })
}

/// A puzzle under these rules that keeps the promises, with its par.
fn good_start(rng: &mut Rng, rules: Rules<'_>, obvious: Bounds) -> Option<(Puzzle, u16)> {
    let solver = Solver::new(rules);
    let players = Players::new(rules);
    let starts = rules
        .positions()
        .filter(|&start| promises::well_spaced(rules, start))
        .filter_map(|start| Some((start, solver.par(start).filter(|par| PAR.contains(par))?)));
    let (start, par) = rng.shuffled(starts).into_iter().find(|&(start, _)| {
        best_chance_within(&players, &Player::OBVIOUS, start, obvious)
            && best_chance_within(&players, &[Player::Wanderer], start, WANDERER)
    })?;
    let Rules { map, exit, difficulty } = rules;
    Some((Puzzle { map: map.clone(), exit, start, difficulty }, par))
}

/// Whether the best chance among some players is within bounds. Most starts fail in a few moves.
fn best_chance_within(
    players: &Players<'_>,
    among: &[Player],
    start: Position,
    bounds: Bounds,
) -> bool {
    let mut best = 0.0;
    for &player in among {
        for chance in players.chance_by_move(player, start) {
            if bounds.exceeded_by(chance) {
                return false;
            }
            best = chance.max(best);
        }
    }
    bounds.contain(best)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chase::Grade;

    /// The highest of a few telling chances that the bounds let through, and the lowest.
    fn span(bounds: Bounds) -> (f64, f64) {
        let mut allowed = [0.0, 0.25, 0.35, 0.70, 1.0].into_iter().filter(|&c| bounds.contain(c));
        let floor = allowed.next().unwrap();
        (floor, allowed.next_back().unwrap_or(floor))
    }

    #[test]
    fn the_bound_gives_a_notch_every_40_maps_and_the_search_ends_after_200() {
        let any = (0.0, 1.0);
        let schedules = [
            (Difficulty::Easy, [(0.35, 0.70), any, any, any, any], 1),
            (Difficulty::Normal, [(0.0, 0.25), (0.0, 0.70), any, any, any], 2),
            (Difficulty::Hard, [(0.0, 0.0), (0.0, 0.25), (0.0, 0.70), any, any], 3),
        ];
        for (difficulty, schedule, notches) in schedules {
            let mut asked = Vec::new();
            let round = search(7, difficulty, |bounds| {
                asked.push(span(bounds));
                None
            });
            assert_eq!(asked, schedule.map(|bounds| [bounds; 40]).concat());
            assert_eq!((round.seed(), round.relaxed()), (7, notches));
            assert_eq!(promises::check(&round, &Grade::of(round.puzzle())), Ok(()));
        }
    }

    #[test]
    fn a_round_found_late_counts_its_notches() {
        for (failures, notches) in [(39, 0), (40, 1), (80, 2), (199, 3)] {
            let puzzle = fallback::round(0, Difficulty::Hard).puzzle;
            let mut answers = std::iter::repeat_n(None, failures).chain([Some((puzzle, 9))]);
            assert_eq!(search(0, Difficulty::Hard, |_| answers.next()?).relaxed(), notches);
        }
    }
}
