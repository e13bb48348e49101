//! From a seed to a round that keeps every promise.
//!
//! Good starts are rare, but many maps hold one. So the generator draws a map and sifts all its
//! starts at once for each of a few exits. It grades the few that are left.

mod fallback;
mod maps;
pub mod promises;
mod sieve;

pub use self::maps::random as random_map;
use self::promises::WANDERER;
use crate::chase::grade::{Bounds, Grade, Grader, Players};
use crate::chase::play::Round;
use crate::chase::rules::{Difficulty, Puzzle, Question, Rules};
use crate::rng::Rng;

/// A map that fails at a few exits tends to fail at all, so a new map is the better bet.
const EXITS_PER_MAP: usize = 4;
/// After each so many maps without a round, the bound on obvious play gives one notch.
const MAPS_PER_NOTCH: usize = 40;
/// After so many maps without a round, the search returns a fixed one.
const MAX_MAPS: usize = 200;

/// The round of a seed: the same on every platform.
pub fn generate(seed: u32, difficulty: Difficulty) -> Round {
    generate_graded(seed, difficulty).0
}

/// The round of a seed, with the grade that the search worked out to accept it.
pub fn generate_graded(seed: u32, difficulty: Difficulty) -> (Round, Grade) {
    let mut rng = Rng::keyed(&[seed.into(), difficulty as u64]);
    search(seed, difficulty, |obvious| {
        let map = maps::random(&mut rng)?;
        let mut exits = rng.shuffled(promises::rim(&map).iter()).into_iter().take(EXITS_PER_MAP);
        exits.find_map(|exit| good_start(&mut rng, Rules { map: &map, exit, difficulty }, obvious))
    })
}

/// Calls `try_a_map` with the bounds in force until it gives a puzzle with a sure escape.
fn search(
    seed: u32,
    difficulty: Difficulty,
    mut try_a_map: impl FnMut(Bounds) -> Option<(Puzzle, Grade)>,
) -> (Round, Grade) {
    let notches = promises::obvious_notches(difficulty);
    let notch_after = |tried: usize| (tried / MAPS_PER_NOTCH).min(notches.len() - 1);
    let (tried, (puzzle, grade)) = (0..MAX_MAPS)
        .find_map(|tried| Some((tried, try_a_map(notches[notch_after(tried)])?)))
        .unwrap_or_else(|| (MAX_MAPS, fallback::puzzle(difficulty)));
    let par = grade.par.expect("only puzzles with a sure escape get this far");
    (Round::solved(seed, puzzle, par, notch_after(tried) as u8), grade)
}

/// A random start under these rules that keeps the promises.
fn good_start(rng: &mut Rng, rules: Rules<'_>, obvious: Bounds) -> Option<(Puzzle, Grade)> {
    let Rules { map, exit, difficulty } = rules;
    let players = Players::new(rules);
    let mut grader = Grader::new(rules, &players);
    sieve::starts(rng, rules, &players, obvious).into_iter().find_map(|start| {
        let grade = grader.grade_within(obvious, WANDERER, start)?;
        Some((
            Puzzle { map: map.clone(), exit, start, difficulty, question: Question::Escape },
            grade,
        ))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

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
            let (round, _) = search(7, difficulty, |bounds| {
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
            let found = fallback::puzzle(Difficulty::Hard);
            let mut answers = std::iter::repeat_n(None, failures).chain([Some(found)]);
            assert_eq!(search(0, Difficulty::Hard, |_| answers.next()?).0.relaxed(), notches);
        }
    }
}
