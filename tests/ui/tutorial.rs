//! The three lessons.

use hex_chase::chase::Difficulty;
use hex_chase::ui::{Key, Shape};

use crate::support::{Disk, Game};

fn begun(disk: &Disk) -> Game {
    let mut game = Game::visiting(disk.launch(), "?lang=en&difficulty=normal", None);
    game.click("Tutorial");
    game
}

fn is_offered(disk: &Disk) -> bool {
    let game = Game::new(disk.launch());
    assert!(game.on_panel());
    let is_bold = |shape: &Shape| matches!(shape, Shape::Text { text, font, .. } if text == "新手教程" && font.bold);
    game.frame.scene.shapes.iter().any(is_bold)
}

#[test]
fn three_lessons_answer_each_move_count_for_nothing_and_lead_into_a_real_round() {
    let disk = Disk::default();
    let mut game = begun(&disk);
    for (keys, words) in [
        ("", "Pick a lit cell"),
        ("d", "You can only move to a linked cell"),
        ("e", "Touching is not enough"),
        ("dx", "a step for each of yours"),
        ("n", "always steps towards you"),
        ("x", "one bridge away from him"),
        ("dde", "Easy and normal guards may stray"),
        ("n", "He covers both ways"),
        ("z", "turn back"),
        ("e", "Keep ahead of him"),
        ("ed", "He is behind you"),
    ] {
        game.keys(keys);
        game.assert_says(&[words, "Escapes: 0"]);
        assert_eq!(game.frame.query.as_deref(), Some("difficulty=normal&lang=en"));
    }
    assert!(is_offered(&disk));
    game.keys("xd");
    assert!(game.stars() == 0 && !is_offered(&disk));
    game.assert_shows(&["Tutorial 3/3", "You escaped!", "Escapes: 0"]);
    game.click("Start game");
    assert_eq!(game.play().round().puzzle().difficulty(), Difficulty::Normal);
}

#[test]
fn a_lesson_can_be_lost_retried_skipped_and_left() {
    let mut game = begun(&Disk::default());
    game.click("Skip");
    game.keys("d");
    game.assert_shows(&["You were caught", "Tutorial 2/3"]);
    game.click("Retry");
    game.assert_says(&["always steps towards you"]);
    game.press(Key::Escape);
    game.click("Resume");
    game.assert_shows(&["Tutorial 2/3"]);
}
