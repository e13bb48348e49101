//! The committed trail as `export` and `sheet` show it, and `trail`, which proposes its rounds.

use std::collections::BTreeSet;

use hex_chase::chase::{
    AskedGrade, Brief, DeepCatalogue, Depth, Lesson, MapCode, Puzzle, QuestionCatalogue, Round,
    Stage,
};
use serde_json::Value;

use crate::{first_line_then_close, objects, refuses, stdout, tools};

const LIST: &str = include_str!("../../assets/trail.txt");
/// The ideas that chapters 1 to 4 teach.
const IDEAS: [&str; 4] = ["lure", "fork", "tempo", "lasso"];
/// This round has 15 cells, and two mirrored answers.
const MODEL: &str = "m12s2i2229g6e2287ea2mcaji8mrq6";

/// A cell's `[q, r]`.
type Spot = [i32; 2];
/// A map's links, each with its lesser end first.
type Links = BTreeSet<[Spot; 2]>;

fn trail() -> Vec<Value> {
    objects(&stdout(&mut tools(&["export", "--trail"])))
}

fn asking<'a>(rounds: &'a [Value], question: &str) -> Vec<&'a Value> {
    rounds.iter().filter(|round| round["ask"] == question).collect()
}

/// Returns the code, the Chinese name and the English name of each round in the file.
fn listed() -> Vec<Vec<&'static str>> {
    let lines = LIST.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines.map(|line| line.split(" | ").collect()).collect()
}

fn shown(code: &str) -> Value {
    objects(&stdout(&mut tools(&["show", "--map", code, "--format", "json"]))).remove(0)
}

fn number(round: &Value, field: &str) -> u64 {
    round[field].as_u64().unwrap()
}

fn cells(round: &Value) -> usize {
    round["cells"].as_array().unwrap().len()
}

fn code(round: &Value) -> MapCode {
    round["map"].as_str().unwrap().parse().unwrap()
}

/// Returns each idea once. A build or a cut has those of the escape that its answer leaves.
fn ideas(round: &Value) -> BTreeSet<String> {
    match round["ideas"].as_array() {
        Some(ideas) => ideas.iter().map(|idea| idea.as_str().unwrap().to_owned()).collect(),
        None => Depth::of(&answered(round)).ideas.iter().map(ToString::to_string).collect(),
    }
}

/// Returns the escape that the answer of a build or a cut leaves.
fn answered(round: &Value) -> Puzzle {
    let round = Round::of_code(code(round)).unwrap();
    round.puzzle().changed(round.answer().unwrap())
}

/// Returns a map in each of its twelve poses, all shifted to one corner. The first is its own.
fn poses(puzzle: &Puzzle) -> Vec<Links> {
    let map = puzzle.map();
    let pose = |number: usize| {
        let moved = |cell| {
            let hex = map.hex(cell);
            let spot = if number < 6 { [hex.q, hex.r] } else { [hex.r, hex.q] };
            (0..number % 6).fold(spot, |[q, r], _| [-r, q + r])
        };
        let [left, top] = map.cells().iter().map(moved).min().unwrap();
        let link = |(a, b)| {
            let [a, b] = [a, b].map(moved).map(|[q, r]| [q - left, r - top]);
            [a.min(b), a.max(b)]
        };
        map.links().map(link).collect()
    };
    (0..12).map(pose).collect()
}

fn is_symmetrical(round: &Value) -> bool {
    let poses = poses(&code(round).puzzle());
    poses[1..].contains(&poses[0])
}

/// Returns the fewest links in which two maps differ, however one of them is turned.
fn difference(first: &Puzzle, second: &Puzzle) -> usize {
    let own = poses(first).remove(0);
    poses(second).iter().map(|pose| pose.symmetric_difference(&own).count()).min().unwrap()
}

#[test]
fn the_export_is_the_list_in_eight_chapters_of_twelve() {
    let trail = trail();
    assert_eq!((trail.len(), listed().len()), (96, 96));
    for (index, (round, line)) in trail.iter().zip(listed()).enumerate() {
        assert_eq!(["map", "name_zh", "name"].map(|it| round[it].as_str().unwrap()), line[..]);
        assert_eq!(round["chapter"], index / 12 + 1);
        assert_eq!(round["ask"], code(round).question().to_string());
        assert_eq!(round["par"], round["solution"].as_array().unwrap().len(), "{round}");
    }

    let mut last = trail[95].clone();
    for field in ["chapter", "ask", "name", "name_zh"] {
        last.as_object_mut().unwrap().remove(field);
    }
    assert_eq!(shown(listed()[95][0]), last);
}

#[test]
fn the_export_can_be_graded_and_read_as_a_pack() {
    let export = stdout(&mut tools(&["export", "--trail"]));
    let graded = objects(&stdout(tools(&["grade", "--depth", "-"]).write_stdin(export.clone())));
    let packed = objects(&stdout(tools(&["export", "-"]).write_stdin(export.clone())));
    assert_eq!((graded.len(), packed.len()), (96, 96));
    for ((round, graded), packed) in objects(&export).iter().zip(graded).zip(packed) {
        assert_eq!(graded["map"], round["map"]);
        assert_eq!((&packed["map"], &packed["name"]), (&round["map"], &round["name"]));
    }
}

#[test]
fn each_round_has_a_line_and_two_short_names_of_its_own() {
    let lines = Vec::from_iter(LIST.lines());
    let above_rounds = lines.windows(2).filter(|two| two[1].starts_with('m')).map(|two| two[0]);
    let notes = BTreeSet::from_iter(above_rounds);
    assert_eq!(notes.len(), 96);
    for note in notes {
        assert!(note.starts_with("# ") && note.ends_with('.'), "{note}");
    }

    let mut names = BTreeSet::new();
    for line in listed() {
        let (chinese, english) = (line[1], line[2]);
        assert!((2..=4).contains(&chinese.chars().count()), "{chinese}");
        assert!(chinese.chars().all(|it| ('一'..='龥').contains(&it)), "{chinese}");
        assert!((1..=16).contains(&english.len()) && english.is_ascii(), "{english}");
        assert!(names.insert(chinese) && names.insert(english), "{line:?}");
    }
}

#[test]
fn the_four_questions_take_turns() {
    let trail = trail();
    assert!(asking(&trail, "escape").len() <= 60);
    for question in ["catch", "build", "cut"] {
        assert!(asking(&trail, question).len() >= 12, "{question}");
    }
    assert!(trail[12..].chunk_by(|a, b| a["ask"] == b["ask"]).all(|run| run.len() <= 4));
    for (question, chapter) in [("catch", 1), ("build", 1), ("cut", 2)] {
        assert_eq!(asking(&trail, question)[0]["chapter"], chapter);
    }
}

#[test]
fn the_maps_are_small_and_many_are_symmetrical() {
    let trail = trail();
    let mut sizes = Vec::from_iter(trail.iter().map(cells));
    sizes.sort_unstable();
    assert!(sizes[48] <= 18, "{sizes:?}");
    assert!(trail.iter().filter(|round| is_symmetrical(round)).count() >= 24);
}

#[test]
fn no_escape_is_won_without_its_ideas_or_ends_in_a_long_walk() {
    for round in asking(&trail(), "escape") {
        assert_eq!(round["difficulty"], "hard");
        assert!(number(round, "par") <= number(round, "setup") + 6, "{round}");
        assert!(!ideas(round).is_empty(), "{round}");
        let chance = |player: &str| round["chances"][player].as_f64().unwrap();
        for player in ["wanderer", "runner", "dodger", "router", "backer"] {
            assert!(chance(player) <= 0.1, "{player}: {round}");
        }
        let ceiling = if round["ideas"] == Value::from(["fork"]) { 0.5 } else { 0.1 };
        assert!(chance("tourer") <= ceiling, "{round}");
    }
}

#[test]
fn the_dice_of_each_escape_bring_out_its_ideas() {
    for round in asking(&trail(), "escape") {
        let dealt = Round::of_code(code(round)).unwrap();
        let depth = Depth::of(dealt.puzzle());
        let (ideas, sight) = (depth.ideas, depth.sight.unwrap());
        let brief = Brief { ideas, cells: 0..=cells(round), sight, symmetry: None };
        assert!(brief.is_shown_by(&dealt), "{round}");
    }
}

#[test]
fn each_catch_build_and_cut_keeps_the_promises_of_its_question() {
    for round in trail().iter().filter(|round| round["ask"] != "escape") {
        let puzzle = code(round).puzzle();
        assert_eq!(AskedGrade::of(&puzzle).unwrap().check(&puzzle), Ok(()), "{round}");
    }
}

#[test]
fn each_idea_opens_its_chapter_alone_on_a_small_map_and_comes_no_sooner() {
    let trail = trail();
    for (chapter, idea) in IDEAS.into_iter().enumerate() {
        let (before, opener) = (&trail[..12 * chapter], &trail[12 * chapter]);
        assert!(cells(opener) <= 16, "{opener}");
        assert_eq!(opener["ideas"], Value::from([idea]));
        assert!(before.iter().all(|round| !ideas(round).contains(idea)), "{idea}");
    }
    assert!(trail.iter().step_by(12).all(|opener| opener["ask"] == "escape"));
    assert!(trail[48..].iter().step_by(12).all(|opener| ideas(opener).len() >= 2));

    let catches = asking(&trail, "catch");
    let first = |idea| catches.iter().position(|round| ideas(round).contains(idea)).unwrap();
    assert!(first("herd") < first("wait") && first("wait") < first("retreat"));
}

#[test]
fn the_escapes_deepen_within_each_chapter_and_end_in_a_symmetrical_one() {
    let trail = trail();
    let setups =
        |rounds| Vec::from_iter(asking(rounds, "escape").iter().map(|it| number(it, "setup")));
    for chapter in trail.chunks(12) {
        let setups = setups(chapter);
        assert!(setups.first() < setups.last(), "{setups:?}");
    }
    let means = Vec::from_iter(trail.chunks(24).map(|two| {
        let setups = setups(two);
        setups.iter().sum::<u64>() as f64 / setups.len() as f64
    }));
    assert!(means.is_sorted(), "{means:?}");

    let finale = &trail[95];
    assert!(finale["ask"] == "escape" && is_symmetrical(finale));
    assert_eq!(setups(&trail).into_iter().max(), Some(number(finale, "setup")));
}

#[test]
fn many_builds_and_cuts_restore_a_ring_of_the_escape_before_them() {
    let trail = trail();
    let mut twins = 0;
    for two in trail.windows(2).filter(|two| two[0]["ask"] == "escape") {
        let [escape, asked] = [&two[0], &two[1]].map(|round| code(round).puzzle());
        if !asked.question().changes_a_bridge() || difference(&escape, &asked) > 2 {
            continue;
        }
        twins += 1;
        assert!(difference(&escape, &answered(&two[1])) < difference(&escape, &asked));
        assert!(!ideas(&two[0]).is_disjoint(&ideas(&two[1])), "{}", two[1]);
        // The twin is turned, so that the answer cannot be read off the last picture.
        let [before, after] = [escape, asked].map(|puzzle| poses(&puzzle).remove(0));
        assert!(before.symmetric_difference(&after).count() > 2, "{}", two[1]);
    }
    assert!(twins >= 10, "{twins}");
}

#[test]
fn a_round_of_the_old_trail_stays_only_in_its_own_chapter() {
    assert_eq!(Stage::all_old().count(), Stage::COUNT);
    for stage in Stage::all() {
        let old = Stage::of_old(stage.id());
        assert!(old.is_none_or(|old| old.chapter() == stage.chapter()), "{stage:?}");
    }
    assert!(Stage::all().any(|stage| stage.code == MODEL && stage.chapter() == 5));
}

#[test]
fn no_catalogue_or_lesson_has_a_map_of_the_trail() {
    let deep = DeepCatalogue::embedded().unwrap();
    let questions = QuestionCatalogue::embedded().unwrap();
    let mut others = Vec::from_iter(Lesson::ALL.map(|it| Round::of_lesson(it).puzzle().clone()));
    others.extend(deep.entries().map(|(_, entry)| entry.code().puzzle()));
    others.extend(questions.buckets().flat_map(|it| it.2).map(|entry| entry.code().puzzle()));
    let known = BTreeSet::from_iter(others.iter().flat_map(poses));
    for round in trail() {
        assert!(!known.contains(&poses(&code(&round).puzzle())[0]), "{round}");
    }
}

#[test]
fn a_sheet_draws_the_whole_trail_or_one_chapter_with_the_names() {
    let drawn = |more: &[&str]| {
        let page = stdout(tools(&["sheet", "--trail"]).args(more));
        let page = roxmltree::Document::parse(&page).unwrap();
        let texts = page.descendants().filter(|node| node.is_text()).filter_map(|node| node.text());
        texts.map(str::to_owned).collect::<Vec<_>>()
    };
    let (whole, third) = (drawn(&[]), drawn(&["--chapter", "3", "--solutions"]));
    let listed = listed();
    for (texts, wanted) in [(&whole, &listed[..]), (&third, &listed[24..36])] {
        let codes = Vec::from_iter(texts.iter().filter(|text| MapCode::may_begin(text)));
        assert_eq!(codes, Vec::from_iter(wanted.iter().map(|line| line[0])));
    }
    for (place, line) in listed[24..36].iter().enumerate() {
        let heading = format!("3-{} {} {}", place + 1, line[2], line[1]);
        assert!(whole.contains(&heading) && third.contains(&heading), "{heading}");
    }
    let has_a_solution = |texts: &[String]| texts.iter().any(|it| it.starts_with("tempo: "));
    assert!(has_a_solution(&third) && !has_a_solution(&whole));
}

#[test]
fn proposals_for_a_place_are_new_and_depend_only_on_the_seed() {
    let propose = |more: &[&str]| {
        stdout(tools(&["trail", "--chapter", "1", "--round", "12", "--count", "2"]).args(more))
    };
    let lines = propose(&["--threads", "1"]);
    assert_eq!(lines, propose(&["--threads", "3"]));
    assert_ne!(lines, propose(&["--seed", "9"]));
    assert_eq!(lines.lines().collect::<BTreeSet<_>>().len(), 2);
    let old = &trail()[11];
    for code in lines.lines() {
        let new = shown(code);
        assert!(!LIST.contains(code) && cells(&new).abs_diff(cells(old)) <= 4);
        assert_eq!((ideas(&new), &new["sight"]), (ideas(old), &old["sight"]));
        assert!(number(&new, "par") <= number(&new, "setup") + 6);
    }
}

#[test]
fn a_proposal_asks_the_question_of_its_place_at_the_same_depth() {
    let trail = trail();
    for question in ["catch", "build", "cut"] {
        let index = trail.iter().position(|round| round["ask"] == question).unwrap();
        let [chapter, round] = [index / 12 + 1, index % 12 + 1].map(|number| number.to_string());
        let line = stdout(&mut tools(&["trail", "--chapter", &chapter, "--round", &round]));
        let [new, old] = [line.parse().unwrap(), code(&trail[index])].map(MapCode::puzzle);
        let [new_grade, old_grade] = [&new, &old].map(|it| AskedGrade::of(it).unwrap());
        assert_eq!((new.question(), new_grade.depth()), (old.question(), old_grade.depth()));
        assert_eq!(new_grade.check(&new), Ok(()));
        assert!(difference(&new, &old) > 0);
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
