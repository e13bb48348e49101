//! Both programs as built for Windows, under Wine. `WINDOWS_PROGRAMS` names their folder.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::rc::Rc;
use std::thread::sleep;
use std::{env, fs};

use hex_chase::chase::{Difficulty, Outcome, generate, moves};
use hex_chase::screens::Launch;

use crate::dropping::drop_on;
use crate::harness::{PAUSE, Window, eventually, run};
use crate::server::{OUTSIDE, Server};
use crate::support::Disk;

fn program(name: &str) -> String {
    let folder = env::var("WINDOWS_PROGRAMS").expect("WINDOWS_PROGRAMS is not set");
    format!("{folder}/{name}.exe")
}

/// The folder where the game saves, with nothing in it.
fn fresh_saves() -> PathBuf {
    let prefix = env::var("WINEPREFIX").expect("WINEPREFIX is not set");
    let user = String::from_utf8(run("whoami", &[])).unwrap();
    let saves =
        Path::new(&prefix).join(format!("drive_c/users/{}/AppData/Roaming/hex-chase", user.trim()));
    if saves.exists() {
        fs::remove_dir_all(&saves).unwrap();
    }
    saves
}

fn open(args: &[&str], twin: Launch) -> Window {
    let mut game = Command::new("wine");
    game.arg(program("hex-chase")).args(["--lang", "en"]).args(args);
    let twin = Launch { language: "en".parse().ok(), ..twin };
    Window::of_command(game, Rc::new(tempfile::tempdir().unwrap()), twin)
}

#[test]
#[ignore = "needs Wine: run .ci/wine-test"]
fn a_round_is_won_by_clicks_and_its_stars_outlive_a_restart() {
    let (disk, saves) = (Disk::default(), fresh_saves());
    let mut window = open(&[], disk.launch());
    window.click("More");
    window.click("Trail");
    window.click("Continue");
    window.finish(Outcome::Escaped);
    window.expect(&["You escaped!"]);
    assert_eq!(window.twin.stars(), 3);
    window.close();
    assert!(saves.join("profile.json").exists());

    let mut window = open(&[], disk.launch());
    window.click("More");
    window.click("Trail");
    window.expect(&["★ 3/288"]);
    window.close();
}

#[test]
#[ignore = "needs Wine: run .ci/wine-test"]
fn keys_move_the_window_rests_and_a_held_undo_stops_when_the_pointer_leaves() {
    fresh_saves();
    let play = moves::replay(generate(482_913, Difficulty::Hard), "").ok();
    let twin = Launch { play, difficulty: Some(Difficulty::Hard), ..Disk::default().launch() };
    let mut window = open(&["--seed", "482913", "--difficulty", "hard"], twin);
    window.keys("zed");
    window.expect(&["Hard · Moves 3 · Par 8"]);
    window.expect_rest();

    let (server, undo) = (Server::connect(), window.twin.find("Undo"));
    sleep(PAUSE);
    server.press_at(window.on_screen(undo));
    sleep(PAUSE / 8);
    server.move_to(OUTSIDE);
    server.release();
    sleep(2 * PAUSE);
    window.keys("l");
    assert_eq!(window.twin.moves(), 3);
    window.expect(&["你的回合"]);
    window.close();
}

#[test]
#[ignore = "needs Wine: run .ci/wine-test"]
fn a_dropped_export_is_imported_and_a_folder_does_no_harm() {
    let saves = fresh_saves();
    let mut window = open(&[], Disk::default().launch());
    let export = window.home.path().join("export.json");
    fs::write(&export, include_str!("../data/export-1.json")).unwrap();
    for path in [window.home.path(), &export] {
        assert!(drop_on(&window, &format!("file://{}\r\n", path.display())));
    }
    eventually("the import", || saves.join("planes-open.json").exists());
    window.close();
}

#[test]
#[ignore = "needs Wine: run .ci/wine-test"]
fn tools_prints_the_same_rounds_as_on_linux() {
    let windows_tools = program("tools");
    for command in [
        "export --seeds 0..100 --difficulty easy",
        "export --seeds 0..100 --difficulty normal",
        "export --seeds 4294967200..4294967295 --difficulty hard",
        "export --deep --count 20",
        "export --trail",
    ] {
        let args = Vec::from_iter(command.split(' '));
        let on_linux = run(env!("CARGO_BIN_EXE_tools"), &args);
        let on_windows = run("wine", &[&[&*windows_tools], &args[..]].concat());
        assert!(on_linux.len() > 1000 && on_linux == on_windows, "{command}");
    }
}
