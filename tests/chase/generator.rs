//! The promises for every seed, checked with the reference and not with the game's own checks.

use std::collections::HashSet;

use hex_chase::chase::{
    BrokenPromise, Difficulty, Grade, Round, Setup, check_promises, generate, generate_graded,
};

use crate::reference::{FAR, Player, Reference, around};

/// Small seeds, the largest, and a spread of others.
fn seeds() -> impl Iterator<Item = u32> {
    let spread = (1..150).map(|n: u32| n.wrapping_mul(2_654_435_761));
    (0..150).chain(spread).chain([u32::MAX])
}

/// The promises of the map, the exit and the start.
pub fn assert_places(reference: &Reference, name: &str) {
    let setup @ &Setup { thief, guard, exit, .. } = &reference.setup;
    let (cells, links) = (setup.cells.len(), setup.links.len());
    assert!((20..=30).contains(&cells), "{name}");
    assert!(setup.cells.iter().all(|&[q, r]| q.abs() <= 3 && r.abs() <= 3 && (q + r).abs() <= 3));
    assert!(reference.distance[0].iter().all(|&distance| distance < FAR), "{name}");
    assert!(links >= cells + 2 && 2 * links <= 3 * cells, "{name}");
    assert!(reference.cells_in_tails() <= 5, "{name}");
    assert!(reference.exit_is_on_the_rim(), "{name}");

    assert!(reference.distance[thief][exit] >= 4, "{name}");
    assert!(reference.distance[thief][guard] >= 3, "{name}");
    assert!(reference.distance[guard][exit] >= 2, "{name}");
}

pub fn assert_promises(round: &Round, grade: &Grade) {
    let setup = Setup::of(round.puzzle());
    let Setup { thief, guard, difficulty, .. } = setup;
    let mut reference = Reference::new(&setup);
    let name = format!("{difficulty} seed {}", round.seed());

    assert_places(&reference, &name);
    assert_eq!(reference.par(thief, guard), Some(usize::from(round.par())), "{name}");
    assert!((4..=9).contains(&round.par()), "{name}");

    assert!(reference.chance(Player::Wanderer) <= 0.10 + 1e-12, "{name}");
    let direct = [Player::Runner, Player::Dodger, Player::Router];
    let obvious = direct.map(|player| reference.chance(player)).into_iter().fold(0.0, f64::max);
    let bounds = match difficulty {
        Difficulty::Easy => 0.35 - 1e-12..=0.70 + 1e-12,
        Difficulty::Normal => 0.0..=0.25 + 1e-12,
        Difficulty::Hard => 0.0..=0.0,
    };
    assert!(bounds.contains(&obvious), "{name}: obvious play wins {obvious}");
    assert_eq!(round.relaxed(), 0, "{name}");
    reference.assert_agrees(grade);
}

#[test]
fn every_round_keeps_every_promise() {
    for difficulty in Difficulty::ALL {
        for (round, grade) in seeds().map(|seed| generate_graded(seed, difficulty)) {
            assert_promises(&round, &grade);
        }
    }
}

#[test]
fn thousands_of_seeds_give_varied_rounds_and_none_is_relaxed() {
    for difficulty in Difficulty::ALL {
        let graded: Vec<_> = (0..3000).map(|seed| generate_graded(seed, difficulty)).collect();
        assert!(graded.iter().all(|(round, _)| round.relaxed() == 0));
        let kinds = |feature: fn(&Round, &Grade) -> usize| {
            graded.iter().map(|(round, grade)| feature(round, grade)).collect::<HashSet<_>>().len()
        };
        assert!(kinds(|round, _| round.par().into()) >= 5);
        assert!(kinds(|_, grade| grade.feints.unwrap().into()) >= 3);
        assert!(kinds(|round, _| round.puzzle().map().links().count()) >= 20);
    }
}

#[test]
fn no_map_has_a_spike_or_a_wing_that_hangs_by_one_link() {
    for seed in seeds() {
        let setup = Setup::of(generate(seed, Difficulty::Normal).puzzle());
        for &cell in &setup.cells {
            let touching = around(cell).into_iter().filter(|hex| setup.cells.contains(hex));
            assert!(touching.count() >= 2, "seed {seed}");
        }
        for cut in 0..setup.links.len() {
            let mut without = setup.clone();
            let [end, _] = without.links.remove(cut);
            let distances = &Reference::new(&without).distance[end];
            let lost = distances.iter().filter(|&&distance| distance == FAR).count();
            assert!(lost.min(setup.cells.len() - lost) <= 5, "seed {seed}");
        }
    }
}

#[test]
fn the_same_seed_gives_the_same_round() {
    for difficulty in Difficulty::ALL {
        for seed in [0, 42, u32::MAX] {
            assert_eq!(generate(seed, difficulty), generate(seed, difficulty));
        }
    }
}

#[test]
fn different_seeds_give_different_maps_of_every_size() {
    let setups: Vec<_> =
        seeds().map(|seed| Setup::of(generate(seed, Difficulty::Hard).puzzle())).collect();
    let maps: HashSet<_> = setups.iter().map(|setup| (&setup.cells, &setup.links)).collect();
    let sizes: HashSet<_> = setups.iter().map(|setup| setup.cells.len()).collect();
    assert_eq!(maps.len(), setups.len());
    assert_eq!(sizes, (20..=30).collect());
}

#[test]
fn the_games_own_check_finds_each_broken_promise() {
    let good = Setup::of(generate(42, Difficulty::Hard).puzzle());
    let verdict = |setup: Setup| {
        let round = Round::new(42, setup.validate().ok()?)?;
        check_promises(&round, &Grade::of(round.puzzle())).err()
    };
    assert_eq!(verdict(good.clone()), None);

    let shifted = good.cells.iter().map(|&[q, r]| [q + 4, r]).collect();
    assert_eq!(verdict(Setup { cells: shifted, ..good.clone() }), Some(BrokenPromise::Shape));

    // Moving the exit or the thief of a good round breaks one promise or another.
    let mut found = Vec::new();
    for seed in 0..20 {
        let good = Setup::of(generate(seed, Difficulty::Hard).puzzle());
        for cell in 0..good.cells.len() {
            found.extend(verdict(Setup { exit: cell, ..good.clone() }));
            found.extend(verdict(Setup { thief: cell, ..good.clone() }));
        }
    }
    use BrokenPromise::{Distances, Exit, Obvious, Par, Wanderer};
    for promise in [Exit, Distances, Par, Wanderer, Obvious] {
        assert!(found.contains(&promise), "{promise:?}");
    }
}
