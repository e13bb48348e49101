//! Setup, sight, the tourer and ideas, against a separate implementation's figures and the reference.

use hex_chase::chase::{DeepCatalogue, Depth, Difficulty, Grade, Setup, generate};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::grading::any_setup;
use crate::reference::around;
use crate::reference_depth::DepthReference;
use crate::seeded::seeded;

fn assert_agrees(setup: &Setup) {
    DepthReference::new(setup).assert_agrees(&Depth::of(&setup.validate().unwrap()));
}

#[test]
fn depth_agrees_with_a_separate_implementation() {
    let lines: Vec<_> = include_str!("../data/deep-graded.jsonl").lines().collect();
    assert_eq!(lines.len(), 63);
    for line in lines {
        let expected: Value = serde_json::from_str(line).unwrap();
        let puzzle = serde_json::from_str::<Setup>(line).unwrap().validate().unwrap();
        let (grade, depth) = (Grade::of(&puzzle), Depth::of(&puzzle));
        assert_eq!(
            json!([grade.par, grade.feints, depth.setup, depth.sight, depth.ideas]),
            json!(["par", "feints", "setup", "sight", "ideas"].map(|field| &expected[field])),
            "{line}"
        );
        for (player, chance) in
            grade.chances.named().into_iter().chain([("tourer", depth.tourer.chance)])
        {
            let error = chance - expected["chances"][player].as_f64().unwrap();
            assert!(error.abs() < 1e-4, "{player} has {chance} in {line}");
        }
    }
}

#[test]
fn depth_agrees_with_the_reference_on_the_rounds_of_seeds() {
    for difficulty in Difficulty::ALL {
        (0..60).for_each(|seed| assert_agrees(&Setup::of(generate(seed, difficulty).puzzle())));
    }
}

#[test]
fn depth_agrees_with_the_reference_on_deep_maps_with_every_guard() {
    for (_, entry) in DeepCatalogue::embedded().unwrap().entries().step_by(25) {
        let setup = Setup::of(&entry.code().puzzle());
        for difficulty in Difficulty::ALL {
            assert_agrees(&Setup { difficulty, ..setup.clone() });
        }
    }
}

/// Six rows of five cells, with every link.
pub fn dense(thief: usize, guard: usize, exit: usize) -> Setup {
    let cells: Vec<_> = (0..30).map(|cell| [cell % 5 - cell / 10, cell / 5]).collect();
    let pairs = (0..30).flat_map(|a| (0..a).map(move |b| [a, b]));
    let links = pairs.filter(|&[a, b]| around(cells[a]).contains(&cells[b])).collect();
    Setup { difficulty: Difficulty::Easy, cells, links, thief, guard, exit }
}

#[test]
fn on_a_dense_map_the_tourer_stops_and_says_so() {
    let tours = (1..30).flat_map(|guard| (1..30).map(move |exit| dense(0, guard, exit)));
    let tours: Vec<_> = tours.map(|setup| Depth::of(&setup.validate().unwrap()).tourer).collect();
    let cut_short: Vec<_> = tours.iter().filter(|tour| !tour.is_exact).collect();
    assert!((1..tours.len() / 10).contains(&cut_short.len()), "{}", cut_short.len());
    assert!(cut_short.iter().all(|tour| 0.0 < tour.chance && tour.chance < 1.0));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn depth_agrees_with_the_reference_on_any_map(setup in any_setup()) {
        assert_agrees(&setup);
    }
}
