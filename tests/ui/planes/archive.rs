//! A long record: what a move costs, and where old matches go.

use std::rc::Rc;

use hex_chase::screens::Launch;
use hex_chase::store::{Store, StoreRefused};
use hex_chase::ui::Event;
use serde_json::{Value, json};

use super::storage::play_briefly;
use super::{LINK, VETERAN, battle, holding, lobby, matches};
use crate::support::{Disk, Game, launch};

/// A file of version 1 with so many wins against the master. The last hundred have replays.
pub fn record_of(count: u32) -> String {
    let win = serde_json::from_str::<Value>(VETERAN).unwrap()["matches"][1].clone();
    let (score, replay) = (win["score"].to_string(), win["replay"].to_string());
    let entry = |number: u32| {
        let (id, replay) =
            (1_000_000_000 + number, if number + 100 > count { &replay } else { "null" });
        let rest = format!(r#""level":"master","seconds":65,"score":{score},"replay":{replay}"#);
        format!(r#"{{"id":{id},"serial":{number},"day":20810,{rest}}}"#)
    };
    format!(r#"{{"version":1,"matches":[{}]}}"#, Vec::from_iter((1..=count).map(entry)).join(","))
}

#[track_caller]
fn assert_played(launch: Launch, count: u32) -> Game {
    let mut game = Game::visiting(launch, LINK, Some("planes menu"));
    game.choose_all(&["Record", "Stats"]);
    game.assert_says(&[&format!("Master: Played {count}; Wins {count};")]);
    game
}

#[test]
fn a_move_costs_the_same_whatever_the_record_and_the_last_no_more_than_at_a_hundred_matches() {
    let [none, hundred, many] = [0, 100, 25_000].map(|count| {
        let disk = holding(&record_of(count));
        let mut game = battle(&disk, "Beginner");
        disk.traffic.set(0);
        game.fire("A1");
        let shot = disk.traffic.take();
        game.resign();
        (shot, disk.traffic.get())
    });
    assert!(none.0 > 0 && none.0 == hundred.0 && none.0 == many.0);
    assert!(many.1 < hundred.1 * 11 / 10, "{many:?} against {hundred:?}");
}

#[test]
fn a_record_of_version_1_at_its_limit_migrates_whole_and_goes_on_growing() {
    let disk = holding(&record_of(26_000));
    assert!(disk.files.borrow()["planes.json"].len() > 3_900_000);
    let mut game = assert_played(disk.launch(), 26_000);
    game.choose_all(&["Matches", "100. Master"]);
    battle(&disk, "Master").win(&disk);
    assert_played(disk.launch(), 26_001).choose_all(&["Pilot", "Best", "1. Master"]);
    assert!(disk.files.borrow().values().all(|file| file.len() < 100_000));
}

/// It has room for so many bytes in all, and so many more writes.
struct Cramped(Disk, usize, std::cell::Cell<u32>);

impl Store for Cramped {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StoreRefused> {
        self.0.read(name)
    }

    fn write(&self, name: &str, content: &[u8]) -> Result<(), StoreRefused> {
        let others: usize =
            self.0.files.borrow().iter().filter(|it| it.0 != name).map(|it| it.1.len()).sum();
        let has_turn = self.2.replace(self.2.get().saturating_sub(1)) > 0;
        if has_turn && others + content.len() <= self.1 {
            self.0.write(name, content)
        } else {
            Err(StoreRefused::Full)
        }
    }
}

#[test]
fn a_migration_fits_into_a_nearly_full_browser() {
    let disk = holding(&record_of(5000));
    let room = disk.files.borrow()["planes.json"].len() + 60_000;
    assert_played(
        Launch { store: Rc::new(Cramped(disk.clone(), room, u32::MAX.into())), ..launch() },
        5000,
    );
    assert_eq!(matches(&disk).len(), 100);
}

#[test]
fn a_migration_that_stops_after_any_write_loses_and_doubles_nothing() {
    let mut record: Value = serde_json::from_str(&record_of(2200)).unwrap();
    let unfinished = serde_json::from_str::<Value>(VETERAN).unwrap()["matches"][3].clone();
    record["matches"].as_array_mut().unwrap().push(unfinished);
    for writes in 0..6 {
        let disk = holding(&record.to_string());
        let store = Rc::new(Cramped(disk.clone(), usize::MAX, writes.into()));
        for launch in [Launch { store, ..launch() }, disk.launch()] {
            let mut game = assert_played(launch, 2200);
            game.choose_all(&["Back", "Resume"]);
            game.assert_says(&["Expert · Shots 1"]);
        }
    }
}

#[test]
fn a_window_that_has_missed_the_archiving_counts_no_match_twice() {
    let disk = holding(&record_of(199));
    let mut stale = assert_played(disk.launch(), 199);
    play_briefly(&mut lobby(&disk));
    assert_eq!(matches(&disk).len(), 100);
    stale.choose_all(&["Back", "Expert"]);
    assert_played(disk.launch(), 199);
    stale.send([Event::Stored]);
    assert_eq!(matches(&disk).len(), 100);
}

#[test]
fn a_damaged_old_file_is_told_of_and_kept_and_the_others_count() {
    let disk = holding(&record_of(2100));
    lobby(&disk);
    let sound = disk.files.borrow()["planes-old-1.json"].clone();
    disk.put("planes-old-1.json", json!({"version": 1, "matches": [[1]]}).to_string());
    let mut game = lobby(&disk);
    game.assert_says(&["planes-old-1.json is damaged at line 1, in matches[0]"]);
    game.choose("OK");
    assert_played(disk.launch(), 1100);
    disk.put("planes-old-1.json", sound);
    assert_played(disk.launch(), 2100);
}

#[test]
fn a_match_that_was_played_while_the_record_was_damaged_is_the_latest_once_that_is_mended() {
    let record = record_of(100);
    let disk = holding(&record[..record.len() - 1]);
    let mut game = lobby(&disk);
    game.choose("OK");
    play_briefly(&mut game);
    disk.put("planes.json", record);
    let mut game = lobby(&disk);
    game.choose_all(&["Record", "Matches", "1. Beginner · Lost"]);
    game.assert_says(&["Review"]);
}
