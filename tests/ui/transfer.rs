//! Export and import.

use std::rc::Rc;

use hex_chase::chase::Outcome;
use hex_chase::store::Everything;
use hex_chase::ui::{Event, FileNews, FileRequest, Keeping};

use crate::planes::archive::record_of;
use crate::planes::storage::play_briefly;
use crate::planes::{VETERAN, battle, holding, lobby, stored};
use crate::support::{Disk, Game};

const EXPORT: &str = include_str!("../data/export-1.json");

pub fn export(game: &mut Game) -> String {
    game.choose_all(&["Settings", "Export and import"]);
    game.click("Export");
    let [FileRequest::Save { name, text }] = &game.requests[..] else {
        panic!("one file is saved")
    };
    assert_eq!(name, "hex-chase-2026-12-25.json");
    text.clone()
}

/// As a file is dropped on the start panel.
pub fn import(disk: &Disk, text: &str) -> Game {
    let mut game = Game::after(disk.launch(), &[]);
    game.send([Event::File(FileNews::Opened { name: "old.json".into(), text: text.into() })]);
    game
}

#[test]
fn everything_moves_to_a_new_phone() {
    let old = holding(&record_of(1500));
    old.put("profile.json", include_str!("../data/profile-2.json"));
    let mut game = Game::after(old.launch(), &["Streak", "New streak"]);
    game.finish(Outcome::Escaped);
    game.choose_all(&["Menu", "Daily", "Normal"]);
    game.move_well();
    battle(&old, "Expert").fire("A1");

    let new = Disk::default();
    import(&new, &export(&mut game)).assert_says(&["New dailies done: 1", "Planes: 1500"]);
    assert_eq!(*new.files.borrow(), *old.files.borrow());
}

#[test]
fn an_import_adds_records_and_unset_settings_and_replaces_nothing() {
    let disk = Disk::holding(r#"{"version":2,"text_size":150,"best_streak":30}"#);
    disk.put("planes.json", r#"{"version":2,"nickname":"小明"}"#);
    play_briefly(&mut lobby(&disk));
    let mut streak = Game::after(disk.launch(), &["Streak", "New streak"]);
    streak.move_well();

    let words = ["Imported: old.json", "dailies done: 1", "Planes: 4", "one is under way here: 1"];
    import(&disk, EXPORT).assert_says(&words);
    let once = disk.files.borrow().clone();
    import(&disk, EXPORT).assert_says(&["old.json has nothing new"]);
    assert_eq!(*disk.files.borrow(), once);

    assert_eq!((&stored(&disk)["nickname"], &stored(&disk)["avatar"]), (&"小明".into(), &2.into()));
    Game::after(disk.launch(), &["Settings"]).assert_says(&["Text size: 150%", "Sound: off"]);
    let game = Game::after(disk.launch(), &["Streak", "Go on"]);
    assert_eq!(game.play(), streak.play());
    game.assert_says(&["Best 30"]);
    let mut game = lobby(&disk);
    game.choose_all(&["Record", "Stats"]);
    game.assert_says(&["Beginner: Played 2", "Expert: Played 1", "Master: Played 1"]);
}

#[test]
fn an_old_export_does_not_revive_a_streak_that_was_lost_since() {
    let disk = Disk::default();
    let mut game = Game::after(disk.launch(), &["Streak", "New streak"]);
    game.finish(Outcome::Escaped);
    game.keys("n");
    let file = export(&mut game);
    Game::after(disk.launch(), &["Resume"]).finish(Outcome::Caught);
    import(&disk, &file);
    assert!(Game::after(disk.launch(), &["Streak"]).offers("New streak"));
}

#[test]
fn what_could_not_be_saved_can_still_be_exported() {
    let mut game = Game::after(Disk::full().launch(), &["Daily", "Easy"]);
    game.finish(Outcome::Escaped);
    import(&Disk::default(), &export(&mut game)).assert_says(&["New dailies done: 1"]);
}

#[test]
fn an_export_names_the_damaged_file_that_it_leaves_out() {
    let mut game = Game::after(holding("{").launch(), &[]);
    export(&mut game);
    game.send([Event::File(FileNews::Saved("new.json".into()))]);
    game.assert_says(&["Exported: new.json", "planes.json is damaged", "The export leaves it out"]);
}

#[test]
fn a_download_is_never_claimed_and_its_text_can_be_copied_and_pasted() {
    let mut game = Game::after(holding(&record_of(150)).launch(), &[]);
    let text = export(&mut game);
    game.send([Event::File(FileNews::Offered("new.json".into()))]);
    assert!(!game.status().contains("Exported"));
    game.choose("Copy the text");
    game.send([Event::Copied(true)]);
    game.assert_says(&["If no file came", "The whole text is copied"]);
    assert_eq!(game.copied, std::slice::from_ref(&text));

    let mut game = Game::after(Disk::default().launch(), &["Settings", "Export and import"]);
    game.send([Event::Text(text[..text.len() / 2].to_owned())]);
    game.assert_says(&["Nothing was imported. Pasted text is damaged", "cut short"]);
    game.send([Event::FieldContent(0, format!(" {text}\n"))]);
    game.assert_says(&["Imported: Pasted text", "New matches of Planes: 150"]);
}

#[test]
fn an_export_stays_within_what_an_import_takes_and_says_what_that_leaves_out() {
    let everything = Everything::of(Rc::new(holding(&record_of(3100))));
    let whole = everything.export();
    let limit = whole.text.len() - 1;
    let cut = everything.export_within(limit);
    assert_eq!((whole.matches_left_out, cut.matches_left_out), (0, 1000));
    assert!(cut.text.len() <= limit);
    import(&Disk::default(), &cut.text).assert_says(&["New matches of Planes: 2100"]);
}

#[test]
fn a_part_of_an_export_may_be_larger_than_a_stored_file() {
    let padding = " ".repeat(5 << 20);
    let profile = format!(r#"{{"version":4,{padding}"best_streak":7}}"#);
    let file = format!(r#"{{"version":2,"files":{{"profile.json":{profile}}}}}"#);
    import(&Disk::default(), &file).assert_says(&["Best streak: 7"]);
}

#[test]
fn a_device_with_an_account_is_told_how_to_take_that_along() {
    let disk = Disk::default();
    let sheet = || Game::after(disk.launch(), &["Settings", "Export and import"]).status();
    assert!(!sheet().contains("sign-in code"));
    disk.put("planes-online.json", include_str!("../data/planes-online-2.json"));
    assert!(sheet().contains("To take it along, get a sign-in code"));
}

#[test]
fn a_bad_file_is_refused_whole_with_its_cause() {
    for (file, cause) in [
        (&EXPORT[..EXPORT.len() / 2], "the file is cut short"),
        (r#"{"version" 1}"#, "not a sound JSON object"),
        (VETERAN, "the game knows no such field"),
        (
            &EXPORT.replacen("\"version\": 1", "\"version\": 4", 1),
            "old.json comes from a newer version",
        ),
        (&EXPORT.replace("planes-old-1", "planes-old-2"), "in files.planes-old-2.json"),
        (
            &EXPORT.replace("\"avatar\": 2", "\"avatar\": -2"),
            "old.json (planes.json) is damaged at line 5, in avatar",
        ),
    ] {
        let disk = Disk::default();
        import(&disk, file).assert_says(&["Nothing was imported", cause]);
        assert!(disk.files.borrow().is_empty());
    }
}

#[test]
fn the_sheet_asks_the_host_for_a_file_and_tells_what_a_browser_may_erase() {
    let mut game =
        Game::after(Disk::default().launch(), &["Settings", "Export and import", "Import"]);
    assert!(game.requests == [FileRequest::Open] && !game.status().contains("Safari"));
    game.send([Event::File(FileNews::NoneIn("Downloads".into()))]);
    game.assert_says(&["There is no export in Downloads"]);
    for (keeping, words) in [(Keeping::Unpromised, "may erase"), (Keeping::Promised, "has agreed")]
    {
        game.host.keeping = keeping;
        game.send([]);
        game.assert_says(&[words, "Safari erases them after seven days"]);
    }
}
