//! Two thoughtless players that no search has seen. Their chances show whether deep rounds defeat
//! more than the players in the score. `--nocapture` prints the figures.

use hex_chase::chase::{Catalogue, DeepCatalogue, Difficulty, Puzzle, Setup};

use crate::reference::{Player, Reference, lowest};

/// Both run for the exit once they are as near it as the guard. Until then they take the safe
/// moves, out of tails if they can, that `rank` puts lowest for the gap that is left to the guard.
fn chance(puzzle: &Puzzle, rank: fn(usize) -> usize) -> f64 {
    let rules = Reference::new(&Setup::of(puzzle));
    let (core, to_the_exit) = (rules.core(), &rules.distance[rules.setup.exit]);
    rules.chance_of(&|turn, thief, guard| {
        if to_the_exit[thief] <= to_the_exit[guard] {
            return rules.choices(Player::Router, turn, thief, guard);
        }
        let gap = &rules.distance[guard];
        lowest(rules.legal(thief, guard), |step| {
            (gap[step] < 2, !core.contains(&step), rank(gap[step]))
        })
    })
}

/// The mean chances of the fleer, who gets as far from the guard as he can, and of the teaser, who
/// stays as near as is safe.
fn mean_chances(name: &str, puzzles: &[Puzzle]) -> [f64; 2] {
    let ranks: [fn(usize) -> usize; 2] = [|gap| usize::MAX - gap, |gap| gap];
    let [fleer, teaser] = ranks.map(|rank| {
        puzzles.iter().map(|puzzle| chance(puzzle, rank)).sum::<f64>() / puzzles.len() as f64
    });
    println!("{name}: fleer {fleer:.3}, teaser {teaser:.3}");
    [fleer, teaser]
}

#[test]
fn the_fleer_and_the_teaser_win_some_hard_rounds_and_hardly_any_deep_one() {
    let (seeds, deep) = (Catalogue::embedded().unwrap(), DeepCatalogue::embedded().unwrap());
    let hard: Vec<_> =
        (0..1000).map(|index| seeds.round(Difficulty::Hard, index).puzzle().clone()).collect();
    let deep: Vec<_> = deep.entries().map(|(_, entry)| entry.code().puzzle()).collect();
    for (hard, deep) in mean_chances("hard", &hard).into_iter().zip(mean_chances("deep", &deep)) {
        assert!(deep <= 0.10 && hard > 2.0 * deep);
    }
}
