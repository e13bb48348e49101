//! What a player of the old trail keeps.

use hex_chase::chase::{Outcome, Stage};
use serde_json::json;

use crate::support::{Disk, Game};
use crate::trail::{veteran, walker};

fn left() -> impl Iterator<Item = Stage> {
    Stage::all_old().filter(|old| Stage::of(old.id()).is_none())
}

#[test]
fn each_chapter_that_was_open_stays_open_and_no_other_opens() {
    for (rounds, open) in [(7, 1), (8, 2), (31, 3), (32, 4), (96, 8)] {
        let mut game = Game::after(veteran(rounds).launch(), &["Trail"]);
        for chapter in 1..=8 {
            game.choose(&format!("Chapter {chapter}"));
            assert_eq!(game.status().contains("Closed"), chapter > open, "{rounds}: {chapter}");
        }
    }
}

#[test]
fn the_gold_button_shows_a_veteran_the_map_and_where_his_stars_are_until_he_sets_out() {
    let disk = veteran(40);
    let mut game = Game::after(disk.launch(), &["Continue: A new trail"]);
    game.assert_says(&["Your stars are under Old trail"]);
    game.choose_all(&["Continue: 1-1", "Menu"]);
    assert!(!game.status().contains("Your stars"));
    Game::after(disk.launch(), &["Continue: 1-1"]).assert_says(&["Moves 0"]);
}

#[test]
fn a_veteran_goes_on_in_the_chapter_that_he_has_picked() {
    let mut game = Game::after(veteran(40).launch(), &["Trail", "Chapter 4", "4-1 "]);
    game.solve();
    game.choose("Next round");
    assert_eq!(Stage::of(game.play().round().id()).map(Stage::chapter), Some(3));
}

#[test]
fn every_round_that_left_is_listed_with_its_stars_and_can_earn_more() {
    let disk = veteran(96);
    let mut game = Game::after(disk.launch(), &["Trail"]);
    game.assert_shows(&[&format!("★ {}", 2 * left().count())]);
    game.choose("Old trail");
    let number = |old: Stage| format!("{}-{},", old.chapter() + 1, old.place() + 1);
    assert!(left().all(|old| game.offers(&format!("{} stars 2 of 3", number(old)))));
    let last = left().last().unwrap();
    game.choose(&number(last));
    assert_eq!(game.play().round().id(), last.id());
    game.solve();
    game.choose("Go on");
    assert_eq!(game.screens(), ["chase", "chase-trail", "chase-old-trail"]);
    let again = Game::after(disk.launch(), &["Trail", "Old trail"]);
    assert!(again.offers(&format!("{} stars 3 of 3", number(last))));
    assert!(!Game::after(walker(96).launch(), &["Trail"]).offers("Old trail"));
}

#[test]
fn a_half_played_round_that_left_can_be_resumed_and_its_link_earns_stars() {
    let old = left().next().unwrap();
    let moves = &Game::at(&format!("?{}", old.id())).winning_keys()[..1];
    let effort = json!({"attempts": 1});
    let round = json!({"round": old.id(), "moves": moves, "mode": "Trail", "waits": true,
        "effort": effort, "is_attempt": true, "head_start": false, "rating": null});
    let disk = Disk::default();
    disk.put("chase.json", json!({"version": 3, "rounds": [round]}).to_string());
    let mut game = Game::after(disk.launch(), &["Resume"]);
    game.assert_says(&["Old trail 1-", "Moves 1"]);
    game.solve();
    let other = left().nth(1).unwrap();
    Game::visiting(disk.launch(), &format!("?{}", other.id()), None).finish(Outcome::Escaped);
    Game::after(disk.launch(), &["Trail"]).assert_shows(&["Old trail", "★ 6"]);
}

#[test]
fn the_news_of_the_new_trail_does_not_hide_that_nothing_is_saved() {
    let disk = veteran(40);
    disk.is_full.set(true);
    let game = Game::after(disk.launch(), &["Settings", "Sound", "Back", "Continue: A new trail"]);
    game.assert_says(&["Your stars are under Old trail", "Not saved: the storage is full"]);
}
