//! Text that the game's fonts lack, as a browser prints it and as a test without fonts does.

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use hex_chase::chase::{Difficulty, Round, generate};
use hex_chase::platform::SystemFonts;
use hex_chase::print::{Layout, Paper, Part, Printed, Printout};
use hex_chase::ui::Language;
use hex_chase::ui::font::{self, Font, Picture, Typesetter};
use tempfile::tempdir;

use super::pages_of;
use super::worksheet::{BUILD, CATCH, CUT};
use crate::stdout;

/// Like a browser's canvas, it gives no outlines.
struct OnlyPixels(SystemFonts);

impl Typesetter for OnlyPixels {
    fn width(&mut self, text: &str, bold: bool) -> f32 {
        self.0.width(text, bold)
    }

    fn draw(&mut self, text: &str, font: Font, rgb: [u8; 3], origin: (f32, f32), on: &mut Picture) {
        self.0.draw(text, font, rgb, origin, on);
    }
}

fn print(title: &str, name: &str) -> Printed {
    let printout = Printout {
        title,
        rounds: &[(&generate(7, Difficulty::Easy), name)],
        layout: Layout::FourAPage,
        part: Part::Both,
        paper: Paper::A4,
        language: Language::English,
        site: "",
    };
    printout.print()
}

/// Tells of each pixel round the title whether it is dark, at 600 dots to the inch.
fn ink_of_title(path: &Path) -> Vec<bool> {
    let flags =
        ["-r", "600", "-gray", "-l", "1", "-x", "250", "-y", "280", "-W", "1500", "-H", "250"];
    let picture = Command::new("pdftoppm").args(flags).arg(path).output().unwrap().stdout;
    picture[picture.len() - 1500 * 250..].iter().map(|&grey| grey < 128).collect()
}

#[test]
fn a_character_that_no_font_has_is_named_once() {
    assert!(print("Week 3", "小偷").lacking.is_empty());
    let printed = print("龘 3", "小偷\tЖ龘");
    assert_eq!(printed.lacking, ["龘", "Ж"]);
    assert_eq!(printed.pages, 2);

    font::install(SystemFonts::none());
    assert_eq!(print("龘 3", "小偷\tЖ龘").lacking, ["龘", "Ж"]);
    font::install(OnlyPixels(SystemFonts::none()));
    assert_eq!(print("龘 3", "小偷\tЖ龘").lacking, ["龘", "Ж"]);
}

#[test]
fn the_games_fonts_hold_all_that_it_prints_by_itself() {
    let mut rounds = vec![generate(7, Difficulty::Easy)];
    rounds.extend([CATCH, BUILD, CUT].map(|code| Round::of_code(code.parse().unwrap()).unwrap()));
    for language in [Language::Chinese, Language::English] {
        for (layout, site) in [(Layout::SixAPage, "https://example.org/"), (Layout::Booklet, "")] {
            let printout = Printout {
                title: "",
                rounds: &Vec::from_iter(rounds.iter().map(|round| (round, ""))),
                layout,
                part: Part::Both,
                paper: Paper::A4,
                language,
                site,
            };
            assert_eq!(printout.print().lacking, [""; 0], "run assets/fonts/subset.sh");
        }
    }
}

#[test]
fn a_printout_of_no_rounds_is_still_a_file() {
    for (layout, pages) in [(Layout::SixAPage, 2), (Layout::Booklet, 3)] {
        let printout = Printout {
            title: "",
            rounds: &[],
            layout,
            part: Part::Both,
            paper: Paper::Letter,
            language: Language::Chinese,
            site: "",
        };
        assert_eq!(printout.print().pages, pages);
    }
}

#[test]
#[ignore = "needs poppler-utils, qpdf and Noto's fonts"]
fn glyphs_made_of_pixels_look_like_their_outlines_and_are_still_text() {
    let folder = tempdir().unwrap();
    let title = "龘鑫淼兴趣小组";
    let outlines = folder.path().join("outlines.pdf");
    font::install(SystemFonts::default());
    fs::write(&outlines, print(title, "").pdf).unwrap();

    let pixels = folder.path().join("pixels.pdf");
    font::install(OnlyPixels(SystemFonts::default()));
    let printed = print(title, "翡翠 Moat");
    assert_eq!(printed.lacking, [""; 0]);
    fs::write(&pixels, printed.pdf).unwrap();
    stdout(Command::new("qpdf").arg("--check").arg(&pixels));
    let page = &pages_of(&pixels)[0];
    assert!(page.contains(title) && page.contains("翡翠 Moat"), "{page}");

    let expected = ink_of_title(&outlines);
    let inked = expected.iter().filter(|&&is_dark| is_dark).count();
    let differing = ink_of_title(&pixels).iter().zip(&expected).filter(|(a, b)| a != b).count();
    assert!(inked > 20_000 && differing < inked / 4, "{differing} of {inked} pixels differ");
}
