//! The flags of a PDF booklet or worksheet, and its printing.

use std::path::PathBuf;

use hex_chase::link::address;
use hex_chase::platform::SystemFonts;
use hex_chase::print::{Layout, Paper, Part, Printout};
use hex_chase::ui::{Language, font};

use super::selection::Selection;
use crate::note;

/// A warning names at most so many of the characters that print as boxes.
const MOST_NAMED: usize = 20;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// Make a worksheet with so many rounds on a page, in place of a booklet
    #[arg(long, value_name = "N", value_enum)]
    per_page: Option<PerPage>,
    /// Write the answers to a file of their own [default: last in a booklet, and none for a worksheet]
    #[arg(long, value_name = "FILE.pdf")]
    pub answers: Option<PathBuf>,
    /// The site that the QR codes lead to [default: the build's HEX_CHASE_URL, or no QR codes]
    #[arg(long, value_name = "ADDRESS", value_parser = address::parse)]
    url: Option<String>,
    /// The paper of a PDF [default: a4]
    #[arg(long, value_enum, ignore_case = true)]
    paper: Option<PaperName>,
    /// The language of a PDF, zh or en [default: en]
    #[arg(long, value_name = "L")]
    lang: Option<Language>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum PerPage {
    #[value(name = "4")]
    Four,
    #[value(name = "6")]
    Six,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum PaperName {
    A4,
    Letter,
}

impl Args {
    pub fn first_given(&self) -> Option<&'static str> {
        let flags = [
            ("--per-page", self.per_page.is_some()),
            ("--answers", self.answers.is_some()),
            ("--url", self.url.is_some()),
            ("--paper", self.paper.is_some()),
            ("--lang", self.lang.is_some()),
        ];
        flags.into_iter().find_map(|(flag, is_given)| is_given.then_some(flag))
    }

    pub fn language(&self) -> Language {
        self.lang.unwrap_or(Language::English)
    }

    /// Returns the file of the rounds and, if it was asked for, that of the answers.
    pub fn print(&self, selection: &Selection) -> (Vec<u8>, Option<Vec<u8>>) {
        font::install(SystemFonts::default());
        let layout = match self.per_page {
            Some(PerPage::Four) => Layout::FourAPage,
            Some(PerPage::Six) => Layout::SixAPage,
            None => Layout::Booklet,
        };
        let ends_with_answers = layout == Layout::Booklet && self.answers.is_none();
        let printout = Printout {
            title: &selection.title,
            rounds: &Vec::from_iter(selection.panels.iter().map(|it| (&it.round, &*it.name))),
            layout,
            part: if ends_with_answers { Part::Both } else { Part::Rounds },
            paper: match self.paper {
                Some(PaperName::A4) | None => Paper::A4,
                Some(PaperName::Letter) => Paper::Letter,
            },
            language: self.language(),
            site: self.url.as_deref().unwrap_or(env!("SITE_ADDRESS")),
        };
        let mut rounds = printout.print();
        // The answers repeat the title and the names, so one warning does for both files.
        if !rounds.lacking.is_empty() {
            rounds.lacking.truncate(MOST_NAMED);
            let some = rounds.lacking.join(" ");
            note(&format!("warning: no font here can print these, so they show as boxes: {some}"));
        }
        let answers = Printout { part: Part::Answers, ..printout };
        (rounds.pdf, self.answers.is_some().then(|| answers.print().pdf))
    }
}
