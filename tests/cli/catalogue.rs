//! `generate`, `verify` and `stats`, the committed catalogue, and damaged ones.

use std::collections::BTreeSet;
use std::fs;

use hex_chase::chase::{Catalogue, Difficulty, Entry, Outcome};
use hex_chase::ui::Launch;
use serde_json::Value;
use tempfile::{TempDir, tempdir};

use crate::support::{Game, launch};
use crate::{refuses, stdout, tools};

const HEADER: usize = 20;

fn path_in(folder: &TempDir) -> String {
    folder.path().join("rounds.bin").to_str().unwrap().to_owned()
}

/// The first three rounds of each committed bucket, after `spoil` has had the easy ones.
fn small_file(spoil: impl Fn(&mut [Entry])) -> Vec<u8> {
    let full = Catalogue::embedded().unwrap();
    let mut buckets = Difficulty::ALL.map(|difficulty| full.entries(difficulty)[..3].to_vec());
    spoil(&mut buckets[0]);
    Catalogue::new(buckets).unwrap().encode()
}

/// A file whose payload is edited, with the length and checksum made good.
fn resealed(edit: impl Fn(&mut Vec<u8>)) -> Vec<u8> {
    let file = small_file(|_| {});
    let mut payload = file[HEADER..].to_vec();
    edit(&mut payload);
    let (length, checksum) = (payload.len() as u32, crc32fast::hash(&payload));
    [&file[..12], &length.to_le_bytes(), &checksum.to_le_bytes(), &payload].concat()
}

#[test]
fn the_committed_catalogue_is_embedded_full_and_sound() {
    let catalogue = Catalogue::embedded().expect("assets/catalogue.bin is missing or damaged");
    assert!(catalogue.encode() == fs::read("assets/catalogue.bin").unwrap());
    assert!(Difficulty::ALL.iter().all(|&difficulty| catalogue.entries(difficulty).len() >= 500));
    let elsewhere = tempdir().unwrap();
    assert!(stdout(tools(&["verify"]).current_dir(&elsewhere)).contains("rounds are sound"));
}

#[test]
fn a_small_catalogue_is_generated_checked_and_played_from() {
    let folder = tempdir().unwrap();
    let path = &path_in(&folder);
    let generate = |threads| {
        let args = [
            "generate",
            "--out",
            path,
            "--seeds",
            "10..40",
            "--per-difficulty",
            "5",
            "--threads",
            threads,
        ];
        assert_eq!(stdout(&mut tools(&args)), "");
        fs::read(path).unwrap()
    };
    assert_eq!(generate("1"), generate("2"));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    assert!(stdout(&mut tools(&["verify", path])).contains("all 15 rounds are sound"));

    let stats = stdout(&mut tools(&["stats", path]));
    let counts = stats
        .lines()
        .filter(|line| line.ends_with('#'))
        .map(|line| line.split_whitespace().nth(1).unwrap());
    assert!(stats.contains("normal: 5 rounds"));
    assert_eq!(counts.map(|count| count.parse::<u32>().unwrap()).sum::<u32>(), 15 * 5);

    let exported = stdout(&mut tools(&["export", path]));
    let live = stdout(&mut tools(&["export", "--seeds", "10..40", "--difficulty", "hard"]));
    let hard: Vec<_> = exported.lines().skip(10).collect();
    assert!(hard.len() == 5 && hard.iter().all(|line| live.contains(line)));

    let mut game = Game::new(Launch { catalogue: Catalogue::read(path.as_ref()).ok(), ..launch() });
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
fn a_generate_that_fails_leaves_the_old_file() {
    let folder = tempdir().unwrap();
    let path = &path_in(&folder);
    fs::write(path, "old").unwrap();
    refuses(&mut tools(&["generate", "--out", path, "--seeds", "0..3"]), "too few seeds");
    refuses(&mut tools(&["generate", "--out", path, "--per-difficulty", "0"]), "--per-difficulty");
    refuses(&mut tools(&["generate", "--out", &format!("{path}/inside")]), "cannot write");
    refuses(
        &mut tools(&["generate", "--out", folder.path().to_str().unwrap()]),
        "not a regular file",
    );
    assert_eq!(fs::read_to_string(path).unwrap(), "old");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn generate_never_writes_into_the_old_file() {
    let folder = tempdir().unwrap();
    let (path, second_name) = (&path_in(&folder), folder.path().join("same-file"));
    fs::write(path, "old").unwrap();
    fs::hard_link(path, &second_name).unwrap();
    stdout(&mut tools(&["generate", "--out", path, "--seeds", "0..1", "--per-difficulty", "1"]));
    assert!(Catalogue::read(path.as_ref()).is_ok());
    assert_eq!(fs::read_to_string(second_name).unwrap(), "old");
}

#[test]
fn verify_names_each_kind_of_wrong_entry() {
    let folder = tempdir().unwrap();
    let path = &path_in(&folder);
    for (file, cause) in [
        (small_file(|easy| easy[1].par += 1), "stored par"),
        (small_file(|easy| easy[1].feints += 1), "feints is wrong"),
        (small_file(|easy| easy[1].seed = 7), "easy seed 7: its seed generates another round"),
        (small_file(|easy| easy[1] = easy[0]), "twice"),
    ] {
        fs::write(path, file).unwrap();
        assert!(refuses(&mut tools(&["verify", path]), cause).contains("1 of 9 rounds"));
    }
}

#[test]
fn a_damaged_file_gets_one_line_with_the_cause() {
    let folder = tempdir().unwrap();
    let path = &path_in(&folder);
    let good = small_file(|_| {});
    let with_byte = |at: usize, value: u8| [&good[..at], &[value], &good[at + 1..]].concat();
    // The payload opens with an 8-byte count, and the thief is byte 24 of an entry.
    for (file, cause) in [
        (vec![], "empty"),
        (b"just some text".to_vec(), "not a Hex Chase catalogue"),
        (good[..good.len() - 1].to_vec(), "cut short"),
        ([&good[..], b"\n"].concat(), "extra bytes"),
        (with_byte(40, !good[40]), "checksum"),
        (with_byte(8, 2), "format version 2"),
        (with_byte(10, 9), "generator version 9"),
        ([good.clone(), vec![0; 16 << 20]].concat(), "limit of 16 MiB"),
        (resealed(|payload| payload[..8].fill(0x7f)), "not three lists"),
        (resealed(|payload| payload.push(0)), "not three lists"),
        (resealed(|payload| *payload = vec![0; 24]), "easy bucket has 0 rounds"),
        (resealed(|payload| payload[8 + 24] = 31), "impossible: the thief points past the cells"),
    ] {
        fs::write(path, file).unwrap();
        for command in ["verify", "stats", "export"] {
            assert_eq!(refuses(&mut tools(&[command, path]), cause).lines().count(), 1);
        }
    }
}

#[test]
fn no_cut_and_no_flipped_bit_goes_unnoticed() {
    let good = small_file(|_| {});
    assert!(Catalogue::decode(&good).is_ok());
    for at in 0..good.len() {
        assert!(Catalogue::decode(&good[..at]).is_err());
        for bit in 0..8 {
            let mut file = good.clone();
            file[at] ^= 1 << bit;
            assert!(Catalogue::decode(&file).is_err(), "bit {bit} of byte {at}");
        }
    }
}
