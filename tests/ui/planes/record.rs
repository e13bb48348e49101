//! The player's record on the screen.

use hex_chase::planes::Answer;
use hex_chase::ui::{Event, Key};

use super::{battle, cells_that_give, hidden, lobby, stored};
use crate::support::Disk;
use crate::tidy::assert_tidy;

#[test]
fn matches_add_up_to_experience_figures_best_matches_and_awards() {
    let disk = Disk::default();
    let mut game = battle(&disk, "Beginner");
    game.fire(&cells_that_give(Answer::Miss, hidden(&disk)).next().unwrap());
    game.win(&disk);
    for (level, wins) in [("Beginner", false), ("Master", true)] {
        game.choose("Menu");
        game.begin(level);
        if wins { game.win(&disk) } else { game.resign() }
    }
    game.assert_says(&["+115 XP", "New award: Giant killer"]);

    let mut game = lobby(&disk);
    game.choose("Record");
    game.assert_says(&["Level 3", "XP 150/300"]);
    game.choose("Stats");
    game.assert_says(&[
        "Beginner: Played 2; Wins 1; Win rate 50%; Accuracy 75%",
        "Master: Played 1; Wins 1; Win rate 100%",
        "Expert: Played 0; Wins 0; Win rate —",
    ]);
    game.choose("Awards");
    game.assert_says(&["First win 1/1", "On a roll 1/3", "Swift 1/1", "Close call 0/1"]);
    game.assert_says(&["Ace 2/10", "All-rounder 2/5", "Veteran 3/50", "Hunter 6/100"]);
    game.choose("Best");
    game.assert_says(&["1. Master · Won · 2026-12-25", "2. Beginner · Won", "Shots 4"]);
    game.choose_all(&["Matches", "3. Beginner · Won"]);
    game.assert_says(&["Review: 1 of 7"]);
    game.choose("Back");
    game.assert_says(&["2. Beginner · Lost"]);
}

#[test]
fn a_nickname_is_kept_as_text_or_refused_with_the_reason() {
    let disk = Disk::default();
    let mut game = lobby(&disk);
    game.choose_all(&["Record", "Avatar 3"]);
    game.click_at(game.frame.fields[0].area.centre());
    game.type_text("milk{}");
    game.send([Event::Text("<é>王 ".into())]);
    game.press(Key::Enter);
    game.assert_says(&["milk{}<é>王", "Saved"]);
    for name in
        ["thirteen long", "一二三四五六七八九十一二三", &format!("e{}", "\u{301}".repeat(200))]
    {
        game.send([Event::FieldContent(0, name.into())]);
        game.choose("Save");
        game.assert_says(&["Too long: at most 12"]);
    }
    assert!(stored(&disk)["avatar"] == 2);
    lobby(&disk).assert_shows(&["milk{}<é>王"]);
    game.send([Event::FieldContent(0, " \u{3000}".into())]);
    game.choose_all(&["Save", "Back"]);
    game.assert_shows(&["Pilot"]);
}

#[test]
fn a_nickname_may_be_in_any_script_and_its_limit_counts_what_a_reader_sees() {
    let (family, accented) = ("👨‍👩‍👧".repeat(12), "e\u{301}".repeat(12));
    for name in ["张伟", "小鱼儿", "王芳", "李娜", "Győr", "龘", "Даша", "محمد", &family, &accented]
    {
        let disk = Disk::default();
        let mut game = lobby(&disk);
        game.choose("Record");
        game.send([Event::FieldContent(0, format!("\u{200b} {name}\n"))]);
        game.choose("Save");
        game.assert_says(&[name, "Saved"]);
        assert_eq!(stored(&disk)["nickname"], name);
        game.choose("Back");
        assert_tidy(&game);
    }
}

#[test]
fn the_caret_steps_over_a_character_of_several_code_points() {
    let mut game = lobby(&Disk::default());
    game.choose("Record");
    game.send([Event::FieldFocus(Some(0)), Event::Text("a👨‍👩‍👧e\u{301}".into())]);
    [Key::Left, Key::Backspace].into_iter().for_each(|key| game.press(key));
    assert_eq!(game.frame.fields[0].content, "ae\u{301}");
}

#[test]
fn a_nickname_that_shows_nothing_is_refused_and_so_is_none_while_the_old_one_is_public() {
    let disk = Disk::default();
    disk.put("planes.json", r#"{"version":2,"nickname":"Ann"}"#);
    disk.put("planes-online.json", include_str!("../../data/planes-online-1.json"));
    let mut game = lobby(&disk);
    game.choose("Record");
    for (typed, reason) in
        [("—", "more than dashes"), ("\u{3164}", "more than dashes"), (" ", "needs a nickname")]
    {
        game.send([Event::FieldContent(0, typed.into())]);
        game.choose("Save");
        game.assert_says(&[reason]);
    }
    game.choose("Back");
    assert_eq!(stored(&disk)["nickname"], "Ann");
}
