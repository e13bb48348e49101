//! The catch, the build and the cut: their grades, their play, their codes and their catalogue.

use std::collections::BTreeSet;

use hex_chase::chase::{
    AskedGrade, Attempt, Bridge, BridgeGrade, CatchGrade, Cell, Coach, CodeError, Command, Draft,
    Lesson, MapCode, Mode, Order, Outcome, Play, Puzzle, Question, QuestionCatalogue, Refusal,
    Round, Setup, Symmetry, Tactic, Theme, moves, pose,
};
use rand_core::{Rng, SeedableRng};
use rand_xorshift::XorShiftRng;
use serde_json::{Value, json};

use crate::explain::{At, at};
use crate::reference::{FAR, Reference, around};
use crate::reference_catch::CatchReference;

pub fn rounds(question: Question) -> impl Iterator<Item = Round> {
    let codes = QuestionCatalogue::built_in().iter().map(|entry| entry.code());
    codes.filter(move |code| code.question() == question).map(|code| Round::of_code(code).unwrap())
}

pub fn ends(bridge: Bridge) -> [usize; 2] {
    bridge.ends().map(|end| end.index())
}

fn line(grade: &CatchGrade) -> Vec<At> {
    grade.main_line.iter().take(grade.par.unwrap_or(0).into()).copied().map(at).collect()
}

/// A random walk of 5 to 24 cells that links what it passes, and the figures anywhere on it.
fn random_setup(dice: &mut XorShiftRng) -> Setup {
    let mut roll = |bound: usize| dice.next_u32() as usize % bound;
    let (mut cells, mut links) = (vec![[0, 0]], BTreeSet::new());
    let size = 5 + roll(20);
    while cells.len() < size {
        let from = roll(cells.len());
        let hex = around(cells[from])[roll(6)];
        match cells.iter().position(|&cell| cell == hex) {
            Some(to) if roll(5) == 0 => _ = links.insert([from.min(to), from.max(to)]),
            Some(_) => {}
            None => {
                links.insert([from, cells.len()]);
                cells.push(hex);
            }
        }
    }
    let thief = roll(size);
    let [guard, exit] = [(); 2].map(|()| (thief + 1 + roll(size - 1)) % size);
    Setup {
        difficulty: "hard".parse().unwrap(),
        cells,
        links: links.into_iter().collect(),
        thief,
        guard,
        exit,
    }
}

#[test]
fn every_sample_has_the_figures_of_the_separate_implementation() {
    let samples = include_str!("../data/questions-graded.jsonl");
    assert_eq!(samples.lines().count(), 76);
    for text in samples.lines() {
        let sample: Value = serde_json::from_str(text).unwrap();
        let puzzle = serde_json::from_str::<Setup>(text).unwrap().validate().unwrap();
        match AskedGrade::of(&puzzle.asking(sample["ask"].as_str().unwrap().parse().unwrap()))
            .unwrap()
        {
            AskedGrade::Catch(grade) => {
                assert_eq!(
                    json!([grade.par, grade.ideas, line(&grade)]),
                    json!([sample["par"], sample["ideas"], sample["line"]])
                );
                for (guard, chance) in [("hound", grade.hound), ("sentry", grade.sentry)] {
                    assert!(
                        (chance - sample["chances"][guard].as_f64().unwrap()).abs() < 1e-5,
                        "{text}"
                    );
                }
            }
            AskedGrade::Bridge(grade) => {
                assert_eq!(
                    json!(Vec::from_iter(grade.answers.into_iter().map(ends))),
                    sample["answers"]
                );
            }
        }
    }
}

#[test]
fn a_catch_from_any_start_of_a_random_map_has_the_references_grade() {
    let mut dice = XorShiftRng::seed_from_u64(1);
    let mut lists = BTreeSet::new();
    for _ in 0..40 {
        let setup = random_setup(&mut dice);
        let reference = CatchReference::new(&setup);
        let cells = 0..setup.cells.len();
        for (thief, guard) in
            cells.clone().flat_map(|thief| cells.clone().map(move |guard| (thief, guard)))
        {
            let Ok(puzzle) = (Setup { thief, guard, ..setup.clone() }).validate() else { continue };
            let grade = CatchGrade::of(&puzzle);
            let start = (thief, guard);
            assert_eq!(
                grade.par.map_or(FAR, usize::from),
                reference.par(start),
                "{start:?} on {setup:?}"
            );
            if grade.par.is_none() {
                assert_eq!((grade.hound, grade.sentry, grade.ideas), (0.0, 0.0, vec![]));
                continue;
            }
            assert_eq!(line(&grade), reference.line(start));
            let ideas =
                BTreeSet::from_iter(line(&grade).into_iter().filter_map(|it| reference.idea(it)));
            assert!(ideas.iter().eq(&grade.ideas));
            let hound = reference.chance(start, &|(thief, _), step| reference.gap((thief, step)));
            assert!((grade.hound - hound).abs() < 1e-9);
            assert!((grade.sentry - reference.chance(start, &|_, _| 0)).abs() < 1e-9);
            lists.insert(grade.ideas);
        }
    }
    assert!(lists.len() >= 5, "{lists:?}");
}

#[test]
fn a_build_or_a_cut_of_a_random_map_has_the_references_candidates_and_answers() {
    let mut dice = XorShiftRng::seed_from_u64(2);
    let mut counts = BTreeSet::new();
    for setup in std::iter::repeat_with(|| random_setup(&mut dice))
        .filter(|it| it.cells.len() <= 12)
        .take(60)
    {
        let pairs =
            (0..setup.cells.len()).flat_map(|a| (a + 1..setup.cells.len()).map(move |b| [a, b]));
        let touching = pairs.filter(|&[a, b]| around(setup.cells[a]).contains(&setup.cells[b]));
        for question in [Question::Build, Question::Cut] {
            let (mut candidates, mut answers) = (Vec::new(), Vec::new());
            for pair in touching
                .clone()
                .filter(|it| setup.links.contains(it) == (question == Question::Cut))
            {
                let links = &BTreeSet::from_iter(setup.links.clone()) ^ &BTreeSet::from([pair]);
                let mut changed =
                    Reference::new(&Setup { links: links.into_iter().collect(), ..setup.clone() });
                if changed.distance[pair[0]][pair[1]] < FAR {
                    candidates.push(pair);
                    answers.extend(changed.par(setup.thief, setup.guard).map(|_| pair));
                }
            }
            let puzzle = setup.validate().unwrap().asking(question);
            assert!(puzzle.candidates().into_iter().map(ends).eq(candidates), "{setup:?}");
            assert!(
                BridgeGrade::of(&puzzle).answers.into_iter().map(ends).eq(answers.clone()),
                "{setup:?}"
            );
            counts.insert(answers.len().min(2));
        }
    }
    assert_eq!(counts.len(), 3);
}

#[test]
fn the_built_in_catalogue_is_the_file_and_each_solution_takes_just_its_par() {
    let catalogue = QuestionCatalogue::embedded().unwrap();
    assert_eq!(catalogue.encode(), std::fs::read("assets/questions.bin").unwrap());
    assert!(catalogue.entries().eq(QuestionCatalogue::built_in()));
    assert!(catalogue.buckets().all(|(.., entries)| entries.len() >= 50));
    for entry in catalogue.entries() {
        let round = Round::of_code(entry.code()).unwrap();
        let solved = Play::solved(round.clone());
        assert!(solved.is_solved() && solved.moves().len() == usize::from(entry.par));
        assert_eq!(moves::replay(round, &moves::of(&solved).to_uppercase()), Ok(solved));
    }
}

#[test]
fn a_guard_who_dawdles_loses_at_dawn_and_one_who_catches_with_his_last_move_wins() {
    let (mut dawns, mut last_moves) = (0, 0);
    for round in rounds(Question::Catch).step_by(8) {
        let reference = CatchReference::new(&Setup::of(round.puzzle()));
        for spare in [4, 5] {
            let dawn = usize::from(round.par()) + 4;
            let mut play = Play::new(round.clone());
            while play.outcome().is_none() {
                let (thief, _) = at(play.position());
                let needed = |step: &Cell| reference.par_by((thief, step.index()));
                let allowed = usize::from(round.par()) + spare - play.moves().len();
                let step = play
                    .legal_moves()
                    .iter()
                    .filter(|it| needed(it) <= allowed)
                    .max_by_key(needed)
                    .unwrap();
                play.step(step).unwrap();
                assert_eq!(at(play.position()), reference.reply((thief, step.index())));
            }
            assert!(play.moves().len() <= dawn && (play.is_solved() || spare == 5));
            assert!(
                play.is_solved()
                    || (play.moves_left_after(dawn), play.outcome())
                        == (Some(0), Some(Outcome::Escaped))
            );
            dawns += usize::from(!play.is_solved());
            last_moves += usize::from(play.is_solved() && play.moves().len() == dawn);
        }
    }
    assert!(dawns > 0 && last_moves > 0);
}

#[test]
fn a_thief_who_starts_boxed_in_is_caught_by_the_first_move_and_not_before_it() {
    let setup = Setup {
        difficulty: "hard".parse().unwrap(),
        cells: vec![[0, 0], [1, 0], [2, 0]],
        links: vec![[0, 1], [1, 2]],
        thief: 0,
        guard: 1,
        exit: 2,
    };
    let round = Round::new(0, setup.validate().unwrap().asking(Question::Catch)).unwrap();
    assert_eq!((round.par(), Play::new(round.clone()).outcome()), (1, None));
    assert_eq!(moves::replay(round, "a").unwrap().outcome(), Some(Outcome::Caught));
}

#[test]
fn after_a_wrong_bridge_no_moves_at_all_reach_the_exit() {
    for round in [Question::Build, Question::Cut].into_iter().flat_map(|it| rounds(it).step_by(20))
    {
        for bridge in round.puzzle().candidates() {
            let mut start = Play::new(round.clone());
            start.change(bridge).unwrap();
            let (mut open, mut seen) = (vec![start], BTreeSet::new());
            let mut escapes = false;
            while let Some(play) = open.pop() {
                escapes |= play.is_solved();
                for step in play.legal_moves().iter() {
                    let mut next = play.clone();
                    next.step(step).unwrap();
                    open.extend(seen.insert(at(next.position())).then_some(next));
                }
            }
            assert_eq!(escapes, Some(bridge) == round.answer(), "{}", round.id());
        }
    }
}

#[test]
fn a_bridge_comes_before_any_move_is_changed_only_once_and_goes_with_an_undo_or_a_retry() {
    let round = Round::of_lesson(Lesson::Build);
    let (answer, first) = (round.answer().unwrap(), round.solution()[0].thief);
    let mut attempt = Attempt::new(Mode::Free, round.clone());
    assert_eq!(attempt.carry_out(Command::Step(first)), Err(Refusal::NotLinked));
    for way_back in [&[Command::Undo, Command::Undo][..], &[Command::Retry]] {
        attempt.carry_out(Command::Change(answer)).unwrap();
        for other in round.puzzle().candidates() {
            assert_eq!(attempt.carry_out(Command::Change(other)), Err(Refusal::NotLinked));
        }
        attempt.carry_out(Command::Step(first)).unwrap();
        way_back.iter().for_each(|&command| _ = attempt.carry_out(command).unwrap());
        assert_eq!(attempt.play, Play::new(round.clone()));
    }
    for keys in ["a", "0", "99d", "0q", "1z", "-0x", "0 x", "18446744073709551616x", "0é"] {
        assert_eq!(moves::replay(round.clone(), keys), Err(moves::MovesError::NoBridge), "{keys}");
    }
}

#[test]
fn a_code_holds_its_question_and_a_slip_of_the_version_fails_its_check() {
    let board: Puzzle = "m1sxb5323q88yj396qbihaqjt8cgyz".parse::<MapCode>().unwrap().puzzle();
    let codes = Question::ALL.map(|question| MapCode::of(&board.clone().asking(question)).unwrap());
    assert_eq!(codes[0].to_string(), "m1sxb5323q88yj396qbihaqjt8cgyz");
    for (code, question) in codes.into_iter().zip(Question::ALL) {
        let text = code.to_string();
        assert_eq!(text.to_uppercase().parse(), Ok(code));
        assert_eq!((code.question(), code.puzzle()), (question, board.clone().asking(question)));
        assert_eq!(Draft::try_from(String::from(Draft::of(code))).unwrap().code(), Some(code));
        let other = if question.is_escape() { "m2" } else { "m1" };
        assert_eq!(format!("{other}{}", &text[2..]).parse::<MapCode>(), Err(CodeError::Check));
    }
}

#[test]
fn these_codes_keep_their_rounds_and_their_replies() {
    for (code, keys, expected) in [
        ("m22asi22222422225622kg35yi2tfr", "dww", "[[4,5],[1,6],[0,3],[0,0]]"),
        ("m2222j32224c22222222mixc7iwq8q", "0xawzz", "[[3,5],[2,6],[0,3],[1,2],[4,2]]"),
        ("m22s2332226222224a22snekug65dn", "1xdwd", "[[5,0],[6,1],[3,2],[4,2]]"),
    ] {
        let play = moves::replay(Round::of_code(code.parse().unwrap()).unwrap(), keys).unwrap();
        assert_eq!(json!(Vec::from_iter(play.positions().map(at))).to_string(), expected);
        assert!(play.is_solved());
    }
}

#[test]
fn each_lesson_takes_a_few_moves_and_punishes_the_obvious_try() {
    for question in Question::BEYOND_ESCAPE {
        let round = Round::of_lesson(Lesson::of(question));
        assert!(round.question() == question && round.par() <= 4);
        match AskedGrade::of(round.puzzle()).unwrap() {
            AskedGrade::Bridge(grade) => assert!(grade.answers.len() == 1 && grade.candidates >= 3),
            AskedGrade::Catch(_) => {
                let reference = CatchReference::new(&Setup::of(round.puzzle()));
                let ideas = reference
                    .line(at(round.puzzle().start()))
                    .into_iter()
                    .map(|it| reference.idea(it));
                assert!(ideas.eq([Some(Tactic::Wait), None, None]));
                let best = Coach::new(round.puzzle()).hint(round.puzzle().start()).unwrap().step;
                assert_eq!(reference.best_moves(at(round.puzzle().start())), [best.index()]);
            }
        }
    }
}

#[test]
fn a_search_meets_its_order_and_gives_the_same_round_again() {
    let themes = [
        (Question::Catch, Theme::Tactics(vec![Tactic::Herd, Tactic::Retreat])),
        (Question::Build, Theme::Any),
        (Question::Cut, Theme::Any),
    ];
    for ((question, theme), symmetry) in themes.into_iter().zip(Symmetry::ALL) {
        let order = Order {
            theme,
            depth: 6..=7,
            symmetry: Some(symmetry),
            polish: 50,
            ..Order::any(question, 18)
        };
        let code = pose(&order, &[1], 100_000).unwrap();
        let puzzle = code.puzzle();
        let grade = AskedGrade::of(&puzzle).unwrap();
        assert_eq!((grade.check(&puzzle), code.question()), (Ok(()), question));
        assert!(order.depth.contains(&grade.depth()) && puzzle.map().cells().len() <= 18);
        if let AskedGrade::Catch(grade) = grade {
            assert_eq!(Theme::Tactics(grade.ideas), order.theme);
        }
        assert_eq!([pose(&order, &[1], 100_000), pose(&order, &[1], 0)], [Some(code), None]);
    }
}
