//! Deep catalogues: making, checking, counting, printing and damaging them.

use std::fs;

use hex_chase::chase::{
    Bucket, DeepCatalogue, DeepEntry, Depth, Difficulty, Idea, MapCode, Outcome, Play, Round, Setup,
};
use proptest::prelude::*;
use proptest::sample::Index;
use tempfile::tempdir;

use crate::catalogue::{path_in, small_file};
use crate::damage::{assert_one_line_each, resealed};
use crate::seeded::seeded;
use crate::{objects, refuses, stdout, tools};

/// The first three rounds of the committed file, after `spoil` has had their bucket.
fn small_deep_file(spoil: impl Fn(&mut Bucket)) -> Vec<u8> {
    static FULL: std::sync::LazyLock<DeepCatalogue> =
        std::sync::LazyLock::new(|| DeepCatalogue::embedded().unwrap());
    let first = &FULL.buckets()[0];
    let mut bucket = Bucket { sight: first.sight, entries: first.entries[..3].to_vec() };
    spoil(&mut bucket);
    DeepCatalogue::new(vec![bucket]).unwrap().encode()
}

fn entry_of(setup: &Setup) -> Option<DeepEntry> {
    let puzzle = setup.validate().ok()?;
    let entry = DeepEntry::new(MapCode::of(&puzzle)?, &Depth::of(&puzzle));
    DeepCatalogue::new(vec![Bucket { sight: 3, entries: vec![entry.clone()] }]).ok().map(|_| entry)
}

#[test]
fn the_committed_file_is_sound_and_is_known_by_its_header() {
    assert!(
        stdout(&mut tools(&["verify", "--deep"]))
            .contains("deep catalogue: all 1000 rounds are sound")
    );
    for command in ["stats", "export", "sheet"] {
        let by_flag = stdout(&mut tools(&[command, "--deep"]));
        let by_header = stdout(&mut tools(&[command, "assets/deep.bin"]));
        assert!(by_flag.lines().skip(1).eq(by_header.lines().skip(1)));
    }
}

#[test]
fn a_small_search_finds_rounds_of_the_committed_file_whatever_the_threads() {
    let folder = tempdir().unwrap();
    let path = &path_in(&folder);
    let generate = |threads| {
        stdout(&mut tools(&[
            "generate",
            "--deep",
            "--count",
            "10",
            "--out",
            path,
            "--threads",
            threads,
        ]));
        fs::read(path).unwrap()
    };
    assert_eq!(generate("1"), generate("3"));
    assert!(stdout(&mut tools(&["verify", path])).contains("all 10 rounds are sound"));
    // If this fails, the climber or its orders have changed: run `tools generate --deep`.
    let committed = stdout(&mut tools(&["export", "--deep"]));
    assert!(stdout(&mut tools(&["export", path])).lines().all(|line| committed.contains(line)));
}

#[test]
fn stats_count_what_export_prints() {
    let (rounds, stats) = (
        objects(&stdout(&mut tools(&["export", "--deep"]))),
        stdout(&mut tools(&["stats", "--deep"])),
    );
    assert!(
        rounds.len() == 1000
            && rounds.iter().all(|round| round["seed"].is_null() && round["map"].is_string())
    );
    let count =
        |has: fn(&serde_json::Value) -> bool| rounds.iter().filter(|round| has(round)).count();
    for line in [
        format!("sight 5: {} rounds", count(|round| round["sight"] == 5)),
        format!(" {} have a sight of 6 or more", count(|round| round["sight"].as_u64() >= Some(6))),
        format!(" {} have a fork", count(|round| round["ideas"].to_string().contains("fork"))),
        format!(" {} have 26 cells or fewer", count(|round| round["cells"][26].is_null())),
    ] {
        assert!(stats.contains(&line), "{line}");
    }
}

#[test]
fn a_sheet_names_each_code_and_gives_away_ideas_only_with_the_solutions() {
    let catalogue = DeepCatalogue::embedded().unwrap();
    let fives = &catalogue.buckets()[2].entries;
    let sheet = |flags: &[&str]| {
        stdout(tools(&["sheet", "--deep", "--sight", "5", "--count", "2"]).args(flags))
    };
    let (plain, solved) = (sheet(&[]), sheet(&["--solutions"]));
    roxmltree::Document::parse(&solved).unwrap();
    for entry in [&fives[0], &fives[fives.len() - 1]] {
        let (code, idea) = (entry.code().to_string(), entry.ideas[0].to_string());
        let shown = stdout(&mut tools(&["show", "--map", &code]));
        let keys = shown.split("solution: ").nth(1).unwrap().trim();
        assert!(plain.contains(&code) && solved.contains(&code));
        assert!(
            [keys, &idea]
                .iter()
                .all(|spoiler| solved.contains(spoiler) && !plain.contains(spoiler))
        );
    }
}

#[test]
fn flags_of_the_other_kind_of_catalogue_are_refused() {
    let folder = tempdir().unwrap();
    let seeds = &path_in(&folder);
    fs::write(seeds, small_file(|_| {})).unwrap();
    for (args, cause) in [
        (&["verify", "--deep", seeds][..], "is a catalogue of seeds"),
        (&["sheet", "--sight", "4"], "add --deep"),
        (&["sheet", seeds], "needs --difficulty"),
        (&["sheet", "--difficulty", "hard", "--sight", "4"], "add --deep"),
        (&["sheet", "--deep", "--sight", "2"], "there are 3, 4, 5, 6, 7"),
        (&["sheet", "--deep", "--difficulty", "easy"], "no deep round is easy"),
        (&["export", "--deep", "--difficulty", "normal"], "no deep round is normal"),
        (&["export", "--deep", "--seeds", "0..3", "--difficulty", "hard"], "cannot be used with"),
        (&["generate", "--out", seeds, "--deep", "--per-difficulty", "3"], "cannot be used with"),
        (&["generate", "--out", seeds, "--count", "3"], "--deep"),
        (&["generate", "--out", seeds, "--count", "3", "--seeds", "0..9"], "cannot be used with"),
        (&["bench", "--count", "3", "--seeds", "0..9"], "cannot be used with"),
        (&["bench", "--count", "3", "--threads", "1"], "cannot be used with"),
    ] {
        refuses(&mut tools(args), cause);
        tools(args).assert().code(2);
    }
    let inside_a_file = format!("{seeds}/inside");
    refuses(&mut tools(&["generate", "--deep", "--out", &inside_a_file]), "cannot write");
    refuses(tools(&["generate", "--deep"]).current_dir(&folder), "--out FILE");
    let mut game = assert_cmd::Command::new(env!("CARGO_BIN_EXE_hex-chase"));
    refuses(game.args(["--catalogue", "assets/deep.bin"]), "holds deep rounds");
}

#[test]
fn verify_names_each_kind_of_wrong_entry() {
    let folder = tempdir().unwrap();
    let path = &path_in(&folder);
    let rotated = |bucket: &mut Bucket| {
        let mut setup = Setup::of(&bucket.entries[0].code().puzzle());
        setup.cells.iter_mut().for_each(|[q, r]| (*q, *r) = (-*r, *q + *r));
        bucket.entries[2] = entry_of(&setup).unwrap();
    };
    let shallow = |bucket: &mut Bucket| {
        let mut rounds = (0..).map(|seed| hex_chase::chase::generate(seed, Difficulty::Hard));
        bucket.entries[2] = rounds.find_map(|round| entry_of(&Setup::of(round.puzzle()))).unwrap();
    };
    for (file, cause) in [
        (small_deep_file(|it| it.entries[1].setup += 1), "stored setup"),
        (small_deep_file(|it| it.entries[1].ideas.push(Idea::Lure)), "stored ideas"),
        (
            small_deep_file(|it| (it.sight, _) = (4, it.entries.split_off(1))),
            "bucket of another sight",
        ),
        (small_deep_file(|it| it.entries.swap(1, 2)), "gentler than the round before"),
        (small_deep_file(rotated), "its map is an earlier one"),
        (small_deep_file(shallow), "escapes too often"),
    ] {
        fs::write(path, file).unwrap();
        assert!(refuses(&mut tools(&["verify", path]), cause).ends_with("faults: 1)\n"));
    }

    let mut buckets = DeepCatalogue::embedded().unwrap().buckets().to_vec();
    buckets.iter_mut().flat_map(|it| &mut it.entries).for_each(|it| it.ideas = vec![Idea::Lasso]);
    fs::write(path, DeepCatalogue::new(buckets).unwrap().encode()).unwrap();
    let faults = refuses(&mut tools(&["verify", path]), "200 rounds must have a fork, and 0 do");
    assert!(faults.contains("at most 300 rounds may share one list of ideas, and 1000 do"));
}

#[test]
fn a_damaged_file_gets_one_line_with_the_cause() {
    // The payload opens with a byte each for the buckets, the sight and the rounds. A code and a par follow.
    let good = &small_deep_file(|_| {});
    let with_byte = |at: usize, value: u8| [&good[..at], &[value], &good[at + 1..]].concat();
    assert_one_line_each(&[
        (good[..good.len() - 1].to_vec(), "cut short"),
        ([good, &b"\n"[..]].concat(), "extra bytes after the deep catalogue"),
        (with_byte(30, !good[30]), "checksum"),
        (with_byte(8, 2), "format version 2"),
        (resealed(good, |payload| payload.push(0)), "not lists of deep rounds"),
        (resealed(good, |payload| payload[..9].fill(253)), "not lists of deep rounds"),
        (resealed(good, |payload| payload[1] = 2), "not lists of deep rounds"),
        (resealed(good, |payload| *payload = vec![0]), "has 0 deep rounds"),
        (resealed(good, |payload| payload[3..14].fill(0)), "round 1 of sight 3 is impossible"),
        (resealed(good, |payload| payload[17] += 1), "stored par"),
    ]);
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn flipped_bits_behind_a_good_checksum_are_refused_or_playable(
        flips in prop::collection::vec((any::<Index>(), 0..8_u8), 1..4),
    ) {
        let file = resealed(&small_deep_file(|_| {}), |payload| {
            flips.iter().for_each(|&(byte, bit): &(Index, u8)| *byte.get_mut(payload) ^= 1 << bit);
        });
        match DeepCatalogue::decode(&file) {
            Err(fault) => prop_assert_eq!(fault.to_string().lines().count(), 1),
            Ok(catalogue) => for (_, entry) in catalogue.entries() {
                let mut play = Play::new(Round::of_code(entry.code()).unwrap());
                play.round().solution().iter().for_each(|at| play.step(at.thief).unwrap());
                prop_assert_eq!(play.outcome(), Some(Outcome::Escaped));
            },
        }
    }
}
