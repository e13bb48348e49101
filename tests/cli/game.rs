//! The game's flags, as far as they go without a display.

use assert_cmd::Command;
use hex_chase::store::{Profile, Progress, decode};

use crate::{refuses, stdout};

const MAP: &str = "m1sxb5323q88yj396qbihaqjt8cgyz";
const HOPELESS_MAP: &str = "m1zzzzh2zzzz92zzzz922ws34pewhj";

fn game(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hex-chase"));
    command.args(args).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command.env("XDG_CONFIG_HOME", env!("CARGO_TARGET_TMPDIR"));
    command
}

#[test]
fn help_and_version_need_no_display() {
    let help = stdout(&mut game(&["--help"]));
    assert!(
        ["--game", "--seed", "--difficulty", "--map", "--moves", "--lang", "--catalogue"]
            .iter()
            .all(|flag| help.contains(flag))
    );
    assert_eq!(
        stdout(&mut game(&["--version"])).trim(),
        concat!("hex-chase ", env!("CARGO_PKG_VERSION"))
    );
}

#[test]
fn bad_flags_are_refused_with_their_cause() {
    refuses(&mut game(&["--seed", "-5"]), "negative");
    refuses(&mut game(&["--seed", "4294967296"]), "too large");
    refuses(&mut game(&["--seed", "1.5"]), "fraction");
    refuses(&mut game(&["--seed", "abc"]), "only digits");
    refuses(&mut game(&["--seed", ""]), "empty");
    refuses(&mut game(&["--difficulty", "medium"]), "easy, normal or hard");
    refuses(&mut game(&["--lang", "fr"]), "zh and en");
    refuses(&mut game(&["--game", "chess"]), "chase and planes");
    refuses(&mut game(&["--game", "planes", "--seed", "1"]), "not of Planes");
    refuses(&mut game(&["--moves", "z"]), "--seed <N>|--map <CODE>");
    let moves = |keys| game(&["--seed", "482913", "--difficulty", "hard", "--moves", keys]);
    refuses(&mut moves("zq"), "move 2 is not one of w, e, a, d, z and x");
    refuses(&mut moves("w"), "move 1 cannot be made: no link leads there");
    refuses(&mut moves("ddxd"), "move 4 cannot be made: the round is over");
    refuses(&mut moves(&"d".repeat(1001)), "the limit is 1000");
    refuses(&mut game(&["--catalogue", "no-such-file"]), "cannot read no-such-file");
    refuses(&mut game(&["--catalogue", "Cargo.toml"]), "not a Hex Chase catalogue");
}

#[test]
fn a_map_that_cannot_be_played_is_refused_with_its_cause() {
    let cases: [(&[&str], &str); 7] = [
        (&["--map", HOPELESS_MAP], "no sure escape"),
        (&["--map", &MAP[..20]], "--map"),
        (&["--map", ""], "--map"),
        (&["--map", MAP, "--seed", "1"], "cannot be used with"),
        (&["--map", MAP, "--difficulty", "hard"], "cannot be used with"),
        (&["--map", MAP, "--game", "planes"], "not of Planes"),
        (&["--map", MAP, "--moves", "q"], "move 1 is not one of"),
    ];
    for (args, cause) in cases {
        refuses(&mut game(args), cause);
        game(args).assert().code(2);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_it_says_so_in_a_line() {
    let good_flags = ["--seed", "当前 seed：４２", "--difficulty", "困难", "--lang", "EN"];
    assert_eq!(refuses(&mut game(&good_flags), "no display").lines().count(), 1);
    refuses(&mut game(&["--map", MAP]), "no display");

    let empty = tempfile::tempdir().unwrap();
    for (name, dead) in
        [("DISPLAY", "nonsense".into()), ("WAYLAND_DISPLAY", empty.path().join("none"))]
    {
        assert_eq!(refuses(game(&[]).env(name, dead), "cannot open a window").lines().count(), 1);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn an_import_and_an_export_need_no_display_and_replace_no_file() {
    let home = tempfile::tempdir().unwrap();
    let with = |flag: &str, file: &std::path::Path| {
        let mut command = game(&[flag, file.to_str().unwrap()]);
        command.env("XDG_CONFIG_HOME", home.path());
        command
    };
    let (old, new) = ("tests/data/export-1.json".as_ref(), home.path().join("new.json"));
    refuses(&mut with("--import", "Cargo.toml".as_ref()), "cannot import Cargo.toml: ");
    refuses(&mut with("--import", &new), "cannot read");
    refuses(with("--import", old).args(["--seed", "1"]), "cannot be used with");
    with("--import", old).assert().success();

    std::fs::write(&new, "mine").unwrap();
    with("--export", &new).assert().success();
    assert_eq!(std::fs::read_to_string(new).unwrap(), "mine");
    let json = |path: &std::path::Path| {
        serde_json::from_slice::<serde_json::Value>(&std::fs::read(path).unwrap()).unwrap()["files"]
            .clone()
    };
    let (before, after) = (json(old), json(&home.path().join("new-2.json")));
    let profile = |files: &serde_json::Value| {
        decode::<Profile>(files["profile.json"].to_string().as_bytes()).unwrap()
    };
    let progress = |files: &serde_json::Value| {
        decode::<Progress>(files["chase.json"].to_string().as_bytes()).unwrap()
    };
    assert!(profile(&after).dailies == profile(&before).dailies);
    assert!(progress(&after) == progress(&before) && progress(&after).rounds().count() > 0);
    assert_eq!(after["planes-open.json"]["matches"], before["planes-open.json"]["matches"]);
    assert_eq!(after["planes.json"]["matches"].as_array().unwrap().len(), 4);
}

#[cfg(target_os = "linux")]
#[test]
fn an_import_takes_a_pack_and_then_its_results() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("given.txt");
    let import = |text: &str| {
        std::fs::write(&file, text).unwrap();
        let mut command = game(&["--import", file.to_str().unwrap()]);
        command.env("XDG_CONFIG_HOME", home.path());
        command
    };
    let (link, result) = include_str!("../data/class-codes.txt").split_once('\n').unwrap();
    refuses(&mut import(result), "none of your packs: 1, such as that of 小明");
    refuses(&mut import(&link[..90]), "cut short");
    import(link).assert().success();
    let filed = import(result).assert().success();
    assert!(String::from_utf8_lossy(&filed.get_output().stderr).contains("New pupils: 1"));
    let stored = std::fs::read_to_string(home.path().join("hex-chase/results.json")).unwrap();
    assert!(stored.contains("小明"));
}

#[cfg(target_os = "linux")]
#[test]
fn an_import_names_all_that_came_and_the_damaged_file_that_it_saves_beside() {
    let home = tempfile::tempdir().unwrap();
    let profile = home.path().join("hex-chase/profile.json");
    std::fs::create_dir(profile.parent().unwrap()).unwrap();
    std::fs::write(&profile, "{").unwrap();
    let mut command = game(&["--import", "tests/data/export-2.json"]);
    let output = command.env("XDG_CONFIG_HOME", home.path()).assert().success();
    let said = String::from_utf8_lossy(&output.get_output().stderr);
    for words in ["profile.json is damaged", "New stars: 2", "New maps: 2", "difficulty"] {
        assert!(said.contains(words), "{words:?} is not in: {said}");
    }
    assert_eq!(std::fs::read_to_string(profile).unwrap(), "{");
}

#[test]
fn a_pack_that_cannot_be_played_is_refused_with_its_line() {
    let with_pack = |pack: String, cause| refuses(game(&["--pack", "-"]).write_stdin(pack), cause);
    with_pack(format!("Week 3\n{MAP}\n{HOPELESS_MAP}"), "line 3: the map has no sure escape");
    with_pack(format!("{MAP}\n{}", &MAP[..29]), "line 2: the map code is cut short");
    with_pack(MAP.to_owned(), "no display");
    refuses(&mut game(&["--pack", "no-such-file"]), "cannot read no-such-file");
    refuses(&mut game(&["--pack", "a", "--seed", "1"]), "cannot be used with");
    refuses(&mut game(&["--pack", "a", "--game", "planes"]), "not of Planes");
}
