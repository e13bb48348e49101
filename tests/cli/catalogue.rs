//! The committed catalogue, `verify` and `sheet`.

use std::fs;

use hex_chase::chase::{Catalogue, Difficulty, Entry, Setup, generate_graded};
use tempfile::{TempDir, tempdir};

use crate::{refuses, stdout, tools};

pub fn path_in(folder: &TempDir) -> String {
    folder.path().join("rounds.bin").to_str().unwrap().to_owned()
}

/// Three rounds of each committed bucket that make a sound one, after `spoil` has had the easy ones.
pub fn small_file(spoil: impl Fn(&mut [Entry])) -> Vec<u8> {
    let full = Catalogue::embedded().unwrap();
    let mut buckets = Difficulty::ALL.map(|difficulty| {
        let feints = u8::from(difficulty != Difficulty::Easy);
        let main_kind = full.entries(difficulty).iter().filter(|entry| entry.feints == feints);
        main_kind.take(3).copied().collect::<Vec<_>>()
    });
    spoil(&mut buckets[0]);
    Catalogue::new(buckets).unwrap().encode()
}

#[test]
fn the_committed_catalogue_is_embedded_and_sound() {
    let catalogue = Catalogue::embedded().expect("assets/catalogue.bin is missing or damaged");
    assert!(catalogue.encode() == fs::read("assets/catalogue.bin").unwrap());
    let elsewhere = tempdir().unwrap();
    assert!(stdout(tools(&["verify"]).current_dir(&elsewhere)).contains("rounds are sound"));
}

#[test]
fn verify_names_each_kind_of_wrong_entry() {
    let folder = tempdir().unwrap();
    let path = &path_in(&folder);
    let (too_long, grade) = (0..)
        .map(|seed| generate_graded(seed, Difficulty::Easy))
        .find(|(round, _)| round.par() > 7)
        .unwrap();
    let too_long = Entry::new(&too_long, grade.feints.unwrap());
    let full = Catalogue::embedded().unwrap();
    let deepest = &full.entries(Difficulty::Easy)[998..];
    for (file, cause) in [
        (small_file(|easy| easy[1].feints += 1), "feints is wrong"),
        (small_file(|easy| easy[1].seed = 7), "easy seed 7: its seed generates another round"),
        (small_file(|easy| easy[1] = easy[0]), "twice"),
        (small_file(|easy| easy.swap(1, 2)), "gentler than the round before"),
        (small_file(|easy| easy[2] = too_long), "does not fit the bucket"),
        (
            small_file(|easy| easy[1..].copy_from_slice(deepest)),
            "needs 2 of the rounds that need no feint",
        ),
    ] {
        fs::write(path, file).unwrap();
        assert!(
            refuses(&mut tools(&["verify", path]), cause).ends_with("(rounds: 9, faults: 1)\n")
        );
    }
}

#[test]
fn a_sheet_spans_the_bucket_and_gives_away_solutions_only_when_asked() {
    let catalogue = Catalogue::embedded().unwrap();
    let rounds = [0, 333, 666, 999].map(|index| catalogue.round(Difficulty::Hard, index));
    let sheet = |flags: &[&str]| {
        stdout(tools(&["sheet", "--difficulty", "hard", "--count", "4"]).args(flags))
    };
    let (plain, solved) = (sheet(&[]), sheet(&["--solutions"]));
    for page in [&plain, &solved] {
        let parsed = roxmltree::Document::parse(page).unwrap();
        assert_eq!(parsed.root_element().attribute("width"), Some("210mm"));
        let panels: Vec<_> = parsed.descendants().filter(|node| node.has_tag_name("g")).collect();
        assert_eq!(panels.len(), rounds.len());
        for (panel, round) in panels.iter().zip(&rounds) {
            let Setup { cells, links, .. } = Setup::of(round.puzzle());
            let parts = |tag| panel.children().filter(move |node| node.has_tag_name(tag));
            let texts: Vec<_> = parts("text").filter_map(|node| node.text()).collect();
            let caption = format!("seed {}, par {}", round.seed(), round.par());
            assert_eq!(parts("path").count(), cells.len() + links.len());
            if page == &plain {
                assert_eq!(texts.len(), 4);
                assert!(["T", "G", "E", &caption].iter().all(|text| texts.contains(text)));
            } else {
                let shown = stdout(&mut tools(&[
                    "show",
                    &round.seed().to_string(),
                    "--difficulty",
                    "hard",
                ]));
                let keys = shown.split("solution: ").nth(1).unwrap().trim();
                assert!(texts.contains(&format!("{caption}: {keys}").as_str()));
                assert!(texts.contains(&format!("E {}", keys.len()).as_str()));
            }
        }
    }
}

#[test]
fn a_sheet_takes_what_a_small_bucket_has_and_refuses_a_bad_count() {
    let folder = tempdir().unwrap();
    let path = &path_in(&folder);
    fs::write(path, small_file(|_| {})).unwrap();
    let sheet = |count| tools(&["sheet", path, "--difficulty", "easy", "--count", count]);
    assert_eq!(stdout(&mut sheet("1")).matches("<g ").count(), 1);
    assert_eq!(stdout(&mut sheet("120")).matches("<g ").count(), 3);
    for count in ["0", "121", "1000"] {
        refuses(&mut sheet(count), "1..=120");
    }
}
