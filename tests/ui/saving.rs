//! Saves that fail, cross or are cut off, and files as people edit them.

use std::fs;
use std::rc::Rc;

use hex_chase::chase::Outcome;
use hex_chase::platform::ConfigFolder;
use hex_chase::screens::Launch;
use hex_chase::ui::Event;

use crate::planes::{VETERAN, holding, lobby, stored};
use crate::support::{Disk, Game, ROUND, launch};

#[test]
fn what_could_not_be_saved_is_told_with_its_cause_and_saved_once_there_is_room() {
    let disk = Disk::full();
    let mut game = Game::after(disk.launch(), &["Settings", "Sound", "Back", "Daily", "Easy"]);
    game.assert_shows(&["Not saved: the storage is full"]);
    game.finish(Outcome::Escaped);
    game.wait(4.0);
    game.assert_shows(&["You escaped!", "Not saved: the storage is full"]);

    disk.is_full.set(false);
    game.wait(game.frame.wake.expect("it tries again by itself") - game.now);
    assert!(!game.status().contains("Not saved") && game.frame.wake.is_none());
    assert_eq!(Game::after(disk.launch(), &[]).dailies_done(), 1);
    Game::after(disk.launch(), &["Settings"]).assert_shows(&["Sound: off"]);
}

#[test]
fn an_unsaved_setting_outlasts_another_windows_save_of_a_different_one() {
    let disk = Disk::full();
    let mut game = Game::after(disk.launch(), &["Settings", "Sound"]);
    disk.is_full.set(false);
    Game::after(disk.launch(), &["Settings", "Motion"]);
    game.send([Event::Stored]);
    for game in [game, Game::after(disk.launch(), &["Settings"])] {
        game.assert_shows(&["Sound: off", "Motion: off"]);
    }
}

#[test]
fn mute_reaches_another_tab() {
    let disk = Disk::default();
    let mut other = Game::visiting(disk.launch(), "?seed=482913&difficulty=hard", None);
    Game::visiting(disk.launch(), "?seed=1", None).keys("m");
    other.send([Event::Stored]);
    other.keys("z");
    assert!(other.moves() == 1 && other.heard.is_empty());
}

#[test]
fn the_nickname_that_was_saved_last_holds() {
    let disk = Disk::default();
    let mut tabs = [(); 2].map(|()| lobby(&disk));
    tabs.iter_mut().for_each(|tab| tab.choose("Record"));
    for (tab, name) in [(0, "Ann"), (1, "Bob"), (0, "Ann")] {
        tabs[tab].send([Event::FieldContent(0, name.into())]);
        tabs[tab].choose("Save");
        assert_eq!(stored(&disk)["nickname"], name);
    }
    tabs[1].send([Event::Stored]);
    assert!(tabs[1].frame.fields[0].content == "Ann" && !tabs[1].shows("Saved"));
}

#[test]
fn two_tabs_that_disagree_about_a_daily_come_to_rest() {
    let (disk, other) = (Disk::default(), Disk::default());
    let mut game = Game::after(disk.launch(), &["Daily", "Easy"]);
    game.finish(Outcome::Escaped);
    Game::after(other.launch(), &["Daily", "Easy", "Hint"]).finish(Outcome::Escaped);
    let crossing = other.files.borrow()["profile.json"].clone();
    disk.put("profile.json", &crossing);
    game.send([Event::Stored]);
    assert!(disk.files.borrow()["profile.json"] == crossing);
}

#[test]
fn a_move_costs_the_same_after_years_of_dailies() {
    let daily = |day| format!(r#""{day} easy":{{"effort":{{"attempts":1,"helped":false}}}}"#);
    let cost = |days| {
        let dailies = Vec::from_iter((0..days).map(daily)).join(",");
        let disk = Disk::holding(format!(r#"{{"version":2,"dailies":{{{dailies}}}}}"#));
        let mut game = Game::after(disk.launch(), &["Daily", "Hard"]);
        game.move_well();
        disk.traffic.set(0);
        game.move_well();
        disk.traffic.get()
    };
    assert!(cost(0) > 0 && cost(0) == cost(3000));
}

#[test]
fn the_temporary_files_of_saves_that_were_cut_off_go_and_no_others() {
    let folder = tempfile::tempdir().unwrap();
    let own =
        [".planes.json.backup", ".planes.json.261225", ".profile.json.swp", "notes.json.x7QbZ2"];
    for name in own.iter().chain(&[".planes.json.x7QbZ2", ".planes-old-3.json.Kq0aaP"]) {
        fs::write(folder.path().join(name), "{").unwrap();
    }
    let store = Rc::new(ConfigFolder::at(Some(folder.path().into())));
    Game::visiting(Launch { store, ..launch() }, ROUND, None).keys("z");
    let mut left =
        Vec::from_iter(fs::read_dir(folder.path()).unwrap().map(|it| it.unwrap().file_name()));
    left.retain(|name| name != "chase.json" && name != "lock");
    assert!(
        left.len() == own.len() && own.iter().all(|name| left.contains(&name.into())),
        "{left:?}"
    );
}

#[test]
fn a_file_opens_as_an_editor_or_a_person_has_left_it() {
    let profile = "\u{feff}\r\n{\"version\":1,\"language\":\"zh-CN\",\"difficulty\":\"HARD\"}\r\n";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| profile.encode_utf16().flat_map(bytes).collect();
    for file in [profile.as_bytes().to_vec(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        let english =
            Launch { system_language: "en".parse().unwrap(), ..Disk::holding(file).launch() };
        Game::new(english).assert_says(&["难度：困难"]);
    }
    let mut game = lobby(&holding(r#"{"version":1,"options":{"limit":30}}"#));
    game.choose("Options");
    game.assert_shows(&["Time per move: 30 s", "Temperament: analytical"]);
}

#[test]
fn what_is_refused_names_the_field_and_the_cause() {
    for (sound, bad, words) in [
        (
            r#""limit": 30"#,
            r#""limit": "30""#,
            "line 6, in options.limit: the value is of the wrong type",
        ),
        (
            r#""limit": 30"#,
            r#""limit": 300"#,
            "in options.limit: the value is not one that it can have",
        ),
        (r#""limit": 30"#, r#""limt": 30"#, "in options.limt: the game knows no such field"),
        (r#""avatar": 2"#, r#""avatar": 2, "avatar": 3"#, "in avatar: that field comes twice"),
        (r#""id": 12, "#, "", "in matches[1].id: that field is missing"),
        (
            r#""D8", "C3""#,
            r#""D8", "C3", "D8""#,
            "in matches[1].replay: that match breaks the rules",
        ),
        (r#""avatar": 2,"#, r#""avatar": 2"#, "line 5: that is not a sound JSON object"),
        (&VETERAN[VETERAN.rfind('}').unwrap()..], "", "the file is cut short"),
    ] {
        let at = if bad.is_empty() { VETERAN.rfind(sound) } else { VETERAN.find(sound) }.unwrap();
        let file = [&VETERAN[..at], bad, &VETERAN[at + sound.len()..]].concat();
        lobby(&holding(&file)).assert_says(&["planes.json is damaged", words]);
    }
}

#[test]
fn a_move_reads_no_file_twice_in_any_mode() {
    for way in [
        &["Start game"][..],
        &["Daily", "Escape"],
        &["Trail", "Continue"],
        &["Rated play", "Next round"],
        &["Streak", "New streak"],
        &["Tutorial"],
    ] {
        let disk = Disk::default();
        let mut game = Game::after(disk.launch(), way);
        while game.play().outcome().is_none() {
            disk.reads.take();
            game.move_well();
            let reads = disk.reads.take();
            let count = |name: &str| reads.iter().filter(|it| *it == name).count();
            assert!(count("chase.json") == 1 && count("profile.json") <= 1, "{way:?}: {reads:?}");
        }
    }
}
