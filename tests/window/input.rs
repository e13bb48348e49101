//! Input means what the player did: outside the window, in a stall, and on any keyboard.

use std::thread::sleep;
use std::time::Duration;

use hex_chase::chase::{Difficulty, Outcome, generate, moves};
use hex_chase::platform::SystemFonts;
use hex_chase::screens::Launch;
use hex_chase::ui::{Event, Key, font};
use x11rb::protocol::xproto::{ConnectionExt, InputFocus};

use crate::harness::{PAUSE, Window, run};
use crate::server::{OUTSIDE, Server};
use crate::support::{launch, way_to};

// The codes of keys, by what a US keyboard has there.
const W: u8 = 25;
const E: u8 = 26;
const R: u8 = 27;
const Q: u8 = 24;
const D: u8 = 40;
const Z: u8 = 52;
const V: u8 = 55;
const ESCAPE: u8 = 9;
const ENTER: u8 = 36;
const CTRL: u8 = 37;
const CAPS_LOCK: u8 = 66;
const NUM_LOCK: u8 = 77;
const PAD_1: u8 = 87;
const PAD_6: u8 = 85;
const PAD_9: u8 = 81;

const RUSSIAN: &str = "фисвуапршолдьтщзйкыегмцчня";

fn after(keys: &str) -> Window {
    let play = moves::replay(generate(482_913, Difficulty::Hard), keys).ok();
    let flags = ["--seed", "482913", "--difficulty", "hard", "--lang", "en", "--moves", keys];
    let (language, difficulty) = ("en".parse().ok(), Some(Difficulty::Hard));
    Window::open(&flags, Launch { play, language, difficulty, ..launch() })
}

fn moves_made(count: u32) -> String {
    format!("Hard · Moves {count} · Par 8")
}

/// Changes the language. Once that shows, all earlier input has been handled.
#[track_caller]
fn expect_still(window: &mut Window, moves: usize) {
    window.keys("l");
    assert_eq!(window.twin.moves(), moves);
    window.expect(&["你的回合"]);
}

#[test]
#[ignore = "needs a display: run .ci/window-test"]
fn a_held_undo_stops_when_the_pointer_or_the_focus_leaves() {
    let (mut window, server) = (after("zed"), Server::connect());
    let undo = window.twin.find("Undo");
    sleep(PAUSE);
    server.press_at(undo);
    server.move_to(OUTSIDE);
    server.release();
    server.move_to(undo);
    sleep(PAUSE);

    server.press_at(undo);
    for focus in [x11rb::NONE, window.id.parse().unwrap()] {
        let request = server.connection.set_input_focus(InputFocus::NONE, focus, 0_u32);
        request.unwrap().check().unwrap();
    }
    sleep(PAUSE);
    server.release();
    expect_still(&mut window, 3);
}

#[test]
#[ignore = "needs a display: run .ci/window-test"]
fn a_long_press_makes_no_move_and_a_stall_makes_no_tap_long() {
    let (mut window, server) = (after(""), Server::connect());
    let id = window.process.id() as libc::pid_t;
    // SAFETY: the process is this test's own child, and has not been waited for.
    let signal = |signal| assert_eq!(unsafe { libc::kill(id, signal) }, 0);
    let way = way_to(window.twin.play(), Outcome::Escaped).unwrap();
    let [first, second] = [0, 1].map(|step| window.twin.tile(way[step]).centre());

    server.press_at(first);
    sleep(Duration::from_millis(150));
    signal(libc::SIGSTOP);
    server.release();
    sleep(PAUSE);
    signal(libc::SIGCONT);
    window.twin.click_cell(way[0]);
    window.expect(&[&moves_made(1)]);

    server.press_at(second);
    sleep(2 * PAUSE);
    server.release();
    expect_still(&mut window, 1);
}

#[test]
#[ignore = "needs a display: run .ci/window-test"]
fn a_press_that_leaves_the_window_and_comes_back_is_no_click() {
    let (mut window, server) = (after("zed"), Server::connect());
    let undo = window.twin.find("Undo");
    sleep(PAUSE);
    // The second time, the game hears of the leaving and the return in one frame.
    for time_outside in [Duration::from_millis(150), Duration::ZERO] {
        server.press_at(undo);
        sleep(Duration::from_millis(150));
        server.move_to(OUTSIDE);
        sleep(time_outside);
        server.move_to(undo);
        sleep(PAUSE);
        server.release();
    }
    expect_still(&mut window, 3);
}

/// Puts the US layout back, as all the tests share the keyboard.
struct Layouts;

impl Layouts {
    fn set(&self, layouts: &str) {
        run("setxkbmap", &["-option", "", "-option", "grp:caps_toggle", layouts]);
    }
}

impl Drop for Layouts {
    fn drop(&mut self) {
        run("setxkbmap", &["-option", "", "us"]);
    }
}

fn name_keys(window: &mut Window, names: &str) {
    window.twin.host.key_caps = Vec::from_iter(names.chars()).try_into().ok();
    window.twin.settle();
    // The game hears of a layout apart from the keys, so they must not come in the same instant.
    sleep(PAUSE);
}

#[test]
#[ignore = "needs a display: run .ci/window-test"]
fn moves_go_by_place_and_shortcuts_by_letter_in_french_and_russian() {
    font::install(SystemFonts::default());
    let (mut window, server, layouts) = (after(""), Server::connect(), Layouts);
    server.move_to(OUTSIDE);
    layouts.set("ru");
    name_keys(&mut window, RUSSIAN);
    [Z, R, Z, E, D].iter().for_each(|&key| server.chord(&[key]));
    server.chord(&[CTRL, Z]);
    window.twin.keys("zrzed");
    window.twin.press(Key::Undo);
    window.expect(&[&moves_made(2), "Я"]);

    // The names follow the layout before any letter is typed.
    layouts.set("ru,fr");
    server.chord(&[CAPS_LOCK]);
    name_keys(&mut window, "qbcdefghijkl,noparstuvzxyw");
    window.expect(&["W"]);
    server.chord(&[CTRL, W]);
    window.twin.press(Key::Undo);
    window.expect(&[&moves_made(1)]);
    [E, Z].iter().for_each(|&key| server.chord(&[key]));
    window.twin.keys("ez");
    window.expect(&[&moves_made(3)]);

    server.chord(&[CAPS_LOCK]);
    name_keys(&mut window, RUSSIAN);
    let mut clipboard = arboard::Clipboard::new().unwrap();
    clipboard.set_text("77").unwrap();
    server.chord(&[ESCAPE]);
    window.twin.press(Key::Escape);
    // With Ctrl, X11 gives the letter of the player's Latin layout, and the French A lies at Q.
    [V, V, Q, V].iter().for_each(|&key| server.chord(&[CTRL, key]));
    window.twin.send([Event::Text("77".into())]);
    server.chord(&[ENTER]);
    window.twin.press(Key::Enter);
    window.expect(&["Seed: 77"]);
}

#[test]
#[ignore = "needs a display: run .ci/window-test"]
fn the_number_pad_moves_with_num_lock_on_or_off() {
    let (mut window, server) = (after(""), Server::connect());
    server.move_to(OUTSIDE);
    [PAD_1, NUM_LOCK, PAD_9, PAD_6, NUM_LOCK].iter().for_each(|&key| server.chord(&[key]));
    window.twin.keys("zed");
    window.expect(&[&moves_made(3)]);
}
