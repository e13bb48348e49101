//! What the window learns from the desktop: the date, other windows' saves, dropped files, and when
//! to draw.

use std::fs;
use std::rc::Rc;

use hex_chase::platform::utc;
use hex_chase::screens::Launch;
use hex_chase::ui::{Event, Point};
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt};

use crate::dropping::drop_on;
use crate::harness::{Window, eventually, run};
use crate::server::{OUTSIDE, Server};
use crate::support::{DAY, Disk, launch};

#[test]
#[ignore = "needs a display: run .ci/window-test"]
fn the_daily_has_the_local_date() {
    // Whichever of the two is on another date than UTC, and not near its midnight.
    let (zone, hours) = if utc() % DAY < 11.0 * 3600.0 { ("WEST12", -12) } else { ("EAST-14", 14) };
    let twin = Launch { utc: utc() + f64::from(hours * 3600), ..launch() };
    let home = Rc::new(tempfile::tempdir().unwrap());
    let mut window = Window::open_with(home, &[("TZ", zone)], &["--lang", "zh"], twin);
    window.click("每日挑战");
    // The sheet counts minutes, so the twin takes the real time, well before a minute's end.
    while !(1.0..40.0).contains(&(utc() % 60.0)) {
        std::thread::sleep(std::time::Duration::from_millis(200));
    }
    window.twin.utc = utc() + f64::from(hours * 3600) - window.twin.now;
    window.twin.send([]);
    window.expect(&[]);
}

#[test]
#[ignore = "needs a display: run .ci/window-test"]
fn what_another_window_has_saved_arrives_with_the_pointer() {
    let (disk, server) = (Disk::default(), Server::connect());
    server.move_to(OUTSIDE);
    let mut window = Window::open(&["--lang", "zh"], disk.launch());
    let profile = r#"{"version":2,"tutorial_played":true}"#;
    let folder = window.home.path().join("hex-chase");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("profile.json"), profile).unwrap();
    disk.put("profile.json", profile);
    server.move_to(Point::new(5.0, 5.0));
    let before = window.twin.frame.scene.clone();
    window.twin.send([Event::Stored]);
    assert!(window.twin.frame.scene != before, "the gold button should lead past the tutorial");
    window.expect(&["开始游戏"]);
}

#[test]
#[ignore = "needs a display: run .ci/window-test"]
fn a_dropped_export_is_imported_and_a_pipe_does_not_hang_the_game() {
    let window = Window::open(&["--lang", "zh"], launch());
    let pipe = window.home.path().join("pipe");
    run("mkfifo", &[pipe.to_str().unwrap()]);
    assert!(drop_on(&window, &format!("file://{}\r\n", pipe.display())));
    assert!(!drop_on(&window, "https://example.org/\r\n"));

    let export = window.home.path().join("my export.json");
    std::fs::write(export, include_str!("../data/export-1.json")).unwrap();
    assert!(drop_on(
        &window,
        &format!("file://{}/my%20export.json\r\n", window.home.path().display())
    ));
    eventually("the import", || window.home.path().join("hex-chase/planes-open.json").exists());
}

#[test]
#[ignore = "needs a display: run .ci/window-test"]
fn a_nickname_that_is_being_typed_is_saved_when_the_window_is_closed() {
    let twin = Launch { game: "planes".parse().unwrap(), ..launch() };
    let mut window = Window::open(&["--game", "planes", "--lang", "zh"], twin);
    window.click("战绩");
    window.click("昵称");
    run("xdotool", &["type", "Ann"]);
    window.twin.type_text("Ann");
    window.expect(&["Ann"]);

    window.close();
    let record = fs::read_to_string(window.home.path().join("hex-chase/planes.json")).unwrap();
    assert!(record.contains(r#""nickname":"Ann""#));
}

#[test]
#[ignore = "needs a display: run .ci/window-test"]
fn a_window_at_rest_draws_nothing_until_it_is_uncovered() {
    let server = Server::connect();
    server.move_to(OUTSIDE);
    let mut window = Window::open(&["--lang", "zh"], launch());
    let x = &server.connection;
    let title =
        x.get_property(false, window.number(), server.atom("_NET_WM_NAME"), AtomEnum::ANY, 0, 99);
    assert_eq!(title.unwrap().reply().unwrap().value, "六边形追击 Hex Chase".as_bytes());
    window.click("English");
    window.expect(&["Start game"]);
    window.expect_rest();
    x.clear_area(true, window.number(), 0, 0, 0, 0).unwrap().check().unwrap();
    window.expect(&["Start game"]);
}
