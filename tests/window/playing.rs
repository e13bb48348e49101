//! Whole games, by clicks and keys.

use std::rc::Rc;
use std::thread::sleep;

use hex_chase::chase::{Difficulty, Outcome, generate, moves};
use hex_chase::screens::{self, Launch};
use hex_chase::ui::{Event, Key, Point};

use crate::harness::{PAUSE, Window, eventually, run};
use crate::server::{OUTSIDE, Server};
use crate::support::{Disk, WIN, launch, round, seed_where, way_to};

#[test]
#[ignore = "needs a display: run .ci/window-test"]
fn a_typed_seed_is_lost_retried_and_won_in_a_real_window() {
    let seed = seed_where(Difficulty::Normal, |play| play.outcome() == Some(Outcome::Trapped));
    let mut window = Window::open(&["--lang", "zh"], launch());
    window.click("普通");
    run("xdotool", &["type", &format!("{seed}9")]);
    run("xdotool", &["key", "BackSpace"]);
    window.twin.type_text(&seed.to_string());
    window.click("开始游戏");
    window.expect(&["你的回合", "成功次数：0", &format!("当前 seed：{seed}")]);

    window.finish(Outcome::Caught);
    window.expect(&["你被抓住了", "成功次数：0"]);
    window.click("重试");
    window.expect(&["你的回合"]);

    window.resize(390.0, 700.0);
    window.expect(&["你的回合"]);
    window.finish(Outcome::Trapped);
    window.expect(&["你已无路可走", "已被包围"]);
    window.click("重试");

    window.finish(Outcome::Escaped);
    window.expect(&["成功逃脱！", "成功次数：1"]);
    window.press("Escape", Key::Escape);
    window.click("English");
    window.expect(&["Start game", "Wins: 1"]);
}

#[test]
#[ignore = "needs a display: run .ci/window-test"]
fn the_flags_open_a_round_and_a_catalogue_file_deals_the_next() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("one.bin");
    let path = path.to_str().unwrap();
    run(
        env!("CARGO_BIN_EXE_tools"),
        &["generate", "--out", path, "--seeds", "0..400", "--per-difficulty", "1"],
    );

    let catalogue = hex_chase::chase::Catalogue::read(path.as_ref()).unwrap();
    let next_seed = format!("Seed: {}", catalogue.entries(Difficulty::Hard)[0].seed);
    let round = generate(42, Difficulty::Hard);
    let way = round.solution().into_iter().map(|at| at.thief);
    let first_move = moves::keys(round.puzzle(), way.take(1));
    let twin = Launch {
        seeds: Some(catalogue.seeds()),
        language: "en".parse().ok(),
        difficulty: Some(Difficulty::Hard),
        play: moves::replay(round, &first_move).ok(),
        ..launch()
    };
    let flags = ["--seed", "42", "--difficulty", "hard", "--lang", "en"];
    let flags = [&flags[..], &["--moves", &first_move, "--catalogue", path]].concat();
    let mut window = Window::open(&flags, twin);
    window.expect(&["Seed: 42", "Your turn"]);
    window.finish(Outcome::Escaped);
    window.expect(&["You escaped!"]);
    window.click("Next round");
    window.expect(&[&next_seed, "Wins: 1"]);
}

#[test]
#[ignore = "needs a display: run .ci/window-test"]
fn a_pasted_seed_is_won_by_keys_alone_and_a_pasted_link_opens() {
    let label = "当前 seed：４８２９１３";
    let mut clipboard = arboard::Clipboard::new().unwrap();
    clipboard.set_text(label).unwrap();

    let mut window = Window::open(&["--lang", "zh"], launch());
    window.press("Tab", Key::Tab);
    window.press("Down", Key::Down);
    run("xdotool", &["key", "ctrl+v"]);
    window.twin.type_text(label);
    window.press("Return", Key::Enter);
    window.expect(&["当前 seed：482913"]);

    for cell in way_to(window.twin.play(), Outcome::Escaped).unwrap() {
        let play = window.twin.play();
        let key = play.round().puzzle().map().direction(play.position().thief, cell).unwrap().key();
        window.press(&key.to_string(), Key::Letter(key));
    }
    window.expect(&["成功逃脱！"]);
    window.press("r", Key::Letter('r'));
    window.expect(&["你的回合", "成功次数：1"]);

    let link = "https://example.org/chase/?seed=482913&difficulty=hard&lang=en&moves=ddx";
    clipboard.set_text(link).unwrap();
    window.press("Escape", Key::Escape);
    run("xdotool", &["key", "ctrl+v"]);
    window.twin.type_text(link);
    window.press("Return", Key::Enter);
    window.expect(&["You were caught", "Hard · Moves 3 · Par 8"]);
}

#[test]
#[ignore = "needs a display: run .ci/window-test"]
fn undo_is_held_a_win_is_shared_and_the_language_outlasts_the_window() {
    let disk = Disk::default();
    let twin = Launch { play: round(482_913, Difficulty::Hard), ..disk.launch() };
    let mut window =
        Window::open(&["--seed", "482913", "--difficulty", "hard", "--lang", "zh"], twin);
    window.keys("ldrzedd");
    window.press("ctrl+z", Key::Undo);
    window.expect(&["Hard · Moves 3 · Par 8"]);
    run("xdotool", &["keydown", "BackSpace"]);
    (0..3).for_each(|_| window.twin.press(Key::Backspace));
    window.expect(&["Hard · Moves 0 · Par 8"]);
    sleep(PAUSE);
    run("xdotool", &["keyup", "BackSpace"]);

    window.keys(WIN);
    window.expect(&["You escaped!", "No hint"]);
    window.keys("c");
    let mut clipboard = arboard::Clipboard::new().unwrap();
    eventually("the shared text", || {
        clipboard.get_text().ok().as_ref() == window.twin.copied.first()
    });

    let home = window.home.clone();
    drop(window);
    Window::open_in(home, &[], disk.launch()).expect(&["Start game"]);
}

#[test]
#[ignore = "needs a display: run .ci/window-test"]
fn a_map_opens_by_its_flag_and_its_rules_scroll_by_the_wheel_and_the_page_keys() {
    let code = "m1sxb5323q88yj396qbihaqjt8cgyz";
    let play = moves::replay(screens::mapped(code).unwrap(), "ed").ok();
    let twin = Launch { play, language: "en".parse().ok(), ..launch() };
    let mut window = Window::open(&["--map", code, "--moves", "ed", "--lang", "en"], twin);
    window.expect(&["Your turn", "Hard · Moves 2 · Par 10"]);

    window.resize(360.0, 440.0);
    window.keys("k");
    let at_top = window.twin.frame.scene.clone();
    window.click_at(Point::new(180.0, 200.0), "1");
    run("xdotool", &["click", "5"]);
    window.twin.send([Event::Wheel(60.0)]);
    assert_ne!(window.twin.frame.scene, at_top);
    window.expect(&["Rules and keys"]);
    for (name, key) in [("Next", Key::PageDown), ("Prior", Key::PageUp)] {
        let before = window.twin.frame.scene.clone();
        window.press(name, key);
        assert_ne!(window.twin.frame.scene, before);
        window.expect(&["Rules and keys"]);
    }
}

#[test]
#[ignore = "needs a display: run .ci/window-test"]
fn a_plane_is_dragged_in_a_real_window_and_is_there_after_a_restart() {
    let (args, disk) = (["--game", "planes", "--lang", "zh"], Disk::default());
    let (game, language) = (screens::Game::Planes, "zh".parse().ok());
    let twin = || Launch { game, language, ..disk.launch() };
    let mut window = Window::open(&args, twin());
    window.click("开始对局");
    let [from, to] = ["机库", "E5"].map(|name| window.twin.target(name).centre());
    for (at, button) in [(from, "mousedown"), (to, "mouseup")] {
        let [x, y] = [at.x, at.y].map(|value| value.round().to_string());
        run("xdotool", &["mousemove", "--window", &window.id, &x, &y, button, "1"]);
    }
    window.twin.send([Event::PointerDown(from), Event::PointerMoved(to), Event::PointerUp(to)]);
    window.expect(&["入门 · 已放 1/3"]);

    // Carried out of the window and let go there, it is neither removed nor left on the pointer.
    let server = Server::connect();
    server.press_at(to);
    server.move_to(to + Point::new(40.0, 0.0));
    server.move_to(OUTSIDE);
    server.release();
    server.move_to(window.twin.target("C3").centre());
    window.keys("l");
    window.expect(&["Beginner · Placed 1/3"]);

    let home = Rc::clone(&window.home);
    drop(window);
    Window::open_in(home, &args, twin()).expect(&["入门 · 已放 1/3"]);
}

#[test]
#[ignore = "needs a display: run .ci/window-test"]
fn a_pack_is_played_from_its_file_and_its_round_is_edited() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("pack.txt");
    std::fs::write(&path, "Week 3\n1. The moat m1sxb5323q88yj396qbihaqjt8cgyz\n2. ?seed=7")
        .unwrap();
    let twin = Launch {
        pack: hex_chase::pack::Pack::read(&path).unwrap(),
        language: "en".parse().ok(),
        ..launch()
    };
    let mut window = Window::open(&["--pack", path.to_str().unwrap(), "--lang", "en"], twin);
    window.expect(&["Week 3", "1. The moat"]);
    window.click("Play round 1");
    window.finish(Outcome::Escaped);
    window.press("Escape", Key::Escape);
    ["Back", "Back", "More", "Editor", "From the last round"]
        .into_iter()
        .for_each(|name| window.click(name));
    window.expect(&["Sure escape · Par 10"]);
    window.click_at(window.twin.target("Row 7, space 1").centre(), "1");
    window.expect(&["Not playable yet"]);
    window.press("ctrl+z", Key::Undo);
    window.expect(&["Sure escape · Par 10"]);
    window.press("ctrl+y", Key::Redo);
    window.expect(&["Not playable yet"]);
}
