//! The rounds of the dailies, a streak and the tutorial.

use std::collections::HashSet;

use hex_chase::chase::{Catalogue, Day, Deck, Difficulty, Lesson, Round, Seeds};

const DAY: f64 = 86_400.0;
const CHRISTMAS_2026: f64 = 1_798_156_800.0;

fn depth(catalogue: &Catalogue, round: &Round) -> usize {
    let entries = catalogue.entries(round.puzzle().difficulty());
    entries.iter().position(|entry| entry.seed == round.seed()).expect("it is in the catalogue")
}

#[test]
fn a_day_runs_from_utc_midnight_and_any_clock_gives_one() {
    for (utc, date) in [
        (CHRISTMAS_2026 - 0.001, "2026-12-24"),
        (CHRISTMAS_2026, "2026-12-25"),
        (CHRISTMAS_2026 + DAY - 0.001, "2026-12-25"),
        (1_835_395_200.0, "2028-02-29"),
        (-5.0, "1970-01-01"),
        (f64::NAN, "1970-01-01"),
        (1e300, "9999-12-31"),
    ] {
        assert_eq!(Day::at(utc).to_string(), date);
    }
}

/// Everyone must get the same dailies, whichever release they play.
#[test]
fn the_dailies_of_a_date_stay_as_they_are() {
    let seeds = Difficulty::ALL.map(|level| Day::at(CHRISTMAS_2026).round(level).seed());
    assert_eq!(seeds, [299_795, 544_464, 397_213]);
}

#[test]
fn the_built_in_seeds_are_those_of_the_built_in_catalogue() {
    assert_eq!(Seeds::embedded(), Some(Catalogue::embedded().unwrap().seeds()));
}

#[test]
fn the_dailies_come_from_the_catalogue_and_do_not_repeat_within_it() {
    let (catalogue, mut seen) = (Catalogue::embedded().unwrap(), HashSet::new());
    for day in 0..300 {
        let rounds =
            Difficulty::ALL.map(|it| Day::at(CHRISTMAS_2026 + f64::from(day) * DAY).round(it));
        for (round, difficulty) in rounds.iter().zip(Difficulty::ALL) {
            assert_eq!(round, &catalogue.round(difficulty, depth(&catalogue, round)));
            assert!(seen.insert((round.seed(), difficulty)));
        }
    }
}

#[test]
fn a_streak_is_three_easy_five_normal_then_hard_and_each_deeper_than_the_last() {
    let (catalogue, mut openings) = (Catalogue::embedded().unwrap(), HashSet::new());
    for entropy in 0..20 {
        let mut deck = Deck::new(Some(catalogue.seeds()), entropy);
        let rounds: Vec<Round> =
            (0..60).map(|wins| deck.deal_for_streak(wins, &|_| false)).collect();
        let levels: Vec<_> = rounds.iter().map(|round| round.puzzle().difficulty() as u8).collect();
        assert_eq!(levels, [&[0; 3][..], &[1; 5], &[2; 52]].concat());
        let depths: Vec<usize> = rounds.iter().map(|round| depth(&catalogue, round)).collect();
        for run in [&depths[..3], &depths[3..8], &depths[8..28]] {
            assert!(run.is_sorted_by(|a, b| a < b), "{run:?}");
        }
        let deepest: HashSet<_> = depths[27..].iter().filter(|&&depth| depth >= 950).collect();
        assert_eq!(deepest.len(), 33);
        openings.insert(rounds[0].seed());
    }
    assert!(openings.len() > 15);
}

#[test]
fn the_lessons_take_the_short_way_then_a_detour_then_a_turn_back() {
    let shapes = Lesson::ALL.map(|lesson| {
        let round = Round::of_lesson(lesson);
        let (puzzle, start) = (round.puzzle(), round.puzzle().start().thief);
        let detour = round.par() - u16::from(puzzle.map().distance(start, puzzle.exit()));
        (detour, round.solution().iter().any(|at| at.thief == start))
    });
    assert_eq!(shapes, [(0, false), (1, false), (2, true)]);
}
