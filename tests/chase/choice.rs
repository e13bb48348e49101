//! What the committed catalogue holds, measured without the code that chose it.

use std::collections::{BTreeSet, HashMap, HashSet};

use hex_chase::chase::{Catalogue, Deck, Difficulty, Grade, Round, Setup};

use crate::generator::assert_promises;
use crate::reference::{Player, Reference};

fn bucket(difficulty: Difficulty) -> Vec<Round> {
    let catalogue = Catalogue::embedded().expect("assets/catalogue.bin is missing or damaged");
    let size = catalogue.entries(difficulty).len();
    (0..size).map(|index| catalogue.round(difficulty, index)).collect()
}

fn graded(difficulty: Difficulty) -> Vec<Grade> {
    bucket(difficulty).iter().map(|round| Grade::of(round.puzzle())).collect()
}

fn count<T>(items: &[T], test: impl Fn(&T) -> bool) -> usize {
    items.iter().filter(|item| test(item)).count()
}

#[test]
fn it_has_1000_rounds_a_difficulty_in_under_150_kb() {
    assert_eq!(Difficulty::ALL.map(|difficulty| bucket(difficulty).len()), [1000; 3]);
    assert!(Catalogue::embedded().unwrap().encode().len() < 150_000);
}

#[test]
fn the_reference_agrees_on_a_sample_of_each_bucket() {
    for round in Difficulty::ALL.into_iter().flat_map(bucket).step_by(20) {
        assert_promises(&round, &Grade::of(round.puzzle()));
    }
}

#[test]
fn no_one_recipe_carries_a_player_through_a_bucket() {
    let easy = graded(Difficulty::Easy);
    assert!(easy.iter().all(|grade| grade.par <= Some(7) && grade.feints <= Some(1)));
    assert_eq!(count(&easy, |grade| grade.feints == Some(0)), 500);

    for (difficulty, ceiling, quota, feints) in
        [(Difficulty::Normal, 0.50, 500, 2), (Difficulty::Hard, 0.25, 667, 3)]
    {
        let grades = graded(difficulty);
        let holds_the_backer = |grade: &Grade| grade.chances.backer <= ceiling + 1e-12;
        assert!(grades.iter().all(|grade| grade.feints >= Some(1)));
        assert!(grades.iter().all(|grade| holds_the_backer(grade) || grade.feints >= Some(feints)));
        assert_eq!(count(&grades, holds_the_backer), quota);
    }
}

#[test]
fn each_bucket_runs_from_gentle_to_deep_by_the_documented_key() {
    let depth = |Grade { par, feints, chances }: Grade| {
        f64::from(feints.unwrap())
            + f64::from(par.unwrap()) / 4.0
            + 2.0 * (1.0 - chances.obvious())
            + 2.0 * (1.0 - chances.backer)
    };
    for difficulty in Difficulty::ALL {
        let depths: Vec<_> = graded(difficulty).into_iter().map(depth).collect();
        // The key takes chances to six decimals.
        assert!(depths.windows(2).all(|pair| pair[0] < pair[1] + 1e-5));
        assert!(depths[0] + 1.0 < depths[999]);
    }
}

/// The midpoints of the links, doubled, say all about a connected map.
fn canonical(setup: &Setup) -> Vec<[i32; 2]> {
    let midpoint = |&[a, b]: &[usize; 2]| [0, 1].map(|i| setup.cells[a][i] + setup.cells[b][i]);
    let mut points: Vec<_> = setup.links.iter().map(midpoint).collect();
    let images = (0..12).map(|step| {
        for [q, r] in &mut points {
            (*q, *r) = if step == 6 { (*r, *q) } else { (-*r, *q + *r) };
        }
        let [q0, r0] = *points.iter().min().unwrap();
        BTreeSet::from_iter(points.iter().map(|[q, r]| [q - q0, r - r0])).into_iter().collect()
    });
    images.min().unwrap()
}

#[test]
fn no_map_comes_twice_however_it_is_turned() {
    let rounds = Difficulty::ALL.into_iter().flat_map(bucket);
    let mut setups: Vec<_> = rounds.map(|round| Setup::of(round.puzzle())).collect();
    let cells = setups[0].cells.iter().map(|&[q, r]| [q + r + 5, -r]).collect();
    setups.push(Setup { cells, ..setups[0].clone() });
    // The mirror image that was just added is the only repeat.
    assert_eq!(setups.iter().map(canonical).collect::<HashSet<_>>().len(), 3000);
}

#[test]
fn each_bucket_has_every_size_several_pars_and_exits_on_all_sides() {
    for difficulty in Difficulty::ALL {
        let rounds = bucket(difficulty);
        let common = |least: usize, feature: fn(&Round) -> usize| {
            let mut counts = HashMap::<usize, usize>::new();
            rounds.iter().for_each(|round| *counts.entry(feature(round)).or_default() += 1);
            counts.values().filter(|&&count| count >= least).count()
        };
        assert_eq!(common(40, |round| round.puzzle().map().cells().len()), 11);
        assert!(common(50, |round| round.par().into()) >= 3);
        let side_of_the_exit = |round: &Round| {
            let (x, y) = round.puzzle().map().hex(round.puzzle().exit()).centre();
            (y.atan2(x).to_degrees() + 375.0) as usize / 60 % 6
        };
        assert_eq!(common(100, side_of_the_exit), 6);
    }
}

#[test]
fn most_of_the_map_matters_the_guard_is_in_the_way_and_the_first_move_need_not_decide() {
    for difficulty in Difficulty::ALL {
        let [mut busy, mut guard_nearer, mut late] = [0; 3];
        for round in bucket(difficulty) {
            let setup @ Setup { thief, guard, exit, .. } = Setup::of(round.puzzle());
            let mut reference = Reference::new(&setup);
            let mut in_play = HashSet::from([thief, guard]);
            for at in round.solution() {
                in_play.extend([at.thief.index(), at.guard.index()]);
                in_play.extend(&reference.linked[at.thief.index()]);
            }
            busy += usize::from(2 * in_play.len() > setup.cells.len());
            guard_nearer +=
                usize::from(reference.distance[exit][guard] < reference.distance[exit][thief]);
            let best = reference.best_move(thief, guard).unwrap();
            late += usize::from(reference.choices(Player::Router, 0, thief, guard) == [best]);
        }
        assert!(busy >= 950, "{difficulty}: {busy}");
        assert!((750..1000).contains(&guard_nearer), "{difficulty}: {guard_nearer}");
        assert!((250..750).contains(&late), "{difficulty}: {late}");
    }
}

#[test]
fn the_first_three_easy_rounds_come_from_the_gentlest_tenth() {
    let catalogue = Catalogue::embedded().unwrap();
    let mut seen = [(); 5].map(|()| BTreeSet::new());
    for entropy in 0..200 {
        let mut deck = Deck::new(Some(catalogue.seeds()), entropy);
        let order = [Difficulty::Easy, Difficulty::Hard].into_iter().chain([Difficulty::Easy; 3]);
        for (difficulty, seen) in order.zip(&mut seen) {
            let seed = deck.deal(difficulty, None, &|_| false).seed();
            seen.extend(catalogue.entries(difficulty).iter().position(|entry| entry.seed == seed));
        }
    }
    assert!(seen.iter().all(|places| places.len() > 70));
    assert_eq!(seen.map(|places| places.last() < Some(&100)), [true, false, true, true, false]);
}
