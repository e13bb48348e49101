//! `show`, `export`, `bench` and `grade`.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use hex_chase::chase::{Difficulty, Play, Setup, generate};
use hex_chase::hex::Direction;
use serde_json::Value;

use crate::{first_line_then_close, objects, refuses, stdout, tools};

/// Shared seeds must give these rounds and these replies for ever. Never regenerate this file to
/// make a test pass.
const GOLDEN: &str = include_str!("../data/golden-rounds.jsonl");

fn first_round() -> &'static str {
    GOLDEN.lines().next().unwrap()
}

#[test]
fn golden_seeds_give_the_same_rounds_grades_and_replies() {
    assert_eq!(GOLDEN.lines().count(), 18);
    for (line, round) in GOLDEN.lines().zip(objects(GOLDEN)) {
        let (seed, difficulty) = (round["seed"].to_string(), round["difficulty"].as_str().unwrap());
        let shown =
            stdout(&mut tools(&["show", &seed, "--difficulty", difficulty, "--format", "json"]));
        assert_eq!(shown.trim_end(), line);
    }
}

#[test]
fn the_text_form_draws_the_map_and_spells_a_winning_solution() {
    let text = stdout(&mut tools(&["show", " ００４２", "--difficulty", "HARD"]));
    let mut play = Play::new(generate(42, Difficulty::Hard));
    let map = play.round().puzzle().map().clone();
    let picture = text.split("\n\n").nth(1).unwrap();
    assert_eq!(picture.matches(['o', 'T', 'G', 'E']).count(), map.cells().len());
    assert_eq!(
        picture.matches("---").count() + picture.matches(['/', '\\']).count(),
        map.links().count()
    );

    for key in text.split("solution: ").nth(1).unwrap().trim().chars() {
        play.step(map.follow(play.position().thief, Direction::from_key(key).unwrap()).unwrap())
            .unwrap();
    }
    assert_eq!(play.position().thief, play.round().puzzle().exit());
}

#[test]
fn the_svg_form_has_every_cell_and_link() {
    let svg = stdout(&mut tools(&["show", "42", "--difficulty", "简单", "--format", "svg"]));
    let setup = Setup::of(generate(42, Difficulty::Easy).puzzle());
    assert!(svg.starts_with("<svg ") && svg.ends_with("</svg>\n"));
    assert_eq!(svg.matches("<path ").count(), setup.cells.len() + setup.links.len());
}

#[test]
fn live_export_is_in_order_whatever_the_threads() {
    let export = |threads| {
        stdout(&mut tools(&[
            "export",
            "--seeds",
            "5..305",
            "--difficulty",
            "hard",
            "--threads",
            threads,
        ]))
    };
    let lines = export("1");
    assert_eq!(lines, export("3"));
    assert!(objects(&lines).iter().map(|round| round["seed"].as_u64().unwrap()).eq(5..305));

    let last = stdout(&mut tools(&[
        "export",
        "--seeds",
        "4294967295..4294967296",
        "--difficulty",
        "hard",
    ]));
    assert!(GOLDEN.contains(&last) && last.starts_with("{\"seed\":4294967295,"));
}

#[test]
fn bench_prints_latency_rate_and_scaling_for_each_difficulty() {
    let report =
        stdout(&mut tools(&["bench", "--seeds", "4294967196..4294967296", "--threads", "3"]));
    let numbers = |line: &str| -> Vec<f64> {
        line.split([' ', ',', ':', 'x']).filter_map(|word| word.parse().ok()).collect()
    };
    let lines: Vec<_> = report.lines().collect();
    assert_eq!(lines.len(), 15);
    for (section, difficulty) in lines.chunks(5).zip(Difficulty::ALL) {
        assert_eq!(section[0], format!("{difficulty}, seeds: 100"));
        let percentiles = numbers(section[1]);
        assert!(percentiles.len() == 4 && percentiles.is_sorted() && percentiles[3] > 0.0);
        for (line, threads) in section[2..].iter().zip([1.0, 2.0, 3.0]) {
            let [shown, rate, scaling] = numbers(line)[..] else { panic!("{line}") };
            assert_eq!(shown, threads);
            assert!((rate / numbers(section[2])[1] / scaling - 1.0).abs() < 0.1, "{report}");
        }
    }
}

#[test]
fn bad_arguments_are_refused_with_their_cause() {
    for (range, cause) in [
        ("9..3", "reversed"),
        ("3..3", "empty"),
        ("0..4294967297", "too large"),
        ("-1..3", "negative"),
        ("7", "A..B"),
    ] {
        refuses(&mut tools(&["export", "--difficulty", "easy", "--seeds", range]), cause);
    }
    refuses(&mut tools(&["export", "--seeds", "0..3"]), "--difficulty");
    refuses(&mut tools(&["export", "--threads", "0"]), "--threads");
    refuses(&mut tools(&["bench", "--seeds", "0..1000001"]), "at most 1000000 seeds");
    refuses(&mut tools(&["show", "-1", "--difficulty", "easy"]), "negative");
    refuses(&mut tools(&["grade", "no-such-file"]), "cannot read no-such-file");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let first =
        first_line_then_close(&["export", "--seeds", "0..4294967296", "--difficulty", "hard"]);
    assert!(first.starts_with("{\"seed\":0,"));
}

#[test]
fn grade_prints_a_line_for_each_round_with_nulls_where_there_is_no_escape() {
    let expected = objects(include_str!("../data/graded-rounds.jsonl"));
    let grades = objects(&stdout(&mut tools(&["grade", "tests/data/graded-rounds.jsonl"])));
    assert_eq!(grades.len(), expected.len());
    assert!(grades.iter().any(|grade| grade.get("par") == Some(&Value::Null)));
    for (grade, round) in grades.iter().zip(&expected) {
        assert_eq!([&grade["par"], &grade["feints"]], [&round["par"], &round["feints"]]);
        for (player, chance) in round["chances"].as_object().unwrap() {
            assert!(
                (grade["chances"][player].as_f64().unwrap() - chance.as_f64().unwrap()).abs()
                    < 1e-4
            );
        }
    }
}

#[test]
fn grade_reads_files_as_people_save_them_and_ignores_other_fields() {
    let grade = |input: Vec<u8>| stdout(tools(&["grade", "-"]).write_stdin(input));
    let plain = format!("{0}\n{0}\n", first_round());
    let mut round: Value = serde_json::from_str(first_round()).unwrap();
    (round["par"], round["seed"]) = ("wrong".into(), Value::Null);
    for saved in [
        format!("\u{feff}\r\n{}", plain.replace('\n', "\r\n\r\n")).into_bytes(),
        format!("\u{feff}{plain}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        format!("{round:#}\n{round:#}").into_bytes(),
        format!("[{round},{round}]").into_bytes(),
        format!("{:#}\n", Value::from(vec![round.clone(); 2])).into_bytes(),
        format!("[] [{round},]\n[ ]{round}").into_bytes(),
    ] {
        assert_eq!(grade(saved), grade(plain.clone().into()));
    }
}

#[test]
fn grade_answers_each_round_before_the_input_ends() {
    for [open, between, close] in [["", "", ""], ["[", ",", "]"]] {
        let mut grade = Command::new(env!("CARGO_BIN_EXE_tools"));
        let mut grade = grade
            .args(["grade", "-"])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let (mut input, output) = (grade.stdin.take().unwrap(), grade.stdout.take().unwrap());
        let mut answers = BufReader::new(output).lines();
        for (at, (line, round)) in GOLDEN.lines().zip(objects(GOLDEN)).enumerate() {
            writeln!(input, "{}{line}", if at == 0 { open } else { between }).unwrap();
            assert_eq!(objects(&answers.next().unwrap().unwrap())[0]["chances"], round["chances"]);
        }
        write!(input, "{close}").unwrap();
        drop(input);
        assert!(grade.wait().unwrap().success());
    }
}

#[test]
fn an_array_may_be_empty_or_larger_than_any_round() {
    let empty = tools(&["grade", "-"]).write_stdin("[\n]\n").output().unwrap();
    assert!(empty.status.success() && empty.stdout.is_empty());
    assert!(String::from_utf8(empty.stderr).unwrap().contains("holds no rounds"));

    let padded = first_round().replacen('{', &format!("{{{}", " ".repeat(600_000)), 1);
    let grades = stdout(tools(&["grade", "-"]).write_stdin(format!("[{padded},{padded}]")));
    assert_eq!(grades.lines().count(), 2);
}

#[test]
fn grade_says_what_a_field_must_hold() {
    for (round, cause) in [
        (r#"{"exit":1.5}"#, "`exit` must be an index into `cells`, counted from 0, not 1.5"),
        (r#"{"guard":null}"#, "`guard` must be an index into `cells`, counted from 0, not null"),
        (r#"{"difficulty":2}"#, r#"`difficulty` must be "easy", "normal" or "hard", not 2"#),
        (r#"{"cells":{}}"#, "`cells` must be a list of [q, r] pairs, not an object"),
        (r#"{"cells":[[0,0],[1]]}"#, "`cells[1]` must be a pair [q, r], not a list of 1"),
        (r#"{"cells":[[0,0,0]]}"#, "`cells[0]` must be a pair [q, r], not a longer list"),
        (
            r#"{"cells":[[0,[]]]}"#,
            "`cells[0][1]` must be a whole number within 1,000,000 of 0, not a list",
        ),
        (
            r#"{"links":["0-1"]}"#,
            "`links[0]` must be a pair of indices into `cells`, not the text \"0-1\"",
        ),
        ("{'exit':1}", "this is not JSON: expected a field's name in double quotes"),
    ] {
        refuses(tools(&["grade", "-"]).write_stdin(round), &format!("line 1: {cause}"));
    }
}

#[test]
fn grade_names_the_line_and_the_fault() {
    let round = first_round();
    let changed = |change: fn(&mut Setup)| {
        let mut setup = serde_json::from_str(round).unwrap();
        change(&mut setup);
        serde_json::to_string(&setup).unwrap()
    };
    for (bad, cause) in [
        (
            round.replace("\"links\":[", "\"links\":[[0,0],"),
            "line 3: cells 0 and 0 are linked but do not touch",
        ),
        (round.replace("\"exit\"", "\"gate\""), "line 3: missing field `exit`"),
        (round.replace("easy", "medium"), "line 3: \"medium\" is not a difficulty"),
        (
            round.replace("\"thief\":", "\n\"thief\":\"x\",\"was\":"),
            "line 4: `thief` must be an index into `cells`, counted from 0, not the text \"x\"",
        ),
        (changed(|setup| setup.links.clear()), "line 3: the map is disconnected"),
        (changed(|setup| setup.cells[4] = setup.cells[1]), "line 3: cell 4 repeats cell 1"),
        (changed(|setup| setup.thief = setup.guard), "line 3: the thief starts on the guard"),
        (changed(|setup| setup.thief = setup.exit), "line 3: the thief starts on the exit"),
        (changed(|setup| setup.exit = 99), "line 3: the exit points past the cells"),
        (changed(|setup| setup.cells.resize(31, [9, 9])), "line 3: a map has 2 to 30 cells"),
        (
            round.replace("\"thief\":", "\"thief\":-1\n,\"was\":"),
            "line 3: `thief` must be an index into `cells`, counted from 0, not -1",
        ),
        (round.chars().flat_map(|c| [c, '\0']).collect(), "UTF-16 with no byte order mark"),
        (round[..50].to_owned(), "line 3: the round is cut short"),
        ("My rounds".to_owned(), "line 3: expected a round"),
        (format!("[[{round}]]"), "line 3, round 1: expected a round"),
        (format!("[{round},{{}}]"), "line 3, round 2: missing field `difficulty`"),
        (format!("[{round}\n{round}]"), "line 4: expected a comma or ] after round 1"),
        (format!("[{round},"), "line 3: the array is cut short"),
        (format!("[{{{}", " ".repeat(2 << 20)), "line 3, round 1: the round passes the limit"),
        (format!("{{{}", " ".repeat(2 << 20)), "line 3: the round passes the limit of 1 MiB"),
    ] {
        refuses(tools(&["grade", "-"]).write_stdin(format!("{round}\n\n{bad}")), cause);
    }
}
