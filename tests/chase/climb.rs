//! The climber's rounds, checked with the reference and not with the game's own checks.

use hex_chase::chase::Idea::{Fork, Lasso, Lure, Tempo};
use hex_chase::chase::{
    Climber, Depth, Difficulty, Goal, Grade, MapCode, NotDeep, Puzzle, Setup, check_deep_promises,
    generate,
};

use crate::generator::assert_places;
use crate::reference_depth::DepthReference;

fn climb(goal: &Goal, seed: u64) -> MapCode {
    let mut climber = Climber::new(goal.clone(), &[seed]);
    (0..1_000_000).find_map(|_| climber.step()).unwrap()
}

fn verdict(puzzle: &Puzzle) -> Result<(), NotDeep> {
    check_deep_promises(puzzle, &Grade::of(puzzle), &Depth::of(puzzle))
}

/// Holds a round to every promise of a deep one.
pub fn assert_deep(code: MapCode) -> Depth {
    let puzzle = code.puzzle();
    let (grade, depth) = (Grade::of(&puzzle), Depth::of(&puzzle));
    let mut reference = DepthReference::new(&Setup::of(&puzzle));
    reference.rules.assert_agrees(&grade);
    reference.assert_agrees(&depth);
    assert_places(&reference.rules, &code.to_string());
    assert_eq!(puzzle.difficulty(), Difficulty::Hard);
    assert!((8..=24).contains(&grade.par.unwrap()) && depth.sight >= Some(3), "{code}");
    let chances = grade.chances.named().map(|(_, chance)| chance);
    assert!(chances.iter().chain([&depth.tourer.chance]).all(|&it| it <= 0.10 + 1e-12), "{code}");
    depth
}

#[test]
fn a_climb_keeps_the_promises_and_meets_its_goal() {
    let goals = [
        (1, &[][..], 30, 0),
        (6, &[], 30, 0),
        (4, &[Lure], 30, 300),
        (3, &[Tempo], 24, 0),
        (3, &[Fork], 20, 0),
        (3, &[Tempo, Lasso], 28, 0),
    ];
    for (sight, ideas, cells, polish) in goals {
        for seed in 0..3 {
            let code = climb(&Goal::new(sight, ideas, cells).polished(polish), seed);
            let depth = assert_deep(code);
            assert!(depth.sight >= Some(sight) && code.puzzle().map().cells().len() <= cells);
            assert!(ideas.iter().all(|idea| depth.ideas.contains(idea)), "{code}");
        }
    }
}

#[test]
fn a_climber_goes_on_to_other_rounds_and_always_to_the_same() {
    let rounds = |seed| {
        let mut climber = Climber::new(Goal::new(3, &[], 30), &[seed]);
        std::iter::repeat_with(|| climber.step()).flatten().take(2).collect::<Vec<_>>()
    };
    let first = rounds(1);
    assert_eq!(first, rounds(1));
    assert!(first[0] != first[1] && rounds(2).iter().all(|code| !first.contains(code)));
}

#[test]
fn the_games_own_check_finds_each_broken_promise() {
    let rounds = (0..8).map(|seed| climb(&Goal::new(3, &[], 30), seed).puzzle());
    // The second stops every thoughtless player but the tourer.
    let seeded = [generate(42, Difficulty::Easy), generate(178470, Difficulty::Hard)];
    let mut found: Vec<_> = seeded.iter().map(|round| verdict(round.puzzle())).collect();
    for puzzle in rounds {
        assert_eq!(verdict(&puzzle), Ok(()));
        let setup = Setup::of(&puzzle);
        for (thief, guard) in (0..20).flat_map(|thief| (0..20).map(move |guard| (thief, guard))) {
            found.extend(Setup { thief, guard, ..setup.clone() }.validate().as_ref().map(verdict));
        }
    }
    let players = ["runner", "dodger", "backer", "tourer"].map(NotDeep::Thoughtless);
    for promise in players.into_iter().chain([NotDeep::Guard, NotDeep::Par, NotDeep::Sight]) {
        assert!(found.contains(&Err(promise)), "{promise:?}");
    }
    assert!(found.iter().any(|verdict| matches!(verdict, Err(NotDeep::Places(_)))));
}
