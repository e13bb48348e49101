//! The PDF booklet and worksheet. The ignored tests read them with Poppler, qpdf and ZBar:
//! `.ci/print-test` runs them.

mod lettering;
mod worksheet;

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use tempfile::{TempDir, tempdir};

use crate::packs::{CODE, HOPELESS, LINK, SMALL};
use crate::{refuses, stdout, tools};

fn booklet(folder: &TempDir, pack: &str, flags: &[&str]) -> PathBuf {
    let path = folder.path().join("book.PDF");
    stdout(tools(&["sheet", "-", "--out"]).arg(&path).args(flags).write_stdin(pack));
    path
}

fn pages_of(path: &Path) -> Vec<String> {
    let text = stdout(Command::new("pdftotext").arg("-layout").arg(path).arg("-"));
    text.split_terminator('\u{c}').map(str::to_owned).collect()
}

fn count_pages(path: &Path) -> usize {
    let file = String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned();
    file.split("/Count ").nth(1).unwrap().lines().next().unwrap().parse().unwrap()
}

#[test]
fn it_has_as_many_pages_as_it_needs_on_either_paper() {
    let folder = tempdir().unwrap();
    for (rounds, paper, pages, size) in [(1, "a4", 3, "595.2"), (40, "Letter", 52, "612")] {
        let path = booklet(&folder, &format!("{CODE}\n").repeat(rounds), &["--paper", paper]);
        let file = String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned();
        assert!(file.starts_with("%PDF-") && file.contains(&format!("/MediaBox [0 0 {size}")));
        assert!(file.contains(&format!("/Count {pages}\n")), "{rounds} rounds");
    }
}

#[test]
fn a_refusal_names_its_cause_and_leaves_the_old_file_whole() {
    let folder = tempdir().unwrap();
    let path = booklet(&folder, CODE, &[]);
    let old = fs::read(&path).unwrap();
    let sheet = |flags: &[&str], pack: &str, cause| {
        refuses(tools(&["sheet", "-"]).args(flags).current_dir(&folder).write_stdin(pack), cause);
    };
    sheet(&["--out", "book.PDF"], HOPELESS, "line 1: the map has no sure escape");
    sheet(&["--out", "book.PDF", "--title", &"x".repeat(81)], CODE, "at most 80");
    sheet(&["--out", "book.PDF", "--paper", "a3"], CODE, "a4, letter");
    sheet(&["--out", "book.doc"], CODE, ".pdf or .svg");
    sheet(&["--out", "none/book.pdf"], CODE, "cannot write none/book.pdf");
    sheet(&["--paper", "letter"], CODE, "add --out NAME.pdf");
    sheet(&["--per-page", "4"], CODE, "--per-page is for a booklet or a worksheet");
    sheet(&["--out", "book.PDF", "--per-page", "5"], CODE, "4, 6");
    sheet(&["--out", "book.PDF", "--per-page", "4", "--solutions"], CODE, "cannot be used with");
    sheet(&["--out", "book.PDF", "--url", "ftp://example.org"], CODE, "must begin with https://");
    sheet(&["--out", "book.PDF", "--answers", "key.txt"], CODE, "--answers must end in .pdf");
    sheet(&["--out", "book.PDF", "--answers", "./book.PDF"], CODE, "different files");
    sheet(&["--out", "book.PDF", "--answers", "none/key.pdf"], SMALL, "cannot write none/key.pdf");
    sheet(&[], &format!("{CODE}\n").repeat(121), "add --out NAME.pdf");
    assert_eq!((fs::read(&path).unwrap(), fs::read_dir(&folder).unwrap().count()), (old, 1));
}

#[test]
#[ignore = "needs poppler-utils, qpdf and Noto's fonts"]
fn the_rules_come_first_then_numbered_rounds_and_then_solutions_all_as_text() {
    let (folder, name) = (tempdir().unwrap(), "护城河 (a\\b) Tj <é>");
    // More glyphs than one of its fonts holds.
    let rare = |from: u32| String::from_iter((from..from + 40).flat_map(char::from_u32));
    let others =
        String::from_iter((0..7).map(|it| format!("{SMALL} # {}\n", rare(0x4e00 + 40 * it))));
    let pack = format!("三年级 & co\n{CODE} # {name}\n{LINK}\n{others}");
    for (language, [rules, solutions, par]) in
        [("en", ["The rules", "Solutions", "Par 10"]), ("zh", ["规则", "解法", "目标 10 步"])]
    {
        let path = booklet(&folder, &pack, &["--lang", language]);
        stdout(Command::new("qpdf").arg("--check").arg(&path));
        let pages = pages_of(&path);
        let first_solution = pages.iter().position(|it| it.trim().starts_with(solutions)).unwrap();
        assert!(pages[0].contains("三年级 & co") && pages[0].contains(rules), "{}", pages[0]);
        assert!(pages[1].contains(par) && pages[1].contains(CODE) && pages[2].contains("482913"));
        for part in [pages[1..first_solution].concat(), pages[first_solution..].concat()] {
            let last = format!("9. {}", rare(0x4e00 + 240));
            let places =
                [&format!("1. {name}"), "2.", "3. ", &last].map(|it| part.find(it).expect(it));
            assert!(places.is_sorted(), "{part}");
        }
    }
}

#[test]
#[ignore = "needs poppler-utils"]
fn solutions_in_a_file_of_their_own_are_neither_in_the_booklet_nor_promised_there() {
    let folder = tempdir().unwrap();
    let key = folder.path().join("key.pdf");
    let pack = format!("Week 3\n{CODE} # Moat\n");
    let rounds = pages_of(&booklet(&folder, &pack, &["--answers", key.to_str().unwrap()]));
    assert_eq!(rounds.len(), 2);
    assert!(!rounds.concat().to_lowercase().contains("solution"), "{rounds:?}");
    let [solutions] = &pages_of(&key)[..] else { panic!("the solutions take one page") };
    assert!(["Solutions", "Week 3", "1. Moat"].iter().all(|it| solutions.contains(it)));
}

#[test]
#[ignore = "needs poppler-utils"]
fn the_widest_map_is_grey_keeps_off_the_edges_and_has_room_for_coins() {
    let folder = tempdir().unwrap();
    // A row of seven cells, with the thief on the second.
    let row = r#"{"difficulty":"hard","cells":[[0,0],[1,0],[2,0],[3,0],[4,0],[5,0],[6,0]],
        "links":[[0,1],[1,2],[2,3],[3,4],[4,5],[5,6]],"thief":1,"guard":6,"exit":0}"#;
    let path = booklet(&folder, row, &[]);
    // Five pixels to a millimetre.
    let mut render = Command::new("pdftoppm");
    let picture =
        render.args(["-r", "127", "-f", "2", "-l", "2"]).arg(path).output().unwrap().stdout;
    let header = String::from_utf8_lossy(&picture[..20]).into_owned();
    let size =
        Vec::from_iter(header.split_whitespace().skip(1).take(2).flat_map(str::parse::<usize>));
    let pixels: &[[u8; 3]] = picture[picture.len() - 3 * size[0] * size[1]..].as_chunks().0;
    assert!(pixels.iter().all(|&[r, g, b]| r == g && g == b));

    // This line crosses the cells' upright sides, just over the bridges.
    let line = pixels.chunks(size[0]).nth(5 * 36).unwrap();
    let inked = Vec::from_iter((0..size[0]).filter(|&x| line[x][0] < 128));
    assert!(inked[0] > 5 * 12 && inked[inked.len() - 1] < size[0] - 5 * 12);
    let clear = inked.windows(2).map(|pair| pair[1] - pair[0]).filter(|&gap| gap > 5 * 21);
    assert_eq!(clear.count(), 4, "each empty cell is over 21 mm wide");
}
