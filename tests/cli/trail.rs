//! The committed trail as `export` and `sheet` show it, and `trail`, which proposes its rounds.

use std::collections::BTreeSet;

use hex_chase::chase::{DeepCatalogue, MapCode};
use serde_json::Value;

use crate::{first_line_then_close, objects, refuses, stdout, tools};

const LIST: &str = include_str!("../../assets/trail.txt");
/// The ideas of chapters 2 to 5.
const IDEAS: [&str; 4] = ["lure", "tempo", "fork", "lasso"];

fn trail() -> Vec<Value> {
    objects(&stdout(&mut tools(&["export", "--trail"])))
}

fn codes(list: &str) -> Vec<&str> {
    list.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).collect()
}

fn number(round: &Value, field: &str) -> u64 {
    round[field].as_u64().unwrap()
}

fn cells(round: &Value) -> usize {
    round["cells"].as_array().unwrap().len()
}

fn chance(round: &Value, player: &str) -> f64 {
    round["chances"][player].as_f64().unwrap()
}

/// Each of its ideas once.
fn ideas(round: &Value) -> BTreeSet<&str> {
    round["ideas"].as_array().unwrap().iter().map(|idea| idea.as_str().unwrap()).collect()
}

#[test]
fn the_export_is_the_list_in_eight_chapters_of_twelve() {
    let trail = trail();
    assert_eq!(trail.iter().map(|round| &round["map"]).collect::<Vec<_>>(), codes(LIST));
    assert_eq!(trail.len(), 96);
    for (index, round) in trail.iter().enumerate() {
        assert_eq!(round["chapter"], index / 12 + 1);
        assert!(number(round, "par") <= 24 && chance(round, "runner") <= 0.1, "{round}");
        assert_eq!(round["par"], round["solution"].as_array().unwrap().len());
    }

    let mut last = trail[95].clone();
    last.as_object_mut().unwrap().remove("chapter");
    let shown = stdout(&mut tools(&["show", "--map", codes(LIST)[95], "--format", "json"]));
    assert_eq!(objects(&shown), [last]);
}

#[test]
fn each_idea_opens_its_chapter_alone_on_a_small_map() {
    let trail = trail();
    assert!(trail[..12].iter().all(|round| ideas(round).is_empty()));
    for (idea, chapter) in IDEAS.into_iter().zip(trail[12..].chunks(12)) {
        assert!(cells(&chapter[0]) <= 14);
        assert_eq!(chapter[0]["ideas"], Value::from([idea]));
        assert!(chapter.iter().all(|round| ideas(round) == [idea].into()), "{idea}");
    }
}

#[test]
fn the_last_chapters_join_ideas_and_end_in_the_deepest_round() {
    let trail = trail();
    let pairs: BTreeSet<_> = trail[60..72].iter().map(ideas).collect();
    assert!(pairs.len() == 6 && pairs.iter().all(|pair| pair.len() == 2));
    assert!(trail[72..].iter().all(|round| ideas(round).len() >= 2));
    assert!(trail[84..].iter().all(|round| number(round, "sight") >= 5));
    let summit = number(&trail[95], "sight");
    assert!(summit >= 7 && trail[..95].iter().all(|round| number(round, "sight") < summit));
}

#[test]
fn sight_rises_through_each_chapter_by_one_at_most() {
    for chapter in trail().chunks(12) {
        let sights: Vec<_> = chapter.iter().map(|round| number(round, "sight")).collect();
        assert!(sights.windows(2).all(|two| (two[0]..=two[0] + 1).contains(&two[1])), "{sights:?}");
        assert!(sights[0] < sights[11] && cells(&chapter[0]) < cells(&chapter[11]));
    }
}

#[test]
fn after_the_first_chapter_no_round_is_won_without_its_ideas() {
    for round in &trail()[12..] {
        assert_eq!(round["difficulty"], "hard");
        for player in ["wanderer", "dodger", "router", "backer"] {
            assert!(chance(round, player) <= 0.1, "{player}: {round}");
        }
        let ceiling = if round["chapter"] == 4 { 0.5 } else { 0.1 };
        assert!(chance(round, "tourer") <= ceiling, "{round}");
    }
}

#[test]
fn no_other_mode_deals_a_round_of_the_trail() {
    let deep = DeepCatalogue::embedded().unwrap();
    for round in trail() {
        let code: MapCode = round["map"].as_str().unwrap().parse().unwrap();
        assert!(deep.entries().all(|(_, entry)| entry.code() != code));
        // Every seed's round has 20 cells or more, and a par of 9 or less.
        assert!(cells(&round) < 20 || number(&round, "par") > 9, "{round}");
    }
}

#[test]
fn a_sheet_draws_the_whole_trail_or_one_chapter() {
    let drawn = |more: &[&str]| {
        let page = stdout(tools(&["sheet", "--trail"]).args(more));
        let page = roxmltree::Document::parse(&page).unwrap();
        let texts = page.descendants().filter(|node| node.is_text()).filter_map(|node| node.text());
        texts.map(str::to_owned).collect::<Vec<_>>()
    };
    let (whole, third) = (drawn(&[]), drawn(&["--chapter", "3", "--solutions"]));
    for (texts, wanted) in [(&whole, &codes(LIST)[..]), (&third, &codes(LIST)[24..36])] {
        assert_eq!(texts.iter().filter(|text| text.starts_with("m1")).collect::<Vec<_>>(), wanted);
    }
    let solutions = |texts: &[String]| texts.iter().filter(|it| it.starts_with("tempo: ")).count();
    assert_eq!((solutions(&whole), solutions(&third)), (0, 12));
}

#[test]
fn proposals_for_a_place_are_new_and_depend_only_on_the_seed() {
    let propose = |more: &[&str]| {
        stdout(tools(&["trail", "--chapter", "2", "--round", "2", "--count", "2"]).args(more))
    };
    let lines = propose(&["--threads", "1"]);
    assert_eq!(lines, propose(&["--threads", "3"]));
    assert!(propose(&["--seed", "9"]).lines().all(|code| !lines.contains(code)));
    assert_eq!(lines.lines().collect::<BTreeSet<_>>().len(), 2);
    for code in lines.lines() {
        let round = &objects(&stdout(&mut tools(&["show", "--map", code, "--format", "json"])))[0];
        assert!(cells(round) <= 14 && round["sight"] == 2 && ideas(round) == ["lure"].into());
    }
}

#[test]
fn the_whole_proposal_opens_as_the_file_does_and_a_closed_pipe_ends_it() {
    assert_eq!(Some(&*first_line_then_close(&["trail"])), LIST.lines().next());
}

#[test]
fn bad_arguments_are_refused_with_their_cause() {
    for (args, cause) in [
        ("export --trail some.bin", "cannot be used with"),
        ("export --trail --deep", "cannot be used with"),
        ("export --trail --difficulty hard", "cannot be used with"),
        ("export --trail --seeds 0..9", "cannot be used with"),
        ("sheet --trail some.bin", "cannot be used with"),
        ("sheet --trail --count 3", "cannot be used with"),
        ("sheet --deep --chapter 2", "cannot be used with"),
        ("sheet --chapter 2", "--trail"),
        ("sheet --trail --chapter 9", "1..=8"),
        ("trail --chapter 0", "1..=8"),
        ("trail --round 1", "--chapter"),
        ("trail --chapter 1 --round 13", "1..=12"),
        ("trail --chapter 1 --count 2", "--round"),
        ("trail --chapter 1 --round 1 --count 0", "1..=100"),
        ("trail --seed -1", "negative"),
    ] {
        refuses(&mut tools(&args.split(' ').collect::<Vec<_>>()), cause);
    }
}
