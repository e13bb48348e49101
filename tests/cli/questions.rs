//! Catches, builds and cuts in `tools`, in packs and on the game's command line.

use std::fs;

use assert_cmd::Command;
use hex_chase::chase::{Bridge, Play, Question, QuestionCatalogue, QuestionEntry, Round};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{objects, refuses, stdout, tools};

const SAMPLES: &str = "tests/data/questions-graded.jsonl";
const CATCH: &str = "m22asi22222422225622kg35yi2tfr";
const BUILD: &str = "m2222j32224c22222222mixc7iwq8q";
const CUT: &str = "m22s2332226222224a22snekug65dn";

#[test]
fn grade_reads_ask_and_its_code_alone_gives_the_same_grade() {
    let samples = objects(&fs::read_to_string(SAMPLES).unwrap());
    let grades = objects(&stdout(&mut tools(&["grade", SAMPLES])));
    let codes =
        String::from_iter(grades.iter().map(|it| format!("{}\n", it["map"].as_str().unwrap())));
    let by_code = objects(&stdout(tools(&["grade", "-"]).write_stdin(codes)));
    assert_eq!((grades.len(), by_code.len()), (76, 76));
    for ((sample, grade), by_code) in samples.iter().zip(&grades).zip(&by_code) {
        let fields =
            if sample["ask"] == "catch" { &["par", "ideas", "chances"][..] } else { &["answers"] };
        assert_eq!(grade.as_object().unwrap().len(), fields.len() + 1);
        fields.iter().for_each(|field| assert_eq!(grade[field], sample[field]));
        let answers = |it: &Value| it["answers"].as_array().map(Vec::len);
        assert_eq!(
            (&by_code["map"], &by_code["chances"], answers(by_code)),
            (&grade["map"], &grade["chances"], answers(grade))
        );
    }
}

#[test]
fn ask_may_be_typed_in_any_case_needs_no_difficulty_and_is_refused_by_its_cause() {
    let board = json!({"cells": [[0, 0], [1, 0], [2, 0], [3, 0]], "links": [[0, 1], [1, 2], [2, 3]], "thief": 0, "guard": 2, "exit": 3});
    let grade = |more: Value| {
        let mut round = board.clone();
        round.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        let mut command = tools(&["grade", "-"]);
        command.write_stdin(round.to_string());
        command
    };
    let plain = stdout(&mut grade(json!({"ask": "catch"})));
    assert_eq!(objects(&plain)[0]["par"], 1);
    for same in [json!({"ask": " Catch", "difficulty": "easy"}), json!({"ask": "捉贼"})] {
        assert_eq!(stdout(&mut grade(same)), plain);
    }
    let escape = stdout(&mut grade(json!({"difficulty": "hard"})));
    for ask in [json!("escape"), json!(null)] {
        assert_eq!(stdout(&mut grade(json!({"ask": ask, "difficulty": "hard"}))), escape);
    }
    refuses(&mut grade(json!({"ask": "hunt"})), "use escape, catch, build or cut");
    refuses(&mut grade(json!({"ask": 1})), "`ask` must be");
    refuses(&mut grade(json!({"ask": "cut", "difficulty": "easy"})), "a cut has the hard guard");
}

#[test]
fn export_prints_each_question_with_a_solution_that_wins_and_a_pack_of_it_reads_back() {
    for question in Question::BEYOND_ESCAPE {
        let name = question.to_string();
        let lines = stdout(&mut tools(&[
            "export",
            "--ask",
            &name,
            "--difficulty",
            "normal",
            "--count",
            "5",
        ]));
        assert_eq!(stdout(tools(&["export", "-"]).write_stdin(lines.clone())), lines);
        assert_eq!(objects(&lines).len(), 5);
        for round in objects(&lines) {
            let mut play =
                Play::new(Round::of_code(round["map"].as_str().unwrap().parse().unwrap()).unwrap());
            let cells = Vec::from_iter(play.puzzle().map().cells().iter());
            let cell = |index: &Value| cells[index.as_u64().unwrap() as usize];
            if let Some(ends) = round["answers"].get(0) {
                play.change(Bridge::between(cell(&ends[0]), cell(&ends[1]))).unwrap();
            }
            for turn in round["solution"].as_array().unwrap() {
                play.step(cell(&turn[usize::from(question.plays_guard())])).unwrap();
                assert_eq!(
                    [play.position().thief, play.position().guard],
                    [cell(&turn[0]), cell(&turn[1])]
                );
            }
            assert!(play.is_solved() && round["ask"] == name && round["par"] == play.moves().len());
        }
    }
    let herds = objects(&stdout(&mut tools(&[
        "export", "--ask", "catch", "--idea", "herd", "--par", "8..", "--count", "3",
    ])));
    assert!(
        herds.len() == 3
            && herds.iter().all(|it| it["ideas"][0] == "herd" && it["par"].as_u64() >= Some(8))
    );
}

#[test]
fn a_typed_pack_of_codes_is_shown_counted_filtered_and_printed() {
    let folder = TempDir::new().unwrap();
    let pack = format!(
        "Three questions\n1. Night watch {CATCH}\n{} # Ford\n?map={CUT}\n?seed=7&difficulty=hard\n",
        BUILD.to_uppercase()
    );
    let run = |args: &[&str]| stdout(tools(args).write_stdin(pack.clone()));
    let shown = run(&["show", "-"]);
    for words in [
        "1. Night watch",
        "catch: par 3",
        "ideas: wait",
        "answers: cells 0 and 2",
        "solution: 1xdwd",
    ] {
        assert!(shown.contains(words), "{words} is not in {shown}");
    }
    assert_eq!(objects(&run(&["export", "-", "--ask", "build"]))[0]["name"], "Ford");
    assert!(run(&["stats", "-"]).contains("  catch      1"));
    let page = run(&["sheet", "-", "--solutions"]);
    let marks = roxmltree::Document::parse(&page)
        .unwrap()
        .descendants()
        .filter(|it| it.has_tag_name("circle"))
        .count();
    assert!(
        marks == 2 && ["Escape:", "Catch:", "Build:", "Cut:"].iter().all(|it| page.contains(it))
    );
    let booklet = folder.path().join("three.pdf");
    run(&["sheet", "-", "--out", booklet.to_str().unwrap()]);
    assert!(fs::read(booklet).unwrap().starts_with(b"%PDF"));
    refuses(
        tools(&["show", "-"]).write_stdin(format!("Title\n{}\n", &CATCH[..20])),
        "line 2: the map code is cut short",
    );
}

#[test]
fn the_built_in_catalogue_is_sound_and_its_figures_keep_the_promises() {
    assert!(
        stdout(&mut tools(&["verify", "assets/questions.bin"]))
            .contains("all 960 rounds are sound")
    );
    let stats = stdout(&mut tools(&["stats", "--ask", "catch"]));
    let figure = |words: &str| -> usize {
        stats
            .lines()
            .find(|it| it.contains(words))
            .unwrap()
            .split_whitespace()
            .next()
            .unwrap()
            .parse()
            .unwrap()
    };
    assert!(stats.contains("in all: 480 rounds") && !stats.contains("build"));
    assert!(
        figure("median map") <= 18 && figure("need no wait") >= 96 && figure("commonest") <= 168
    );
}

#[test]
fn verify_names_a_damaged_file_a_repeated_map_and_a_wrong_mix() {
    let verify = |file: Vec<u8>, cause| refuses(tools(&["verify", "-"]).write_stdin(file), cause);
    let mut file = fs::read("assets/questions.bin").unwrap();
    verify(file[..file.len() - 1].to_vec(), "cut short");
    file[100] ^= 1;
    verify(file, "checksum");
    let first = QuestionCatalogue::built_in()[0];
    let twice = verify(QuestionCatalogue::of(vec![first, first]).encode(), "it is an earlier one");
    assert!(
        twice.contains("400 rounds must be a catch, and 2 are")
            && twice.contains("may share one list")
    );
    let mut wrong = first;
    wrong.par += 1;
    verify(QuestionCatalogue::of(vec![wrong]).encode(), "its stored par");
    verify(QuestionCatalogue::of(vec![]).encode(), "has 0 rounds");
}

#[test]
fn climb_finds_sound_rounds_that_do_not_depend_on_the_threads() {
    for args in [
        &["--ask", "catch", "--idea", "herd"][..],
        &["--ask", "build", "--cells", "12"],
        &["--ask", "cut", "--polish", "20"],
    ] {
        let climb =
            |threads| stdout(tools(&["climb", "--count", "4", "--threads", threads]).args(args));
        let lines = climb("1");
        assert_eq!((objects(&lines).len(), &lines), (4, &climb("3")));
        for round in objects(&lines) {
            assert!(QuestionEntry::new(round["map"].as_str().unwrap().parse().unwrap()).is_ok());
            assert!(
                round["ask"] == args[1]
                    && (args[2] != "--idea" || round["ideas"] == json!(["herd"]))
            );
        }
    }
    assert!(
        stdout(&mut tools(&["bench", "--ask", "catch", "--count", "2"]))
            .contains("a sound catch: p50")
    );
}

#[test]
fn flags_that_do_not_suit_a_question_are_refused_with_the_cause() {
    for (line, cause) in [
        ("climb --ask catch --sight 4", "a catch has no sight"),
        ("climb --ask catch --idea lure", "no catch has a lure"),
        ("climb --sight 4 --idea herd", "only a catch has a herd"),
        ("climb --ask cut --cells 25", "25 is not in 10..=24"),
        ("climb --ask escape", "needs a --sight"),
        ("export --deep --ask cut", "holds no cut"),
        ("export assets/catalogue.bin --ask catch", "holds no catch"),
        ("export assets/questions.bin --deep", "leave out --deep"),
        ("stats assets/deep.bin --questions", "leave out --questions"),
        ("sheet --ask build --sight 3", "no bucket for a sight"),
        ("export --ask hunt", "is not a question"),
        ("generate --questions --deep", "cannot be used with"),
    ] {
        refuses(&mut tools(&Vec::from_iter(line.split(' '))), cause);
    }
    let game = || Command::new(env!("CARGO_BIN_EXE_hex-chase"));
    refuses(game().args(["--catalogue", "assets/questions.bin"]), "holds catches, builds and cuts");
    let grades = objects(&stdout(&mut tools(&["grade", SAMPLES])));
    let unsolved = grades.iter().find(|it| it["answers"] == json!([])).unwrap();
    refuses(game().args(["--map", unsolved["map"].as_str().unwrap()]), "has no solution");
}
