//! What the window learns from the desktop: the date, other windows' saves and dropped files.

use std::fs;
use std::rc::Rc;

use hex_chase::platform::utc;
use hex_chase::screens::Launch;
use hex_chase::ui::{Event, Point};
use x11rb::connection::Connection;
use x11rb::protocol::Event as XEvent;
use x11rb::protocol::xproto::{
    ClientMessageEvent, ConnectionExt, EventMask, PropMode, SELECTION_NOTIFY_EVENT,
    SelectionNotifyEvent, WindowClass,
};
use x11rb::wrapper::ConnectionExt as _;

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
    window.click("每日 0/4");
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
    assert!(window.twin.frame.scene != before, "the tutorial's button should lose its gold");
    window.expect(&["开始游戏"]);
}

/// Drops a list of addresses as a file manager does. Returns whether the window took it.
fn drop_on(window: &Window, list: &str) -> bool {
    let Server { connection: x, root } = Server::connect();
    let atom = |name: &str| x.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
    let (source, target) = (x.generate_id().unwrap(), window.id.parse().unwrap());
    let class = WindowClass::INPUT_ONLY;
    x.create_window(0, source, root, 0, 0, 1, 1, 0, class, 0, &Default::default()).unwrap();
    x.set_selection_owner(source, atom("XdndSelection"), 0_u32).unwrap();
    let enter = [source, 5 << 24, atom("text/uri-list"), 0, 0];
    let plain = [source, 0, 0, 0, 0];
    for (name, data) in [("XdndEnter", enter), ("XdndPosition", plain), ("XdndDrop", plain)] {
        let message = ClientMessageEvent::new(32, target, atom(name), data);
        x.send_event(false, target, EventMask::NO_EVENT, message).unwrap();
    }
    let mut is_taken = None;
    eventually("the end of the drop", || {
        x.flush().unwrap();
        match x.poll_for_event().unwrap() {
            Some(XEvent::SelectionRequest(asked)) => {
                let (property, kind) = (asked.property, asked.target);
                x.change_property8(PropMode::REPLACE, target, property, kind, list.as_bytes())
                    .unwrap();
                let answer = SelectionNotifyEvent {
                    response_type: SELECTION_NOTIFY_EVENT,
                    requestor: target,
                    selection: asked.selection,
                    target: kind,
                    property,
                    ..Default::default()
                };
                x.send_event(false, target, EventMask::NO_EVENT, answer).unwrap();
            }
            Some(XEvent::ClientMessage(message)) if message.type_ == atom("XdndFinished") => {
                is_taken = Some(message.data.as_data32()[1] == 1);
            }
            _ => {}
        }
        is_taken.is_some()
    });
    is_taken.unwrap()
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

    let Server { connection: x, .. } = Server::connect();
    let atom = |name: &str| x.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
    let (id, close) = (window.id.parse().unwrap(), [atom("WM_DELETE_WINDOW"), 0, 0, 0, 0]);
    let message = ClientMessageEvent::new(32, id, atom("WM_PROTOCOLS"), close);
    x.send_event(false, id, EventMask::NO_EVENT, message).unwrap().check().unwrap();
    eventually("the end of the game", || window.process.try_wait().unwrap().is_some());
    let record = fs::read_to_string(window.home.path().join("hex-chase/planes.json")).unwrap();
    assert!(record.contains(r#""nickname":"Ann""#));
}
