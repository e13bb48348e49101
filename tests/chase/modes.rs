//! The rounds of the dailies, a streak and the tutorial.

use std::collections::HashSet;

use hex_chase::chase::{
    Catalogue, DailyKind, Day, Deck, DeepCatalogue, Difficulty, Lesson, Play, Question, Round,
    RoundId, Seeds, Stage, Trail,
};

const DAY: f64 = 86_400.0;
const CHRISTMAS_2026: f64 = 1_798_156_800.0;

fn depth(catalogue: &Catalogue, round: &Round) -> usize {
    if let RoundId::Mapped(code) = round.id() {
        return DeepCatalogue::built_in().iter().position(|it| it.1.code() == code).unwrap();
    }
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
    assert_eq!(
        Day::at(CHRISTMAS_2026).daily(DailyKind::Main).to_string(),
        "map=m1jd2a22v5pb4asc8ak2zaxiy2vrw2"
    );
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
fn up_to_the_first_week_of_questions_the_main_daily_is_a_deep_escape_that_grows_to_sunday() {
    let (catalogue, mut seen) = (Catalogue::embedded().unwrap(), HashSet::new());
    let monday = Day::at(CHRISTMAS_2026).plus(3);
    assert_eq!((monday.to_string().as_str(), monday.weekday()), ("2026-12-28", 0));
    for week in 0..142 {
        let of_day =
            |day| depth(&catalogue, &monday.plus(day - 7 * week).daily(DailyKind::Main).round());
        let depths = Vec::from_iter((0..7).map(of_day));
        let sights = [depths[0], depths[6]].map(|depth| DeepCatalogue::built_in()[depth].0);
        assert!(depths.is_sorted() && sights[0] == 3 && sights[1] >= 6);
        assert!(depths.into_iter().all(|depth| seen.insert(depth)));
    }
}

#[test]
fn from_then_on_its_question_goes_by_the_day_of_the_week_and_no_round_repeats_for_142_weeks() {
    use Question::{Build, Catch, Cut, Escape};
    let monday = Day::at_start_of("2027-01-04").unwrap();
    let rounds = Vec::from_iter((0..7 * 142).map(|day| monday.plus(day).daily(DailyKind::Main)));
    for week in rounds.chunks(7) {
        let asked = Vec::from_iter(week.iter().map(|round| round.question()));
        assert_eq!(asked, [Catch, Escape, Build, Escape, Cut, Catch, Escape]);
    }
    assert_eq!(HashSet::<_>::from_iter(&rounds).len(), rounds.len());
    assert_eq!(
        [0, 2, 4, 5].map(|day| rounds[day].to_string()),
        [
            "map=m2ii3323222aa2258si2des55bncaj",
            "map=m224242366iiii2cei2j4nxdps6zd7",
            "map=m222a4i3222hw2222wx2q8jkbvu599",
            "map=m22i2ic3228gq6228w22ys7453s8iv"
        ]
    );
}

#[test]
fn a_date_knows_its_month_and_is_read_back_from_its_text() {
    for (text, days) in
        [("2028-02-29", 29), ("2027-02-01", 28), ("1970-01-31", 31), ("9999-12-01", 31)]
    {
        let month =
            Vec::from_iter(Day::at_start_of(text).unwrap().month().map(|day| day.to_string()));
        assert!(
            month.len() == days && month.contains(&text.to_owned()) && month[0].ends_with("-01")
        );
    }
    assert!(
        ["", "2027-02-29", "1969-12-31", "２０２６-12-25"]
            .iter()
            .all(|it| Day::at_start_of(it).is_none())
    );
}

#[test]
fn eight_wins_open_a_chapter_and_the_trail_comes_back_to_what_was_passed_over() {
    let trail = |done: &[usize]| {
        Trail::new(|code| Stage::all().any(|it| it.code == code && done.contains(&it.index)).into())
    };
    let next = |trail: &Trail, after: Option<usize>| {
        trail.next(after.and_then(|it| Stage::all().nth(it))).map(|it| it.index)
    };
    let (seven, eight) = (trail(&[1, 2, 3, 4, 5, 6, 11]), trail(&[1, 2, 3, 4, 5, 6, 7, 11]));
    assert!(!seven.is_open(1) && eight.is_open(1) && !eight.is_open(2));
    assert_eq!(
        [next(&seven, None), next(&seven, Some(0)), next(&eight, None)],
        [0, 7, 12].map(Some)
    );
    assert!(trail(&[30]).is_open(2));
    assert_eq!(
        (next(&trail(&[]), None), next(&trail(&Vec::from_iter(0..96)), None)),
        (Some(0), None)
    );
}

#[test]
fn a_streak_is_three_easy_five_normal_seven_hard_then_deep_and_each_deeper_than_the_last() {
    let (catalogue, mut openings) = (Catalogue::embedded().unwrap(), HashSet::new());
    for entropy in 0..20 {
        let mut deck = Deck::new(Some(catalogue.seeds()), entropy);
        let mut rounds: Vec<Round> = Vec::new();
        for wins in 0..60 {
            rounds.push(deck.deal_for_streak(wins, &|id| rounds.iter().any(|it| it.id() == id)));
        }
        let levels: Vec<_> = rounds.iter().map(|round| round.puzzle().difficulty() as u8).collect();
        assert_eq!(levels, [&[0; 3][..], &[1; 5], &[2; 52]].concat());
        let depths: Vec<usize> = rounds.iter().map(|round| depth(&catalogue, round)).collect();
        for run in [&depths[..3], &depths[3..8], &depths[8..15], &depths[15..35]] {
            assert!(run.is_sorted_by(|a, b| a < b), "{run:?}");
        }
        let deepest: HashSet<_> = depths[34..].iter().filter(|&&depth| depth >= 950).collect();
        assert_eq!(deepest.len(), 26);
        assert!((0..60).all(|at| matches!(rounds[at].id(), RoundId::Mapped(_)) == (at >= 15)));
        openings.insert(rounds[0].seed());
    }
    assert!(openings.len() > 15);
}

#[test]
fn the_lessons_take_the_short_way_then_a_detour_then_a_turn_back() {
    let shapes = Lesson::TUTORIAL.map(|lesson| {
        let round = Round::of_lesson(lesson);
        let (puzzle, start) = (round.puzzle(), round.puzzle().start().thief);
        let detour = round.par() - u16::from(puzzle.map().distance(start, puzzle.exit()));
        (detour, round.solution().iter().any(|at| at.thief == start))
    });
    assert_eq!(shapes, [(0, false), (1, false), (2, true), (0, false)]);
}

#[test]
fn the_last_lessons_guard_strays_at_the_first_sure_move() {
    let mut play = Play::solved(Round::of_lesson(Lesson::Stray));
    play.go_back_to(1);
    assert!(play.guard_strayed());
}
