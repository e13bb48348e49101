//! `generate`: what it writes, and that no failure costs the old file.

use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

use hex_chase::chase::{Catalogue, Difficulty, Outcome};
use hex_chase::screens::Launch;
use serde_json::Value;
use tempfile::{TempDir, tempdir};

use crate::catalogue::path_in;
use crate::support::{Game, launch};
use crate::{refuses, stdout, tools};

const SMALL: [&str; 4] = ["--seeds", "10..700", "--per-difficulty", "5"];
/// A search that would take days.
const ENDLESS: [&str; 2] = ["--seeds", "0..4294967296"];

fn old_file() -> (TempDir, String) {
    let folder = tempdir().unwrap();
    let path = path_in(&folder);
    fs::write(&path, "old").unwrap();
    (folder, path)
}

fn assert_untouched(folder: &TempDir) {
    assert_eq!(fs::read_to_string(path_in(folder)).unwrap(), "old");
    assert_eq!(fs::read_dir(folder).unwrap().count(), 1);
}

#[test]
fn a_small_catalogue_is_generated_checked_and_played_from() {
    let (folder, path) = &old_file();
    let generate = |threads| {
        assert_eq!(
            stdout(tools(&["generate", "--out", path, "--threads", threads]).args(SMALL)),
            ""
        );
        fs::read(path).unwrap()
    };
    let bytes = generate("1");
    assert_eq!(bytes, generate("3"));
    // A change to the choice changes this too. The committed catalogue must then be made again.
    assert_eq!(crc32fast::hash(&bytes), 1_379_682_154);
    assert_eq!(fs::read_dir(folder).unwrap().count(), 1);
    assert!(stdout(&mut tools(&["verify", path])).contains("all 15 rounds are sound"));

    let stats = stdout(&mut tools(&["stats", path]));
    let counts = stats
        .lines()
        .filter(|line| line.ends_with('#'))
        .map(|line| line.split_whitespace().nth(1).unwrap());
    assert!(stats.contains("normal: 5 rounds"));
    assert_eq!(counts.map(|count| count.parse::<u32>().unwrap()).sum::<u32>(), 15 * 5);

    let exported = stdout(&mut tools(&["export", path]));
    let live = stdout(&mut tools(&["export", "--seeds", SMALL[1], "--difficulty", "hard"]));
    let hard: Vec<_> = exported.lines().skip(10).collect();
    assert!(hard.len() == 5 && hard.iter().all(|line| live.contains(line)));

    let mut game = Game::new(Launch {
        seeds: Some(Catalogue::read(path.as_ref()).unwrap().seeds()),
        ..launch()
    });
    game.click("困难");
    game.click("开始游戏");
    let mut played = BTreeSet::new();
    for _ in 0..5 {
        played.insert(u64::from(game.seed()));
        game.finish(Outcome::Escaped);
        game.click("重新开始");
    }
    let seed = |line: &&str| serde_json::from_str::<Value>(line).unwrap()["seed"].as_u64().unwrap();
    assert_eq!(played, hard.iter().map(seed).collect());
    game.assert_shows(&["成功次数：5"]);
}

#[test]
fn too_few_seeds_and_bad_numbers_are_refused_and_leave_the_old_file() {
    let (folder, path) = &old_file();
    for (args, cause) in [
        (&["--seeds", "0..3"][..], "too few seeds: 3 for buckets of 1000"),
        (
            &["--seeds", "0..90", "--per-difficulty", "30"],
            "too few seeds for the hard bucket: it needs 20",
        ),
        (&["--seeds", "9..3"], "reversed"),
        (&["--seeds", "0..99999999999999999999"], "too large"),
        (&["--per-difficulty", "0"], "--per-difficulty"),
        (&["--per-difficulty", "100001"], "--per-difficulty"),
        (&["--threads", "0"], "--threads"),
    ] {
        refuses(tools(&["generate", "--out", path]).args(args), cause);
    }
    assert_untouched(folder);
}

#[test]
fn an_unwritable_path_is_refused_before_the_search() {
    let (folder, path) = &old_file();
    let mut permissions = fs::metadata(path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(path, permissions).unwrap();
    let root = folder.path().to_str().unwrap();
    for (out, cause) in [
        (path.clone(), "read-only"),
        (format!("{path}/inside"), "cannot write"),
        (format!("{root}/missing/rounds.bin"), "cannot write"),
        (format!("{root}/missing/"), "names a folder"),
        (format!("{path}/."), "names a folder"),
        (root.to_owned(), "not a regular file"),
    ] {
        refuses(tools(&["generate", "--out", &out]).args(ENDLESS), cause);
    }
    assert_untouched(folder);
}

#[test]
fn a_killed_search_leaves_the_old_file() {
    let (folder, path) = &old_file();
    let mut command = Command::new(env!("CARGO_BIN_EXE_tools"));
    let mut search = command.args(["generate", "--out", path]).args(ENDLESS).spawn().unwrap();
    std::thread::sleep(std::time::Duration::from_secs(1));
    assert!(search.try_wait().unwrap().is_none());
    search.kill().unwrap();
    search.wait().unwrap();
    assert_untouched(folder);
}

/// A limit on the size of files stands in for a full disk: the write fails part of the way through.
#[cfg(unix)]
#[test]
fn a_write_that_runs_out_of_room_leaves_the_old_file() {
    let (folder, path) = &old_file();
    let mut limited = assert_cmd::Command::new("sh");
    limited.args([
        "-c",
        "trap '' XFSZ; ulimit -f 1; exec \"$@\"",
        "sh",
        env!("CARGO_BIN_EXE_tools"),
    ]);
    limited.args(["generate", "--out", path, "--seeds", "0..2000", "--per-difficulty", "13"]);
    refuses(&mut limited, "cannot write");
    assert_untouched(folder);
}

#[cfg(unix)]
#[test]
fn it_writes_a_new_file_behind_a_link_and_never_into_the_old_one() {
    let (folder, path) = &old_file();
    let (second_name, link) = (folder.path().join("same-file"), folder.path().join("link"));
    fs::hard_link(path, &second_name).unwrap();
    std::os::unix::fs::symlink(path, &link).unwrap();
    stdout(tools(&["generate", "--out"]).arg(&link).args(SMALL));
    assert_eq!(Catalogue::read(path.as_ref()).unwrap().entries(Difficulty::Hard).len(), 5);
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(second_name).unwrap(), "old");

    fs::remove_file(path).unwrap();
    refuses(tools(&["generate", "--out"]).arg(&link).args(ENDLESS), "leads to no file");
}
