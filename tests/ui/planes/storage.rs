//! The record's file: resuming, damage, and two windows.

use std::rc::Rc;
use std::{fs, thread};

use hex_chase::platform::ConfigFolder;
use hex_chase::screens::Launch;
use hex_chase::screens::art;
use hex_chase::ui::Event;
use serde_json::Value;

use super::{
    LINK, OURS, VETERAN, battle, holding, last_replay, lobby, matches, second_lobby, stored,
};
use crate::support::{Disk, Game, launch};

pub fn play_briefly(game: &mut Game) {
    game.choose_all(&["New match", "Edges", "Ready"]);
    game.resign();
    game.choose("Menu");
}

#[test]
fn a_file_of_version_1_opens_whole_and_loses_nothing_when_saved() {
    let disk = holding(VETERAN);
    let mut game = lobby(&disk);
    game.assert_says(&["Your turn", "Expert · Shots 1", "Paused"]);
    game.choose("Menu");
    game.assert_shows(&["Ace 7", "Level 2"]);
    game.choose_all(&["Record", "Avatar 1"]);
    let [mut before, mut after] = [serde_json::from_str(VETERAN).unwrap(), stored(&disk)];
    assert_eq!(after["version"], 4);
    after.as_object_mut().unwrap().remove("changed");
    (after["version"], after["matches"]) = (1.into(), matches(&disk).into());
    for record in [&mut before, &mut after] {
        (record["avatar"], record["matches"][3]["serial"]) = (Value::Null, Value::Null);
    }
    assert_eq!(after, before);
}

#[test]
fn files_of_versions_2_and_3_open_whole_and_lose_nothing_when_saved() {
    for (file, listed) in [
        (include_str!("../../data/planes-2.json"), "1. Master"),
        (include_str!("../../data/planes-3.json"), "1. Online · 小鱼儿 · Won"),
    ] {
        let disk = holding(file);
        Game::after(disk.launch(), &["Planes", "Record", "Avatar 1", "Matches"])
            .assert_says(&[listed]);
        let mut expected: Value = serde_json::from_str(file).unwrap();
        (expected["version"], expected["avatar"]) = (4.into(), 0.into());
        expected["changed"]["avatar"] = 1_798_200_003_000_u64.into();
        assert_eq!(stored(&disk), expected);
    }
}

#[test]
fn an_unfinished_match_goes_on_after_a_restart_just_as_it_would_have() {
    let disk = Disk::default();
    let mut game = battle(&disk, "Advanced");
    game.fire("A1");
    game.tap("J1");
    game.tap("J1");
    // It is closed before the AI has answered.
    let copy = Disk::default();
    copy.files.replace(disk.files.borrow().clone());
    let mut restarted = lobby(&copy);
    for game in [&mut game, &mut restarted] {
        (0..3).for_each(|_| game.settle());
        game.assert_says(&["Your turn", "Advanced · Shots 2"]);
        assert_eq!(game.planes(), OURS);
    }
    assert_eq!(last_replay(&disk), last_replay(&copy));
}

#[test]
fn a_reload_brings_back_what_its_own_tab_showed() {
    let disk = Disk::default();
    let one = battle(&disk, "Expert");
    let mut two = second_lobby(&disk);
    two.choose("Menu");
    two.reloaded(disk.launch()).assert_shows(&["New match", "Resume"]);
    two.begin("Master");
    one.reloaded(disk.launch()).assert_says(&["Expert · Shots 0"]);
    two.reloaded(disk.launch()).assert_says(&["Master · Shots 0"]);
}

#[test]
fn two_windows_lose_none_of_each_others_matches() {
    let disk = Disk::default();
    // With the same entropy, so that their matches have the same seeds.
    let (mut one, mut two) = (lobby(&disk), lobby(&disk));
    one.begin("Beginner");
    two.begin("Master");
    two.fire("A1");
    one.fire("A1");
    one.win(&disk);
    two.resign();
    for mut game in [one, two] {
        game.choose_all(&["Menu", "Record", "Matches"]);
        game.assert_says(&["1. Master · Lost", "2. Beginner · Won"]);
    }
}

#[test]
fn a_match_that_went_on_in_another_window_is_taken_up_from_there() {
    let disk = Disk::default();
    let mut one = battle(&disk, "Beginner");
    one.tap("J10");
    second_lobby(&disk).fire("A1");
    one.choose("Fire at");
    one.assert_says(&["went on in another window", "Shots 1"]);
    one.win(&disk);
    assert!(matches(&disk).len() == 1 && last_replay(&disk)["shots"][0] == "A1");
}

#[test]
fn a_save_that_another_tab_has_crossed_is_put_back() {
    let (disk, other) = (Disk::default(), Disk::default());
    let mut game = lobby(&disk);
    play_briefly(&mut game);
    play_briefly(&mut second_lobby(&other));
    disk.put("planes.json", stored(&other).to_string());
    game.send([Event::Stored]);
    assert_eq!(matches(&disk).len(), 2);
}

#[test]
fn windows_that_save_at_the_same_time_take_turns() {
    let folder = tempfile::tempdir().unwrap();
    let window = |entropy| {
        let store = Rc::new(ConfigFolder::at(Some(folder.path().into())));
        play_briefly(&mut Game::visiting(
            Launch { store, entropy, ..launch() },
            LINK,
            Some("planes menu"),
        ));
    };
    thread::scope(|scope| {
        for thread in 0..4 {
            scope.spawn(move || (0..5).for_each(|turn| window(thread * 5 + turn)));
        }
    });
    let all = matches(&holding(&fs::read_to_string(folder.path().join("planes.json")).unwrap()));
    assert_eq!(all.iter().filter(|entry| !entry["score"].is_null()).count(), 20);
}

#[test]
fn the_last_hundred_matches_can_be_replayed_and_older_ones_still_count() {
    let disk = Disk::default();
    let (mut game, mut stale) = (battle(&disk, "Beginner"), second_lobby(&disk));
    game.win(&disk);
    stale.choose_all(&["Menu", "Record"]);
    game.choose("Menu");
    (0..102).for_each(|_| play_briefly(&mut game));
    stale.choose("Avatar 2");
    let kept: Vec<bool> = matches(&disk).iter().map(|entry| !entry["replay"].is_null()).collect();
    assert_eq!(kept, [&[false; 3][..], &[true; 100]].concat());
    game.choose_all(&["Record", "Stats"]);
    game.assert_says(&["Beginner: Played 103; Wins 1"]);
    game.choose("Matches");
    game.choose("100. Beginner");
    game.assert_says(&["Review"]);
}

#[test]
fn an_unusable_file_is_kept_and_told_of_once_and_the_game_saves_beside_it() {
    let line = |text: &str| VETERAN.lines().position(|line| line.contains(text)).unwrap() + 1;
    for (file, cause) in [
        (VETERAN[..50].to_owned(), "is damaged at line".to_owned()),
        (VETERAN.replace("\"version\": 1", "\"version\": 5"), "comes from a newer version".into()),
        (
            VETERAN.replace("\"avatar\"", "\"face\""),
            format!("damaged at line {}, in face:", line("avatar")),
        ),
        (VETERAN.replace("\"A1\", \"E5\"", "\"A1\", \"E5\", \"A1\""), "is damaged".into()),
        (VETERAN.replace("J4:right", "J4:left"), "is damaged".into()),
        (" ".repeat(5 << 20), "is over 4 MB".into()),
    ] {
        let disk = holding(&file);
        let mut game = lobby(&disk);
        game.assert_says(&["planes.json", &cause, "kept as it is"]);
        game.choose("OK");
        play_briefly(&mut game);
        let mut game = lobby(&disk);
        game.choose_all(&["Record", "Matches"]);
        game.assert_says(&["1. Beginner · Lost"]);
        assert!(disk.files.borrow()["planes.json"] == file.as_bytes());

        disk.put("planes.json", VETERAN);
        game.choose("Stats");
        game.assert_says(&["Beginner: Played 2", "Master: Played 1"]);
    }
}

#[test]
fn where_nothing_can_be_saved_a_match_is_played_and_the_record_says_so() {
    let mut game = battle(&Disk::full(), "Beginner");
    // The same entropy hides the same planes.
    let twin = Disk::default();
    battle(&twin, "Beginner");
    game.win(&twin);
    game.choose_all(&["Menu", "Record"]);
    game.assert_says(&["XP 35/50", "Nothing can be saved here"]);
}

#[test]
fn planes_that_are_being_placed_outlast_a_restart_and_leave_no_litter() {
    let disk = Disk::default();
    let mut game = lobby(&disk);
    game.choose_all(&["New match", "Edges", "Menu", "New match"]);
    game.place("C1:up H1:up");
    assert_eq!((lobby(&disk).planes(), matches(&disk).len()), ("C1:up H1:up".into(), 1));
}

#[test]
fn a_window_that_is_only_open_on_a_timed_match_takes_no_shots_and_keeps_its_pencil_marks() {
    let disk = holding(VETERAN);
    let (mut playing, mut idle) = (lobby(&disk), second_lobby(&disk));
    idle.wait(100.0);
    playing.choose("Pencil");
    playing.place("H1:up");
    playing.choose("Done");
    playing.tap("J1");
    playing.tap("J1");
    idle.send([Event::Stored]);
    (0..3).for_each(|_| idle.wait(100.0));
    assert_eq!((last_replay(&disk)["shots"].as_array().unwrap().len(), idle.frame.wake), (3, None));
    assert_eq!(idle.drawn(art::OUTLINE), ["H1:up", "C6:up"]);
}

#[test]
fn resume_prefers_a_real_match_to_the_tutorial() {
    let mut game = battle(&Disk::default(), "Expert");
    game.choose_all(&["Menu", "Tutorial", "Menu", "Resume"]);
    game.assert_says(&["Expert · Shots 0"]);
}
