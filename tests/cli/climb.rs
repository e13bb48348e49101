//! `climb`, and the benchmark of it.

use crate::{first_line_then_close, objects, refuses, stdout, tools};

#[test]
fn it_prints_the_rounds_asked_for_whatever_the_threads() {
    let climb = |more: &[&str]| {
        let asked = ["climb", "--sight", "4", "--count", "5", "--idea", "Tempo", "--cells", "27"];
        stdout(tools(&asked).args(more))
    };
    let lines = climb(&["--seed", "9", "--threads", "1"]);
    assert_eq!(lines, climb(&["--seed", "9", "--threads", "3"]));
    assert!(climb(&["--seed", "10"]).lines().all(|line| !lines.contains(line)));
    assert_eq!(lines.lines().count(), 5);
    for (line, round) in lines.lines().zip(objects(&lines)) {
        assert!(round["seed"].is_null() && round["sight"].as_u64() >= Some(4));
        assert!(round["ideas"].as_array().unwrap().contains(&"tempo".into()));
        assert!(round["cells"].as_array().unwrap().len() <= 27);
        let shown = stdout(&mut tools(&[
            "show",
            "--map",
            round["map"].as_str().unwrap(),
            "--format",
            "json",
        ]));
        assert_eq!(shown.trim_end(), line);
    }
}

#[test]
fn what_it_cannot_reach_ends_with_the_effort_that_was_made() {
    refuses(
        &mut tools(&[
            "climb",
            "--sight",
            "20",
            "--count",
            "10000",
            "--idea",
            "fork,lure",
            "--effort",
            "3000",
        ]),
        "round 1 of 10000: 3000 steps found none with a sight of 20 or more, a lure, a fork",
    );
}

#[test]
fn the_polish_of_a_round_does_not_use_up_the_effort() {
    let climb =
        |more: &[&str]| stdout(tools(&["climb", "--sight", "3", "--polish", "9000"]).args(more));
    assert_eq!(climb(&["--effort", "9000"]), climb(&[]));
}

#[test]
fn bad_arguments_are_refused_with_their_cause() {
    refuses(&mut tools(&["climb"]), "--sight");
    for (args, cause) in [
        (&["24"][..], "1..=23"),
        (&["-1"], "1..=23"),
        (&["4", "--count", "0"], "1..=10000"),
        (&["4", "--idea", "feint"], "use lure, tempo, lasso or fork"),
        (&["4", "--cells", "19"], "20..=30"),
        (&["4", "--seed", "-1"], "negative"),
    ] {
        refuses(tools(&["climb", "--sight"]).args(args), cause);
    }
}

#[test]
fn each_round_is_printed_at_once_and_a_closed_pipe_ends_the_search() {
    let first = first_line_then_close(&["climb", "--sight", "6", "--count", "10000"]);
    assert!(first.starts_with("{\"seed\":null,"));
}

#[test]
fn bench_times_each_sight_and_the_grades() {
    let report = stdout(&mut tools(&["bench", "--deep", "--count", "1"]));
    assert!((3..=7).all(|sight| report.contains(&format!("sight {sight}: "))), "{report}");
    assert_eq!(report.matches(": p50 ").count(), 2);
    refuses(&mut tools(&["bench", "--deep", "--seeds", "0..9"]), "--deep");
    refuses(&mut tools(&["bench", "--count", "3"]), "--deep");
}
