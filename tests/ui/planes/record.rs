//! The player's record on the screen.

use hex_chase::planes::Answer;
use hex_chase::ui::{Event, Key};

use super::{battle, cells_that_give, hidden, lobby, stored};
use crate::support::Disk;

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
    game.choose("Next page");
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
    game.click_at(game.frame.field.as_ref().unwrap().area.centre());
    game.type_text("milk{}");
    game.send([Event::Text("<é>王 ".into())]);
    game.press(Key::Enter);
    game.assert_says(&["milk{}<é>王", "Saved"]);
    for (name, reason) in [
        ("Győr", "The font lacks character 3 (U+0151)"),
        ("龘", "character 1 (U+9F98)"),
        ("a\u{200b}b", "character 2 (U+200B)"),
        ("thirteen long", "Too long: at most 12"),
    ] {
        game.send([Event::FieldContent(name.into())]);
        game.choose("Save");
        game.assert_says(&[reason]);
    }
    assert!(stored(&disk)["avatar"] == 2);
    lobby(&disk).assert_shows(&["milk{}<é>王"]);
    game.send([Event::FieldContent(" \u{3000}".into())]);
    game.choose_all(&["Save", "Back"]);
    game.assert_shows(&["Pilot"]);
}
