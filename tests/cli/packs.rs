//! Packs as people type and save them, and the filters that make one.

use std::fs;

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::{objects, refuses, stdout, tools};

pub const CODE: &str = "m1sxb5323q88yj396qbihaqjt8cgyz";
pub const SMALL: &str = "m12ijj22236822239222jcnjby58zk";
pub const HOPELESS: &str = "m1zzzzh2zzzz92zzzz922ws34pewhj";
pub const LINK: &str = "https://example.org/chase/?seed=482913&difficulty=hard";

fn shown(pack: impl Into<Vec<u8>>) -> Vec<Value> {
    objects(&stdout(tools(&["show", "-", "--format", "json"]).write_stdin(pack)))
}

fn export(flags: &str) -> Vec<Value> {
    objects(&stdout(tools(&["export"]).args(flags.split(' '))))
}

#[test]
fn a_pack_gives_the_same_rounds_however_it_was_typed() {
    let clean = shown(format!("{CODE}\n{LINK}\n"));
    assert_eq!((&clean[0]["map"], &clean[1]["seed"]), (&json!(CODE), &json!(482_913)));
    let groups = CODE.as_bytes().chunks(5).map(|it| str::from_utf8(it).unwrap());
    let (groups, upper) = (Vec::from_iter(groups).join(" "), CODE.to_uppercase());
    let wide = String::from_iter(CODE.chars().flat_map(|it| char::from_u32(it as u32 + 0xfee0)));
    for typed in [
        format!("Week 3, hard\nby Ms Li, 2026\n\n{upper}\n\n\n  {LINK}  \n-----\n"),
        format!("# Week 3\r\n{groups}\r\n# {SMALL}\r\n// later\r\n?seed=482913&difficulty=HARD"),
        format!("[Week 3]\r1. {groups}\r2) <{LINK}&moves=zed>.\r"),
        format!("（第三周）\n１、{wide}\n２、「{LINK}」\n"),
        format!("no.;round\n1;\"{CODE}\"\n;\n2;\"{LINK}\"\n"),
        format!("- map: {CODE},\n- seed=482913&difficulty=hard,\n"),
        format!("#1 {CODE}\thttps://example.org/?map={CODE}\n#2 {LINK}"),
        format!("{}\n{}\n", clean[0], clean[1]),
        format!("Week 3\n{:#}", Value::from(clean.clone())),
        format!("{{\"map\":\"{CODE}\"}}\n{{\"seed\":482913,\"difficulty\":\"hard\"}}"),
    ] {
        assert_eq!(shown(typed.clone()), clean, "{typed}");
        let utf16 = format!("\u{feff}{typed}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>();
        assert_eq!(shown(utf16), clean, "{typed}");
    }
}

#[test]
fn the_words_beside_a_round_are_its_name() {
    for (line, name) in [
        (format!("3. The moat: {CODE}"), "The moat"),
        (format!("3 rings {CODE}"), "3 rings"),
        (format!("{CODE} - The moat (hard)"), "The moat (hard)"),
        (format!("\"The moat, again\",\"{LINK}\""), "The moat, again"),
        (format!("\"7\";\"{CODE}\";\"The \"\"moat\"\"\""), "The \"moat\""),
        (format!("{CODE} The \"moat\""), "The \"moat\""),
        (format!("Two;{LINK}"), "Two"),
        (format!("Two:{}", LINK.replace('&', "&amp;")), "Two"),
        (format!("护城河：{CODE}"), "护城河"),
        (format!("[Try it]({LINK})"), "Try it"),
        (format!("{LINK}快来试试"), "快来试试"),
        (format!("{CODE} # 1. {SMALL} \"🦝\""), &format!("1. {SMALL} \"🦝\"")),
        (format!("{CODE} Puzzle #1"), "Puzzle #1"),
        (format!("The moat {CODE} # for Tom"), "The moat # for Tom"),
        (format!("1.5 laps {CODE}"), "1.5 laps"),
        (format!("2. 10:30 lesson {CODE}"), "10:30 lesson"),
        (format!("{CODE} -5 degrees"), "-5 degrees"),
        (format!("- James' {CODE}"), "James'"),
        (format!("'{CODE}' ★★"), "★★"),
        (format!("十二、🦝 {CODE}"), "🦝"),
        ("1. Moat: m1sxb 5323q 88yj3 96qbi haqjt 8cgyz A".into(), "Moat A"),
        ("Moat m1-sxb5-323q-88yj-396q-biha-qjt8-cgyz".into(), "Moat"),
        (format!("M1 class {CODE}"), "M1 class"),
        (format!("{CODE} {}", "长".repeat(41)), &("长".repeat(39) + "…")),
    ] {
        let rounds = shown(line.clone());
        assert_eq!(rounds[0]["name"], name, "{line}");
        assert_eq!(shown(rounds[0].to_string()), rounds);
    }
}

#[test]
fn a_bad_line_is_named_with_its_cause_by_every_command() {
    let far = json!({"difficulty": "hard", "cells": Vec::from_iter((0..8).map(|q| [q, 0])),
        "links": Vec::from_iter((0..7).map(|q| [q, q + 1])), "thief": 1, "guard": 7, "exit": 0});
    for (bad, cause) in [
        (CODE[..29].into(), "the map code is cut short"),
        (CODE.replace("sxb", "sxc"), "the map code is mistyped"),
        (CODE.replacen('m', "n", 1), "this is not a map code"),
        (format!("{CODE}, {SMALL}"), "there is more than one round on this line"),
        ("482913".into(), "a seed needs its difficulty"),
        ("1. seed 48 hard".into(), "a seed needs its difficulty"),
        ("2) 48, Hard".into(), "a seed needs its difficulty"),
        ("Moat 482913".into(), "a seed needs its difficulty"),
        ("Moat: m1sxc 5323q 88yj3 96qbi haqjt 8cgyz".into(), "the map code is mistyped"),
        ("Moat: m1sxb-5323q-88yj3-96qbi-haqjt".into(), "the map code is cut short"),
        (LINK.replace("diff", "dif"), "the link's `difficulty` is misspelt"),
        ("https://example.org/".into(), "the link names no round"),
        (LINK.replace("hard", "ha"), "the link is cut short"),
        (LINK.replace("hard", "expert"), "the link's difficulty must be"),
        ("x ".repeat(3000), "the line is over 4 KiB"),
    ] {
        // On the first line, none may pass for a title.
        for (before, line) in [(format!("{SMALL}\r\n\r\n"), 3), (String::new(), 1)] {
            for command in ["show", "sheet", "stats", "grade", "export"] {
                let pack = format!("{before}{bad}\n{CODE}");
                refuses(tools(&[command, "-"]).write_stdin(pack), &format!("line {line}: {cause}"));
            }
        }
    }
    let refused =
        |command, pack: Vec<u8>, cause| refuses(tools(&[command, "-"]).write_stdin(pack), cause);
    refused("show", format!("{CODE}\rWeek 4\r").into(), "line 2: expected a round");
    refused(
        "show",
        [b"\xb5\xda\xc8\xfd\n", CODE.as_bytes()].concat(),
        "line 1: this is not text in UTF-8",
    );
    refused("show", format!("{CODE}\n{far}").into(), "line 2: the map does not fit");
    refused("sheet", format!("{CODE}\n{HOPELESS}").into(), "line 2: the map has no sure escape");
    refused("show", format!("M1 class\n{CODE}").into(), "If the line is a title, begin it with #");
    refused("grade", "Week 3\n".into(), "line 1: expected a round");
    refused("stats", "# Week 3\n".into(), "holds no rounds");
    refuses(&mut tools(&["show", "assets/deep.bin"]), "`tools export` makes a pack");
}

#[test]
fn a_pack_has_at_most_ten_thousand_rounds_and_sixteen_mebibytes() {
    let (line, first) = (format!("{CODE}\n"), || tools(&["export", "-", "--count", "1"]));
    assert_eq!(stdout(first().write_stdin(line.repeat(10_000))).lines().count(), 1);
    refuses(first().write_stdin(line.repeat(10_001)), "line 10001: a pack has at most 10000");
    refuses(first().write_stdin(line + &"\n".repeat(16 << 20)), "limit of 16 MiB");
}

#[test]
fn what_export_prints_comes_back_the_same_and_an_edited_round_loses_its_seed() {
    for flags in ["--seeds 0..20 --difficulty easy", "--deep --count 20"] {
        let printed = stdout(tools(&["export"]).args(flags.split(' ')));
        assert_eq!(shown(printed.clone()), objects(&printed));
    }
    let mut round = export("--seeds 5..6 --difficulty hard").remove(0);
    round["difficulty"] = "easy".into();
    let edited = &shown(round.to_string())[0];
    assert_eq!([&edited["seed"], &edited["difficulty"]], [&Value::Null, &json!("easy")]);
}

#[test]
fn show_stats_and_grade_read_a_file_and_take_a_map_with_no_escape() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("第三周.txt");
    fs::write(&path, format!("Week 3\nThe moat {CODE}\n{LINK}\n?map={HOPELESS}")).unwrap();
    let run = |command| stdout(tools(&[command]).arg(&path));
    let alone = stdout(&mut tools(&["show", "--map", CODE]));
    assert!(
        run("show").starts_with(&format!("Week 3\n\n1. The moat\n{alone}\n2.\nseed 482913, hard"))
    );
    let pars = Vec::from_iter(objects(&run("grade")).iter().map(|it| it["par"].as_u64()));
    assert_eq!(pars, [Some(10), Some(8), None]);
    let stats =
        Vec::from_iter(run("stats").split_whitespace().filter(|it| !it.starts_with('#'))).join(" ");
    assert!(
        stats.contains("Week 3: 3 rounds") && stats.contains("par 8 1 10 1 no escape 1"),
        "{stats}"
    );
}

#[test]
fn titles_and_names_stay_text_in_svg() {
    let words = "</text><script>a&b \"]]></script> 龘";
    let pack = format!("{words}\u{7}\u{ffff}\n{CODE} # {words}\n{LINK}");
    for args in [&["sheet", "-"][..], &["show", "-", "--format", "svg"]] {
        let svg = stdout(tools(args).write_stdin(pack.clone()));
        let svg = roxmltree::Document::parse(&svg).unwrap();
        let texts = Vec::from_iter(svg.descendants().filter_map(|it| it.text()));
        assert!(texts.contains(&words) && texts.contains(&&*format!("1. {words}")), "{texts:?}");
        assert_eq!(svg.descendants().filter(|it| it.has_tag_name("g")).count(), 2);
    }
}

#[test]
fn each_filter_keeps_just_the_rounds_that_match_in_their_order() {
    let number = |round: &Value, field: &str| round[field].as_u64().unwrap();
    let cells = |round: &Value| round["cells"].as_array().unwrap().len();
    let has = |round: &Value, idea: &str| round["ideas"].as_array().unwrap().contains(&idea.into());
    type Holds<'a> = &'a dyn Fn(&Value) -> bool;
    let filters: [(&str, Holds); 8] = [
        ("--par 7..9", &|it| (7..9).contains(&number(it, "par"))),
        ("--par 7..=9", &|it| (7..=9).contains(&number(it, "par"))),
        ("--par 9", &|it| number(it, "par") == 9),
        ("--par 9..", &|it| number(it, "par") >= 9),
        ("--sight 2..5", &|it| (2..5).contains(&number(it, "sight"))),
        ("--cells ..25", &|it| cells(it) < 25),
        ("--idea LURE", &|it| has(it, "lure")),
        ("--idea lure --cells 24..29", &|it| has(it, "lure") && (24..29).contains(&cells(it))),
    ];
    for source in
        ["assets/old-trail.txt --depth", "--deep", "--seeds 0..300 --difficulty hard --depth"]
    {
        let all = export(source);
        for (filter, holds) in filters {
            let wanted = Vec::from_iter(all.iter().filter(|it| holds(it)).cloned());
            assert!((1..all.len()).contains(&wanted.len()), "{source} {filter}");
            assert_eq!(export(&format!("{source} {filter}")), wanted, "{source} {filter}");
            assert_eq!(export(&format!("{source} {filter} --count 1")), wanted[..1]);
        }
    }
}

#[test]
fn a_filter_adds_no_field_ends_a_search_and_says_when_too_few_match() {
    let found = export("--seeds 0..4294967296 --difficulty hard --idea lure --count 2");
    assert!(found.len() == 2 && found[0].get("ideas").is_none());
    for (flags, said) in [("--par 50..", "no round matches"), ("--count 99", "96, and not 99")] {
        let output = tools(&["export", "--trail"]).args(flags.split(' ')).output().unwrap();
        assert!(
            output.status.success() && String::from_utf8(output.stderr).unwrap().contains(said)
        );
    }
    for (range, cause) in
        [("9..3", "reversed"), ("8..8", "write 8"), ("8-12", "8..12"), ("-1", "8..")]
    {
        refuses(&mut tools(&["export", "--par", range]), cause);
    }
    refuses(&mut tools(&["export", "--idea", "trap"]), "lure");
}
