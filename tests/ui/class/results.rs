//! Handing in, and the teacher's table.

use hex_chase::chase::{Outcome, Question, RoundId};
use hex_chase::pack::{HandIn, Pack, Packed};

use super::{by_link, homework};
use crate::pack::pack;
use crate::support::{Disk, Game};

fn table(disk: &Disk) -> Game {
    let mut game = by_link(disk, &pack(4));
    game.choose("Results");
    game
}

fn pupils(game: &Game) -> Vec<&str> {
    let names = game.frame.narration.targets.iter().map(|it| &*it.0);
    names.filter(|name| name.contains(": solved ")).collect()
}

fn decoded(text: &str) -> HandIn {
    HandIn::all_in(text).next().unwrap().1.unwrap()
}

#[test]
fn a_chat_becomes_a_kept_table_that_names_the_round_that_stumped_most() {
    let [ann, bo, cy] = [
        homework("Ann", &[true, false, true], 0.0),
        homework("10 Bo", &[true, false, false], 0.0),
        homework("9 Cy", &[true], 0.0),
    ];
    assert!(ann.len() < 160, "{ann}");
    let disk = Disk::default();
    let mut game = table(&disk);
    game.assert_says(&["cannot prove who did the solving"]);
    game.paste(&format!("[10:02] Ann: {ann}\r\n王老师 10:03\n收到 👍\nBo：{bo}好难\n> {bo}\n{cy}"));
    game.assert_says(&["New pupils: 3", "Known already or earlier: 1"]);

    let game = table(&disk);
    assert_eq!(
        pupils(&game),
        ["Ann: solved 2 of 4", "9 Cy: solved 1 of 4", "10 Bo: solved 1 of 4"]
    );
    game.assert_says(&["Stumped most: Round 2", "by 2 of 3", "cannot prove who did the solving"]);
}

#[test]
fn a_later_result_replaces_an_earlier_in_whatever_order_they_are_pasted() {
    let [early, late] =
        [homework("Ann Li", &[true, true], 0.0), homework("ａｎｎ li", &[true], 600.0)];
    for (texts, news) in [
        ([&early, &late], "later result of ａｎｎ li solves 1 fewer"),
        ([&late, &early], "earlier: 1"),
    ] {
        let mut game = table(&Disk::default());
        texts.into_iter().for_each(|text| game.paste(text));
        game.assert_says(&[news]);
        assert_eq!(pupils(&game), ["ａｎｎ li: solved 1 of 4"]);
    }
}

#[test]
fn a_result_that_is_cut_false_or_for_another_pack_is_named_and_the_others_are_taken() {
    let honest = homework("Ann", &[true, false], 0.0);
    let forged = |name: &str, forge: fn(&mut HandIn)| {
        let mut hand_in = HandIn { name: name.to_owned(), ..decoded(&honest) };
        forge(&mut hand_in);
        hand_in.code()
    };
    let chat = [
        forged("Boaster", |it| it.claims[1].stars = 3),
        forged("Flier", |it| it.claims[0].moves = "d".repeat(9)),
        forged("Stranger", |it| {
            it.pack += 1;
            it.claims.iter_mut().for_each(|claim| claim.round += 1);
        }),
        format!("Dee's homework\n{}", &decoded(&honest).code()[..30]),
        honest.clone(),
    ];
    let mut game = table(&Disk::default());
    game.paste(&chat.join("\n"));
    game.assert_says(&[
        "Boaster: the moves of round 2 do not bear",
        "Flier: the moves of round 1 do not bear",
        "none of your packs: 1, such as that of Stranger",
        "Line 5, after \"Dee's homework\": the result is cut short",
    ]);
    assert_eq!(pupils(&game), ["Ann: solved 1 of 4"]);
    game.paste("See you on Monday");
    game.assert_says(&["This text has no result"]);
}

#[test]
fn results_follow_their_rounds_when_the_pack_was_changed_after_it_was_sent() {
    let mut game = by_link(&Disk::default(), &pack(4));
    game.choose_all(&[
        "Edit",
        "Move up: Round 2",
        "Round 4",
        "Take it out",
        "Really",
        "Back",
        "Results",
    ]);
    game.paste(&homework("Ann", &[true, false, true, true], 0.0));
    game.choose("Ann: solved 2 of 3");
    assert!(game.target("Round 1: × Not solved").y < game.target("2. The moat").y);
}

#[test]
fn the_open_table_takes_a_late_result_although_the_teacher_has_opened_her_own_old_link() {
    let disk = Disk::default();
    by_link(&disk, &pack(4)).choose_all(&["Edit", "Move up: Round 2"]);
    by_link(&disk, &pack(4));
    let title = pack(4).title;
    let mut game = Game::after(disk.launch(), &["Packs"]);
    assert!(game.offers(&format!("{title} (2): Solved 0/4")));
    game.choose_all(&[&format!("{title}: "), "Results"]);
    game.paste(&homework("Ann", &[true], 0.0));
    assert_eq!(pupils(&game), ["Ann: solved 1 of 4"]);
}

#[test]
fn results_for_two_packs_in_one_chat_each_go_to_their_own() {
    let disk = Disk::default();
    let other = Pack { title: "Week 4".into(), rounds: pack(9).rounds[5..].to_vec() };
    by_link(&disk, &other);
    let mut game = table(&disk);
    let mut pupil = by_link(&Disk::default(), &other);
    pupil.choose("Play round 1");
    pupil.move_well();
    pupil.go_back();
    let bo = pupil.hand_in("Bo");
    game.paste(&(bo + &homework("Ann", &[true], 0.0)));
    game.assert_says(&["Under \"Week 4\": New pupils: 1"]);
    assert_eq!(pupils(&game), ["Ann: solved 1 of 4"]);
}

#[test]
fn every_question_is_handed_in_with_its_bridge_and_a_hint_costs_its_star() {
    let round = |question| Packed::new(RoundId::Mapped(crate::questions::code(question)), "");
    let pack = Pack { title: String::new(), rounds: Question::BEYOND_ESCAPE.map(round).into() };
    let mut pupil = by_link(&Disk::default(), &pack);
    pupil.choose("Play round 1");
    pupil.keys("h");
    for way_on in ["Next round", "Next round", "Pack"] {
        pupil.solve();
        pupil.wait(9.0);
        pupil.choose(way_on);
    }
    let mut teacher = by_link(&Disk::default(), &pack);
    teacher.drop_file("chat.txt", &pupil.hand_in("Ann"));
    teacher.choose("Ann: solved 3 of 3");
    for name in ["Round 1: ★★☆", "Round 2: ★★★", "Round 3: ★★★"] {
        teacher.choose_all(&[name, "Back"]);
    }
}

#[test]
fn a_line_that_was_given_up_counts_as_tried_and_stars_with_no_moves_are_pointed_out() {
    let disk = Disk::default();
    crate::transfer::import(&disk, include_str!("../../data/export-2.json"));
    let mut pupil = by_link(&disk, &pack(4));
    pupil.choose_all(&["Round 2", "Retry", "Menu", "Round 3", "Hint", "Menu"]);
    let result = pupil.hand_in("Ann");
    let claims = decoded(&result).claims;
    pupil.assert_says(&["Solved 0/4", "whose moves were not kept: 1"]);
    assert_eq!(Vec::from_iter(claims.iter().map(|it| (&*it.moves, it.stars))), [("e", 0)]);

    let mut teacher = table(&Disk::default());
    teacher.paste(&result);
    teacher.choose_all(&["Ann", "Round 2: × Not solved · 1 move", "Next"]);
    teacher.assert_says(&["Review: the end"]);
}

#[test]
fn a_pupils_moves_are_reviewed_and_earn_the_teacher_nothing() {
    let disk = Disk::default();
    let mut game = table(&disk);
    game.paste(&homework("Ann Li", &[true, false], 0.0));
    let stored = disk.files.borrow().clone();
    game.choose_all(&["Ann Li", "Round 3: Not tried", "Round 2: × Not solved"]);
    game.assert_says(&["Review: move", "Ann Li"]);
    assert!(!game.offers("Retry"));
    let mut game = game.reloaded(disk.launch());
    game.choose_all(&["Solution", "Pupil's moves", "Back", "1. The moat"]);
    game.assert_says(&["Review: move 1 of"]);
    assert_eq!(*disk.files.borrow(), stored);
}

#[test]
fn a_pupil_must_try_a_round_and_give_a_name_which_is_remembered() {
    let disk = Disk::default();
    let mut game = by_link(&disk, &pack(4));
    game.choose_all(&["Hand in", "Copy my result"]);
    game.assert_says(&["You have tried no round"]);
    game.choose_all(&["Back", "Play round 1"]);
    game.finish(Outcome::Caught);
    game.choose_all(&["Menu", "Hand in", "Copy my result"]);
    game.assert_says(&["Give your name first"]);
    assert!(game.copied.is_empty());
    game.go_back();
    game.hand_in(" 小明 ");
    let mut later = by_link(&disk, &pack(4));
    later.choose_all(&["Hand in", "Copy my result"]);
    assert_eq!(decoded(&later.copied[0]).name, "小明");
}

#[test]
fn the_csv_has_a_byte_order_mark_and_keeps_every_name_as_text() {
    let mut game = table(&Disk::default());
    let result = decoded(&homework("Ann", &[true, false], 0.0));
    let names = ["=1+1", "＝2+2", "@x", "-2", "007", "a;=1,\"b\"", "小明"];
    game.paste(&names.map(|name| HandIn { name: name.into(), ..result.clone() }.code()).join(" "));
    game.keys("l");
    game.choose("导出 CSV");
    let (name, file) = game.saved_file();
    assert!(name.ends_with("-results.csv") && file.starts_with("\u{feff}\"姓名\",\"过关数\""));
    let rows = Vec::from_iter(csv::Reader::from_reader(file.as_bytes()).into_records().flatten());
    let names = Vec::from_iter(rows.iter().map(|row| &row[0]));
    assert_eq!(names, ["'-2", "'=1+1", "'@x", "a;=1,\"b\"", "小明", "'＝2+2", "'007"]);
    assert_eq!(Vec::from_iter(&rows[0])[1..8], ["1", "3", "3", "0", "", "", "2026-12-25 12:00"]);
}

#[test]
fn a_removed_pupil_and_a_deleted_pack_leave_no_name_behind() {
    let disk = Disk::default();
    let mut game = table(&disk);
    game.paste(&(homework("Ann", &[true], 0.0) + &homework("Bo", &[false], 0.0)));
    let stored = || String::from_utf8(disk.files.borrow()["results.json"].clone()).unwrap();
    game.choose_all(&["Ann", "Remove this result", "Really delete?"]);
    assert!(pupils(&game) == ["Bo: solved 0 of 4"] && !stored().contains("Ann"));
    game.choose_all(&["Back", "Edit", "Delete the pack"]);
    game.assert_says(&["With the results of 1 pupil"]);
    game.choose("Really delete?");
    assert!(!stored().contains("Bo"));
}
