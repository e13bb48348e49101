//! The words and pictures of Planes are true.

use hex_chase::planes::Answer;
use hex_chase::ui::theme::{EDGE, TEAL};
use hex_chase::ui::{Key, Shape};
use serde_json::json;

use super::two_players::{begun, won_by_the_second};
use super::{OURS, THEIRS, VETERAN, battle, cells_that_give, hidden, holding, lobby};
use crate::support::{Disk, Game};

/// A match of two in which the second fires first, and wins after so many misses by each.
fn long_match(misses: usize) -> Disk {
    let [at_ours, at_theirs] = [OURS, THEIRS].map(|it| {
        Vec::from_iter(
            cells_that_give(Answer::Miss, it.parse().unwrap())
                .chain(cells_that_give(Answer::Hit, it.parse().unwrap())),
        )
    });
    let second = at_ours[..misses].iter().map(String::as_str).chain(["C1", "H1", "C6"]);
    let mut shots = Vec::from_iter(second.zip(&at_theirs).flat_map(|(a, b)| [a, b]));
    shots.pop();
    let score = json!({"won": false, "shots": misses + 2, "hits": 0, "destroyed": 0, "lost": 3});
    let replay = json!({"options": {}, "seed": 1, "first": "two", "layouts": [OURS, THEIRS], "shots": shots, "sketches": [[], []]});
    let entry = json!({"id": 1, "serial": 1, "day": 1, "level": null, "seconds": 1, "score": score, "replay": replay});
    holding(&json!({"version": 1, "matches": [entry]}).to_string())
}

#[test]
fn the_second_players_win_has_the_second_players_shots() {
    let disk = long_match(2);
    let mut game = lobby(&disk);
    game.choose_all(&["Record", "Matches"]);
    game.assert_says(&["Player 2 wins! · 1970-01-02 · 0:01 · Shots 5"]);
    let table = Game::visiting(disk.launch(), super::LINK, Some("planes menu\nplanes-table 1"));
    table.assert_says(&["Player 2 wins!", "Two players · Shots 5"]);
}

#[test]
fn end_in_a_long_review_goes_to_the_end() {
    for size in [(960.0, 680.0), (360.0, 640.0)] {
        let mut game = lobby(&long_match(68));
        game.size = size;
        game.send([]);
        game.choose_all(&["Record", "Matches", "1. Two"]);
        game.assert_says(&["Review: 1 of 141"]);
        game.press(Key::End);
        game.assert_says(&["Review: the end", "C6 Destroyed"]);
    }
}

#[test]
fn the_bar_of_experience_is_as_full_as_its_figures_say() {
    let mut game = lobby(&holding(VETERAN));
    game.choose_all(&["Menu", "Record"]);
    game.assert_says(&["XP 125/150"]);
    let width = |wanted| {
        let of_bar = |shape: &Shape| match shape {
            Shape::Box { area, fill, .. } if *fill == wanted && area.h < 12.0 => Some(area.w),
            _ => None,
        };
        game.frame.scene.shapes.iter().find_map(of_bar).unwrap()
    };
    assert!((width(TEAL) / width(EDGE) - 125.0 / 150.0).abs() < 0.01);
}

#[test]
fn a_pencilled_plane_over_a_miss_does_not_fit() {
    let disk = Disk::default();
    let mut game = battle(&disk, "Beginner");
    let miss = cells_that_give(Answer::Miss, hidden(&disk)).find(|it| it.starts_with('E')).unwrap();
    game.fire(&miss);
    game.choose("Pencil");
    game.tap(&miss);
    game.assert_says(&["Your shots rule this plane out"]);
}

#[test]
fn each_new_award_is_named_and_experience_that_is_not_saved_says_so() {
    let (twin, full) = (Disk::default(), Disk::full());
    let mut games = [&twin, &full].map(|disk| battle(disk, "Master"));
    games[1].assert_shows(&["Not saved: the storage is full"]);
    games.iter_mut().for_each(|game| game.win(&twin));
    games[0].assert_says(&["+115 XP · New awards: First win, ", "Swift, Giant killer"]);
    games[1].assert_says(&["+115 XP (not saved)", "Not saved: the storage is full"]);
    full.is_full.set(false);
    games[1].settle();
    assert!(
        games[1].status() == games[0].status() && full.files.borrow().contains_key("planes.json")
    );
}

#[test]
fn a_resignation_shows_in_the_list_and_at_the_end_of_the_review() {
    let mut game = battle(&Disk::default(), "Beginner");
    game.fire("A1");
    game.resign();
    game.choose_all(&["Menu", "Record", "Matches"]);
    game.assert_says(&["Beginner · Lost", "You resigned"]);
    game.choose("1. Beginner");
    game.press(Key::End);
    game.assert_says(&["Review: the end", "You resigned"]);
}

#[test]
fn options_say_that_they_wait_for_a_new_match_and_a_rematch_is_one() {
    let mut game = battle(&Disk::default(), "Beginner");
    game.choose_all(&["Menu", "Options", "Clock"]);
    game.assert_says(&["Changes wait for a new match"]);
    game.choose_all(&["Back", "Resume"]);
    let has_minutes = |game: &Game| game.texts().iter().any(|it| it.0.ends_with(" min"));
    assert!(has_minutes(&game));
    game.resign();
    game.choose_all(&["Rematch", "Edges", "Ready"]);
    assert!(!has_minutes(&game));
}

pub fn lost_tutorial(disk: &Disk) -> Game {
    let mut game = lobby(disk);
    game.choose_all(&["Tutorial", "Edges", "Ready"]);
    game.assert_says(&["fire back"]);
    ["D8", "C3", "C2"].into_iter().for_each(|cell| game.fire(cell));
    let target = "C2:up J3:right F6:left".parse().unwrap();
    let mut harmless =
        [Answer::Miss, Answer::Hit].into_iter().flat_map(|it| cells_that_give(it, target));
    while !game.status().contains("You lose") {
        game.tap(&harmless.next().expect("the tutor wins before only heads are left"));
        game.press(Key::Enter);
        (0..2).for_each(|_| game.settle());
    }
    game
}

#[test]
fn a_lost_tutorial_is_not_finished_and_can_be_tried_again() {
    let mut game = lost_tutorial(&Disk::default());
    game.choose("Try again");
    game.assert_says(&["Tutorial · Placed 2/3"]);
    game.choose_all(&["Menu", "Record", "Awards"]);
    game.assert_says(&["Graduate 0/1"]);
}

#[test]
fn neither_the_rematch_nor_the_way_past_the_cover_lies_where_hand_over_was() {
    let mut result = won_by_the_second();
    let mut firing = begun(&Disk::default(), THEIRS);
    firing.choose("I am");
    firing.fire("A1");
    let mut cover = begun(&Disk::default(), THEIRS);
    let widths = [320.0, 360.0, 480.0, 540.0, 640.0, 700.0, 844.0, 960.0, 1400.0];
    for size in widths
        .into_iter()
        .flat_map(|w| [240.0, 300.0, 340.0, 390.0, 440.0, 480.0, 680.0].map(|h| (w, h)))
    {
        for game in [&mut result, &mut firing, &mut cover] {
            game.size = size;
            game.send([]);
        }
        for danger in [result.target("Rematch"), cover.target("I am")] {
            assert!(!firing.target("Hand over").overlaps(danger), "{size:?}");
        }
    }
    result.press(Key::Enter);
    result.assert_says(&["Player 2 wins!"]);
}
