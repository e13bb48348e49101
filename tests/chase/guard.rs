//! The guard's odds and his dice.

use hex_chase::chase::{Difficulty, Outcome, Play, generate};

use crate::{cell, small_round};

const ROLLS: u32 = 20_000;

/// ```text
///       2 - 5
///      / \ /
/// 7 - 1   4 - 8
///    / \ / \
///   0   3 - 6
/// ```
/// The thief steps from 0 to 1. From 4, the guard's closer steps are 2 and 3, his side steps 5
/// and 6, and 8 leads away.
fn crossroads(seed: u32, difficulty: Difficulty, guard: usize) -> Play {
    let cells = [[-1, 1], [0, 0], [1, -1], [0, 1], [1, 0], [2, -1], [1, 1], [-1, 0], [2, 0]];
    let links =
        [[0, 1], [1, 7], [1, 2], [1, 3], [2, 4], [3, 4], [2, 5], [3, 6], [4, 5], [4, 6], [4, 8]];
    let mut play = small_round(seed, difficulty, &cells, &links, [0, guard, 7]);
    play.step(cell(&play, 1)).unwrap();
    play
}

/// Holds a count to its chance, within four standard deviations.
fn assert_share(count: u32, chance: f64) {
    let expected = f64::from(ROLLS) * chance;
    let tolerance = 4.0 * (expected * (1.0 - chance)).sqrt();
    assert!((f64::from(count) - expected).abs() <= tolerance, "{count}, not about {expected}");
}

#[test]
fn each_guard_closes_in_as_often_as_stated_and_evenly_within_a_kind() {
    for (difficulty, pursuit) in Difficulty::ALL.into_iter().zip([0.60, 0.85, 1.0]) {
        let mut counts = [0; 9];
        for seed in 0..ROLLS {
            counts[crossroads(seed, difficulty, 4).position().guard.index()] += 1;
        }
        let (closer, side) = (pursuit / 2.0, (1.0 - pursuit) / 2.0);
        let chances = [0.0, 0.0, closer, closer, 0.0, side, side, 0.0, 0.0];
        counts.into_iter().zip(chances).for_each(|(count, chance)| assert_share(count, chance));
    }
}

#[test]
fn with_no_side_step_even_the_easy_guard_closes_in() {
    assert!(
        (0..200).all(|seed| crossroads(seed, Difficulty::Easy, 8).position().guard.index() == 4)
    );
}

#[test]
fn a_guard_next_to_the_thief_may_side_step_and_miss() {
    let cells = [[0, 0], [1, 0], [2, 0], [1, 1], [-1, 0], [-2, 0]];
    let links = [[0, 1], [1, 2], [1, 3], [2, 3], [0, 4], [4, 5]];
    for (difficulty, chance) in Difficulty::ALL.into_iter().zip([0.40, 0.15, 0.0]) {
        let mut misses = 0;
        for seed in 0..ROLLS {
            let mut play = small_round(seed, difficulty, &cells, &links, [0, 2, 5]);
            play.step(cell(&play, 1)).unwrap();
            assert_eq!(play.guard_missed(), play.outcome() != Some(Outcome::Caught));
            misses += u32::from(play.guard_missed());
        }
        assert_share(misses, chance);
    }
}

#[test]
fn the_same_moves_get_the_same_replies() {
    for seed in 0..50 {
        let round = generate(seed, Difficulty::Easy);
        let mut play = Play::new(round.clone());
        for position in round.solution() {
            play.step(position.thief).unwrap();
            assert_eq!(play.position(), position);
        }
    }
}
