//! What the committed deep catalogue holds, counted with no help from `tools`.

use std::collections::{HashMap, HashSet};

use hex_chase::chase::{DeepCatalogue, Depth, Idea, Outcome, Play, Round, Setup};

use crate::climb::assert_deep;

fn catalogue() -> DeepCatalogue {
    DeepCatalogue::embedded().expect("assets/deep.bin is missing or damaged")
}

#[test]
fn it_has_its_size_and_its_mix() {
    let catalogue = catalogue();
    let file = std::fs::read("assets/deep.bin").unwrap();
    assert!(catalogue.encode() == file && file.len() <= 40_000);
    let puzzles: Vec<_> = catalogue.entries().map(|(_, entry)| entry.code().puzzle()).collect();
    let depths: Vec<_> = puzzles.iter().map(Depth::of).collect();
    let count = |has: &dyn Fn(&Depth) -> bool| depths.iter().filter(|depth| has(depth)).count();

    assert_eq!(depths.len(), 1000);
    assert!(depths.is_sorted_by_key(|depth| (depth.sight, depth.setup)));
    for (sight, least) in [(3, 1000), (4, 700), (5, 400), (6, 150), (7, 30)] {
        assert!(count(&|depth| depth.sight >= Some(sight)) >= least, "sight {sight}");
    }
    for idea in Idea::ALL {
        assert!(count(&|depth| depth.ideas.contains(&idea)) >= 200, "{idea}");
    }
    assert!(count(&|depth| depth.ideas.iter().collect::<HashSet<_>>().len() >= 2) >= 333);
    assert!(depths.iter().all(|one| count(&|other| other.ideas == one.ideas) <= 300));
    assert!(puzzles.iter().filter(|puzzle| puzzle.map().cells().len() <= 26).count() >= 250);
}

#[test]
fn every_round_is_won_by_its_solution_and_a_sample_keeps_the_promises_by_the_reference() {
    for (index, (sight, entry)) in catalogue().entries().enumerate() {
        let mut play = Play::new(Round::of_code(entry.code()).unwrap());
        play.round().solution().iter().for_each(|at| play.step(at.thief).unwrap());
        assert!(play.outcome() == Some(Outcome::Escaped) && play.moves().len() <= entry.par.into());
        if index % 10 == 9 {
            let depth = assert_deep(entry.code());
            assert_eq!((depth.sight, &depth.ideas), (Some(sight.into()), &entry.ideas));
        }
    }
}

/// Equal distances betray a map that comes twice, however it is turned or bent.
#[test]
fn no_two_maps_have_the_same_distances_between_their_cells() {
    let mut seen = HashMap::new();
    for (_, entry) in catalogue().entries() {
        let mut rows =
            crate::reference::Reference::new(&Setup::of(&entry.code().puzzle())).distance;
        rows.iter_mut().for_each(|row| row.sort_unstable());
        rows.sort_unstable();
        assert_eq!(seen.insert(rows, entry.code()), None);
    }
}
