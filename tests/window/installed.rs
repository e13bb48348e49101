//! The game as `cargo install --features sound` makes it. `INSTALLED_GAME` names that program.

use std::collections::HashSet;
use std::process::Command;
use std::rc::Rc;
use std::{env, fs};

use hex_chase::chase::{Difficulty, Outcome};
use hex_chase::screens::Launch;
use tempfile::TempDir;

use crate::harness::{Window, eventually};
use crate::support::{launch, round};

fn open_in(home: TempDir) -> Window {
    let mut game = Command::new(env::var_os("INSTALLED_GAME").expect("INSTALLED_GAME is not set"));
    game.args(["--seed", "482913", "--difficulty", "hard", "--lang", "zh"]);
    let twin = Launch { play: round(482_913, Difficulty::Hard), ..launch() };
    Window::of_command(game, Rc::new(home), twin)
}

#[test]
#[ignore = "needs an installed game: run .ci/install-test"]
fn it_plays_with_no_sound_device() {
    let mut window = open_in(tempfile::tempdir().unwrap());
    window.finish(Outcome::Escaped);
    window.expect(&["成功逃脱！"]);
}

#[test]
#[ignore = "needs an installed game: run .ci/install-test"]
fn a_move_reaches_the_sound_device() {
    let home = tempfile::tempdir().unwrap();
    let (tape, done) = (home.path().join("tape"), home.path().join("done"));
    // This device takes samples as fast as they come, so only some that are not silence are kept.
    let (tape_name, done_name) = (tape.display(), done.display());
    let recorder =
        format!("|tr -d '\\\\000' | (head -c 999 >{tape_name}; touch {done_name}; cat >/dev/null)");
    let device =
        format!(r#"pcm.default {{ type file slave.pcm {{ type null }} file "{recorder}" }}"#);
    fs::write(home.path().join("alsa.conf"), device).unwrap();

    let mut window = open_in(home);
    assert!(!tape.exists(), "the device is open before there is a cue");
    window.keys("z");
    eventually("a sound", || done.exists());
    let values: HashSet<u8> = fs::read(tape).unwrap().into_iter().collect();
    assert!(values.len() > 50, "no wave, but only {values:?}");
}
