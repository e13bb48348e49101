//! The worksheet, its QR codes and its answers.

use std::collections::BTreeSet;
use std::path::Path;

use assert_cmd::Command;
use tempfile::tempdir;

use super::{booklet, count_pages, pages_of};
use crate::packs::{CODE, LINK};
use crate::stdout;

pub const CATCH: &str = "m22asi22222422225622kg35yi2tfr";
pub const BUILD: &str = "m2222j32224c22222222mixc7iwq8q";
pub const CUT: &str = "m22s2332226222224a22snekug65dn";
const SITE: &str = "https://example.org/chase/";

/// Returns the text with one space between any two words.
fn squeezed(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

/// Returns what the QR codes of a page say, when it is seen at 150 dots to the inch.
fn scan(path: &Path, page: &str) -> BTreeSet<String> {
    let picture = path.with_extension("");
    let flags = ["-r", "150", "-gray", "-singlefile", "-f", page];
    stdout(Command::new("pdftoppm").args(flags).arg(path).arg(&picture));
    let flags = ["--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable"];
    let links = stdout(Command::new("zbarimg").args(flags).arg(picture.with_extension("pgm")));
    links.lines().map(str::to_owned).collect()
}

#[test]
fn twelve_rounds_take_three_pages_or_two_and_their_answers_two() {
    let folder = tempdir().unwrap();
    let key = folder.path().join("key.pdf");
    let pack = format!("{CODE}\n{CATCH}\n{LINK}\n{BUILD}\n{CODE}\n{CUT}\n").repeat(2);
    for (per_page, paper, pages) in [("4", "a4", 3), ("6", "a4", 2), ("6", "letter", 2)] {
        let flags = ["--per-page", per_page, "--paper", paper, "--answers", key.to_str().unwrap()];
        assert_eq!(count_pages(&booklet(&folder, &pack, &flags)), pages);
        assert_eq!(count_pages(&key), 2);
    }
}

#[test]
#[ignore = "needs poppler-utils and qpdf"]
fn each_page_has_a_line_for_a_name_and_only_the_rules_of_its_own_rounds() {
    let folder = tempdir().unwrap();
    let pack = format!("Week 3\n{CODE} # Moat\n{BUILD}\n{BUILD}\n{BUILD}\n{CATCH}\n");
    let path = booklet(&folder, &pack, &["--per-page", "4"]);
    stdout(Command::new("qpdf").arg("--check").arg(&path));
    let pages = Vec::from_iter(pages_of(&path).iter().map(|page| squeezed(page)));
    let rules = ["You are the thief", "draw one bridge", "strike out", "You are the guard", "easy"];
    let found = Vec::from_iter(pages.iter().map(|page| rules.map(|rule| page.contains(rule))));
    assert_eq!(found, [[true, true, false, false, false], [false, false, false, true, false]]);
    assert!(pages.iter().all(|page| page.starts_with("Week 3 Name Date")), "{pages:?}");
    for words in ["1. Moat", "Par 10", "Which bridge?", "a1", "d6", "g1"] {
        assert!(pages[0].contains(words), "{words} is not in {}", pages[0]);
    }
    // Without a site, a round is opened by its code.
    assert_eq!(pages[0].contains(CODE), env!("SITE_ADDRESS").is_empty());
}

#[test]
#[ignore = "needs poppler-utils"]
fn the_answers_give_the_bridge_and_both_routes_in_the_labels_of_the_cells() {
    let folder = tempdir().unwrap();
    let key = folder.path().join("key.pdf");
    for (code, lines) in [
        (BUILD, ["Build a1–b2", "Thief b3 b2 a1 b1 c1", "Guard c2 c3 b3 b2"]),
        (CUT, ["Cut a2–b1", "Thief c1 c2 b1 b2", "Guard a1 a2 a3"]),
        (CATCH, ["Catch the thief", "Guard c1 c2 b2 a1", "Thief b3 a2 a1"]),
    ] {
        let path = booklet(&folder, code, &["--per-page", "6", "--answers", key.to_str().unwrap()]);
        let answers = squeezed(&pages_of(&key).concat());
        assert!(lines.iter().all(|line| answers.contains(line)), "{answers}");
        assert!(!squeezed(&pages_of(&path).concat()).contains(lines[1]));
    }
}

#[test]
#[ignore = "needs poppler-utils and zbar-tools"]
fn every_qr_code_leads_to_its_round_even_on_the_longest_address() {
    let folder = tempdir().unwrap();
    let pack = format!("{CODE}\n{LINK}\n{BUILD}\n{CATCH}\n");
    let seeded = LINK.split_once('?').unwrap().1.to_owned();
    let ids = [format!("map={CODE}"), seeded, format!("map={BUILD}"), format!("map={CATCH}")];
    for site in [SITE.to_owned(), format!("{SITE:x<200}")] {
        let links = ids.each_ref().map(|id| format!("{site}?{id}"));
        for per_page in ["4", "6"] {
            let flags = ["--per-page", per_page, "--paper", "letter", "--url", &site];
            assert_eq!(scan(&booklet(&folder, &pack, &flags), "1"), links.clone().into());
        }
        assert_eq!(
            scan(&booklet(&folder, CODE, &["--url", &site]), "2"),
            [links[0].clone()].into()
        );
    }
}
