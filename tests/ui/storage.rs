//! What is remembered, and what becomes of a file that cannot be used.

use std::fs;
use std::rc::Rc;

use hex_chase::chase::{Difficulty, Outcome};
use hex_chase::platform::ConfigFolder;
use hex_chase::screens::Launch;
use hex_chase::store::MAX_STORED_BYTES;
use hex_chase::ui::{Key, Language};

use crate::support::{Disk, Game, launch};

/// As the first release wrote it. It must open whole in every later one.
const VERSION_1: &str = include_str!("../data/profile-1.json");
const VERSION_2: &str = include_str!("../data/profile-2.json");

fn after(launch: Launch, names: &[&str]) -> Game {
    let mut game = Game::new(launch);
    game.choose_all(names);
    game
}

fn file(disk: &Disk, name: &str) -> Vec<u8> {
    disk.files.borrow()[name].clone()
}

#[test]
fn settings_outlast_a_restart_and_the_count_of_escapes_does_not() {
    let disk = Disk::default();
    let steps = ["English", "Difficulty: Hard", "Settings", "Sound", "Motion", "Back", "Start"];
    after(disk.launch(), &steps).finish(Outcome::Escaped);

    let mut game = Game::new(disk.launch());
    game.assert_says(&["Difficulty: Hard", "Wins: 0"]);
    game.choose("Settings");
    game.assert_shows(&["Sound: off", "Motion: off"]);
}

#[test]
fn a_file_of_version_1_opens_whole_and_loses_nothing_when_saved() {
    let disk = Disk::holding(VERSION_1);
    let mut game = after(disk.launch(), &["Daily"]);
    game.assert_says(&["Easy · Done, stars 3 of 3, 7 moves", "Hard · Not solved"]);
    game.keys("ll");
    let migrated = VERSION_2.replace(r#""text_size":125"#, r#""text_size":null"#);
    assert_eq!(file(&disk, "profile.json"), as_saved(&migrated).as_bytes());
    after(disk.launch(), &["Streak"]).assert_shows(&["Best streak: 7"]);
}

#[test]
fn a_file_of_version_2_opens_whole_and_loses_nothing_when_saved() {
    let disk = Disk::holding(VERSION_2);
    let mut game = after(disk.launch(), &["Settings"]);
    game.assert_shows(&["Text size: 125%"]);
    game.keys("ll");
    assert_eq!(file(&disk, "profile.json"), as_saved(VERSION_2).as_bytes());
}

/// A file of version 2 in the latest version, after a change of the language.
fn as_saved(file: &str) -> String {
    let file = file.trim().replace(r#""version":2"#, r#""version":7"#);
    let dailies = r#""dailies":{"2026-12-25 easy":{"attempts":2,"escape":{"moves":"xwwazaz","stars":{"within_par":true,"no_hint":true}}},"2026-12-25 hard":{"attempts":1,"escape":null}},"told_of":[]}"#;
    let file = file.split(r#""dailies""#).next().unwrap().to_owned() + dailies;
    let changed = r#""changed":{"language":1798200002000},"tutorial_played""#;
    let file = file.replace(r#""tutorial_played""#, changed);
    let file = file.replace(r#""difficulty""#, r#""address":null,"difficulty""#);
    file.replace(r#""told_of""#, r#""trail":[],"packs":[],"deep_play":[],"told_of""#)
}

#[test]
fn files_of_versions_3_and_4_lose_nothing_when_saved() {
    let json = |file: &[u8]| serde_json::from_slice::<serde_json::Value>(file).unwrap();
    let stored = [include_str!("../data/profile-3.json"), include_str!("../data/profile-4.json")];
    let mut migrated = json(stored[0].as_bytes());
    migrated["address"] = ().into();
    migrated["packs"] = json(b"[]");
    migrated["trail"] = json(br#"[{"map":"m1sxb5323q88yj396qbihaqjt8cgyz","stars":2}]"#);
    migrated["dailies"] = json(
        br#"{"2026-12-23 deep":{"attempts":3,"late":true,
               "escape":{"moves":"ed","stars":{"within_par":true,"no_hint":false}}},
             "2026-12-24 easy":{"attempts":1,
               "escape":{"moves":"zx","stars":{"within_par":true,"no_hint":true}}}}"#,
    );
    let mut with_pack = json(stored[1].as_bytes());
    with_pack["packs"] = json(br#"[{"map":"map=m1sxb5323q88yj396qbihaqjt8cgyz","stars":2}]"#);
    for (stored, mut wanted) in stored.into_iter().zip([migrated, with_pack]) {
        let disk = Disk::holding(stored.replace(r#""sound": true"#, r#""sound": false"#));
        Game::new(disk.launch()).choose_all(&["设置", "声音"]);
        wanted["version"] = 7.into();
        wanted["changed"] = json(br#"{"sound":1798200001000}"#);
        assert_eq!(json(&file(&disk, "profile.json")), wanted);
    }
}

#[test]
fn flags_and_links_overrule_the_settings_without_changing_them() {
    let disk = Disk::holding(VERSION_1);
    let (language, difficulty) = (Some(Language::Chinese), Some(Difficulty::Normal));
    Game::new(Launch { language, difficulty, ..disk.launch() }).assert_says(&["难度：普通"]);
    Game::visiting(disk.launch(), "?seed=5", None).assert_says(&["Easy · Moves 0"]);
    Game::visiting(disk.launch(), "?lang=zh", None).assert_says(&["难度：困难"]);
    assert_eq!(file(&disk, "profile.json"), VERSION_1.as_bytes());
}

#[test]
fn an_unusable_file_is_kept_and_told_of_once_and_the_game_saves_beside_it() {
    let large = format!("{VERSION_1}{}", " ".repeat(MAX_STORED_BYTES));
    for (content, cause) in [
        (&VERSION_1.as_bytes()[..90], "第 1 行已损坏"),
        (b"", "第 1 行已损坏"),
        (b"\xff\xfe\0", "第 1 行已损坏"),
        (b"[1]", "第 1 行已损坏"),
        (br#"{"sound":true}"#, "第 1 行已损坏"),
        (b"{\"version\":1,\n\n\"best_streak\":-1}", "第 3 行已损坏"),
        (br#"{"version":1,"best_steak":9}"#, "第 1 行已损坏"),
        (br#"{"version":8,"sound":"loud"}"#, "来自更新的版本"),
        (large.as_bytes(), "超过了 4 MB"),
    ] {
        let disk = Disk::holding(content);
        // It is not told until it has been seen.
        Game::new(disk.launch());
        let mut game = Game::new(disk.launch());
        game.assert_says(&["profile.json", cause, "不会被覆盖"]);
        game.press(Key::Enter);
        game.choose("English");

        Game::new(disk.launch()).assert_shows(&["Start game"]);
        assert_eq!(file(&disk, "profile.json"), content);
    }
}

#[test]
fn each_of_two_unusable_files_is_told_of() {
    let disk = Disk::holding(r#"{"version":8}"#);
    disk.put("profile-2.json", "{");
    let mut game = after(disk.launch(), &["知道了"]);
    game.assert_says(&["profile-2.json"]);
    game.choose("知道了");
    assert!(game.on_panel() && Game::new(disk.launch()).on_panel());
}

#[test]
fn a_file_that_goes_bad_during_play_is_not_overwritten_and_loses_no_record() {
    let disk = Disk::holding(VERSION_1);
    let mut game = Game::new(disk.launch());
    disk.put("profile.json", r#"{"version":9}"#);
    game.choose("Difficulty: Normal");
    game.assert_says(&["profile.json comes from a newer version"]);
    game.choose("OK");
    assert_eq!(file(&disk, "profile.json"), br#"{"version":9}"#);
    after(disk.launch(), &["Streak"]).assert_shows(&["Best streak: 7"]);
}

#[test]
fn a_mended_file_gets_the_records_that_were_made_beside_it() {
    let disk = Disk::holding("{");
    after(disk.launch(), &["知道了", "每日", "普通"]).finish(Outcome::Escaped);
    disk.put("profile.json", format!("\u{feff}{VERSION_1}"));
    assert_eq!(Game::new(disk.launch()).dailies_done(), 2);
}

#[test]
fn two_windows_lose_none_of_each_others_changes() {
    let disk = Disk::default();
    let [mut first, mut second] = [(); 2].map(|()| Game::new(disk.launch()));
    first.choose_all(&["English", "Daily", "Easy"]);
    second.choose_all(&["连胜", "开始连胜"]);
    first.finish(Outcome::Escaped);
    second.finish(Outcome::Escaped);
    let mut third = Game::new(disk.launch());
    assert_eq!(third.dailies_done(), 1);
    third.choose("Streak");
    third.assert_shows(&["Streak 1 · Best 1"]);
}

#[test]
fn where_nothing_can_be_saved_the_game_plays_remembers_for_now_and_says_so() {
    let crowded = Disk::holding("{");
    for name in ["profile-2.json", "profile-3.json", "chase.json", "chase-2.json", "chase-3.json"] {
        crowded.put(name, "}");
    }
    let unreadable = Disk { refuses_reading: true, ..Disk::default() };
    for disk in [unreadable, Disk::full(), crowded] {
        let before = disk.files.borrow().clone();
        let mut game = Game::new(disk.launch());
        (0..6).for_each(|_| game.press(Key::Escape));
        game.choose_all(&["English", "Daily", "Easy"]);
        game.finish(Outcome::Escaped);
        game.choose_all(&["Menu", "Daily"]);
        game.assert_says(&["Easy · Done", "Nothing can be saved here"]);
        assert_eq!(*disk.files.borrow(), before);
    }
}

#[test]
fn a_real_folder_is_made_on_the_first_change_and_holds_just_the_profile() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("config").join("hex-chase");
    let open = || Launch { store: Rc::new(ConfigFolder::at(Some(folder.clone()))), ..launch() };
    let mut game = Game::new(open());
    assert!(!folder.exists());
    game.choose("English");
    Game::new(open()).assert_shows(&["Start game"]);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);

    fs::remove_file(folder.join("profile.json")).unwrap();
    fs::create_dir(folder.join("profile.json")).unwrap();
    Game::new(open()).assert_says(&["profile.json 无法读取"]);
}

#[cfg(unix)]
#[test]
fn a_linked_profile_stays_a_link_and_a_read_only_one_stays_as_it_is() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::rc::Rc;

    let folder = tempfile::tempdir().unwrap();
    let [link, real] = ["profile.json", "real"].map(|name| folder.path().join(name));
    fs::write(&real, VERSION_1).unwrap();
    symlink(&real, &link).unwrap();
    let store = Rc::new(ConfigFolder::at(Some(folder.path().to_owned())));
    let mut game = after(Launch { store, ..launch() }, &["Settings", "Sound"]);
    let saved = fs::read_to_string(&real).unwrap();
    assert!(link.is_symlink() && saved.contains(r#""sound":true"#));

    fs::set_permissions(&real, fs::Permissions::from_mode(0o444)).unwrap();
    game.choose("Sound");
    game.assert_says(&["Nothing can be saved here", "Sound: off"]);
    assert_eq!(fs::read_to_string(&real).unwrap(), saved);
}
