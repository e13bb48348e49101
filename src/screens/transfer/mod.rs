//! The sheet that exports everything as one file, and imports such a file.
//!
//! It needs the formats of both games. The page's program for Planes holds it, which keeps those of
//! Planes out of the chase's download.

pub mod report;
pub mod words;

use self::words::Phrase;
use super::download::{Download, give_as_a_file};
use super::storage::{explain, explain_unread, not_saving};
use super::words::General;
use crate::store::{Everything, Gains, Trouble};
use crate::ui::kit::*;
use crate::ui::{FileNews, FileRequest, Keeping};

pub const TRANSFER: &str = "transfer";

pub struct Transfer {
    everything: Everything,
    /// What came of the last export or import.
    outcome: Option<Outcome>,
    /// The files on this device that it could not use.
    unusable: Vec<Trouble>,
}

enum Outcome {
    Exported {
        download: Download,
        matches_left_out: usize,
    },
    Imported {
        name: String,
        gains: Result<Gains, Trouble>,
    },
    /// The host had no file to give.
    NotOpened(FileNews),
}

pub struct TransferSheet {
    has_account: bool,
}

#[derive(Clone, PartialEq)]
pub enum Ask {
    Export,
    Copy,
    Import,
    Paste,
}

impl Message for Ask {}

impl Transfer {
    pub fn new(everything: Everything) -> Self {
        Self { everything, outcome: None, unusable: Vec::new() }
    }

    pub fn take_news(&mut self, news: &FileNews) {
        match (news, &mut self.outcome) {
            (FileNews::Opened { name, text }, _) => self.import(name.clone(), text),
            (FileNews::NoneIn(_) | FileNews::Unreadable(_) | FileNews::TooLarge(_), outcome) => {
                *outcome = Some(Outcome::NotOpened(news.clone()));
            }
            (_, Some(Outcome::Exported { download, .. })) => _ = download.take_news(news),
            _ => {}
        }
    }

    fn import(&mut self, name: String, text: &str) {
        let gains = self.everything.import(&name, text.as_bytes());
        self.outcome = Some(Outcome::Imported { name, gains });
        self.unusable = self.everything.troubles();
    }

    fn export(&mut self, fx: &mut Effects) {
        let exported = self.everything.export();
        let name = format!("hex-chase-{}.json", fx.today());
        self.outcome = Some(Outcome::Exported {
            download: Download::begin(name, exported.text, fx),
            matches_left_out: exported.matches_left_out,
        });
        self.unusable = self.everything.troubles();
    }

    /// Says what came of the last export or import.
    fn report<'a>(&self, page: &mut Page) -> Vec<Node<'a>> {
        let line = |words: String, color| text(words).color(color).left().node();
        let (news, warnings) = match &self.outcome {
            None => (None, Vec::new()),
            Some(Outcome::Exported { download, matches_left_out }) => (
                download.view_with_answer(page, Ask::Copy),
                report::export_warnings(page, *matches_left_out, &self.unusable),
            ),
            Some(Outcome::Imported { name, gains: Ok(gains) }) => {
                let lines = report::gains(page, name, gains).into_iter().map(|it| line(it, TEAL));
                (Some(col![..lines].node()), report::import_warnings(page, gains, &self.unusable))
            }
            Some(Outcome::Imported { gains: Err(trouble), .. }) => {
                (None, vec![page.fill(Phrase::NotImported, &[&explain(page, trouble)])])
            }
            Some(Outcome::NotOpened(news)) => (None, Vec::from_iter(not_opened(page, news))),
        };
        news.into_iter().chain(warnings.into_iter().map(|it| line(it, CORAL))).collect()
    }
}

fn not_opened(cx: &Context, news: &FileNews) -> Option<String> {
    match news {
        FileNews::NoneIn(folder) => Some(cx.fill(Phrase::NoExportIn, &[folder])),
        _ => Some(cx.fill(Phrase::NotImported, &[&explain_unread(cx, news)?])),
    }
}

impl TransferSheet {
    pub fn open(transfer: &Transfer) -> Self {
        Self { has_account: transfer.everything.has_account() }
    }
}

impl Screen for TransferSheet {
    type State = Transfer;
    type Message = Ask;

    fn view(&self, transfer: &Transfer, page: &mut Page) {
        let keeping = match page.host.keeping {
            Keeping::Folder => vec![Phrase::ImportOnDesktop],
            Keeping::Promised => vec![Phrase::BrowserKeeps, Phrase::SafariErases],
            Keeping::Unpromised => vec![Phrase::BrowserMayErase, Phrase::SafariErases],
        };
        let ways = [button(Phrase::Export, Ask::Export), button(Phrase::Import, Ask::Import)];
        let paste = field(Phrase::PasteHere, "", Ask::Paste).takes_a_file();
        let account = self.has_account.then(|| text(Phrase::AccountStays).color(GOLD).left());
        sheet(General::Transfer)
            .body([col![flow(1, ways.map(Button::told)), paste].gap(GAP)])
            .body(transfer.report(page))
            .body(not_saving(page, transfer.everything.fault()))
            .body([text(Phrase::TransferIs).left()])
            .body(account)
            .body(keeping.into_iter().map(|line| text(line).color(TEXT_DIM).left()))
            .show(page);
    }

    fn update(&mut self, transfer: &mut Transfer, ask: Ask, fx: &mut Effects) -> Next {
        match (ask, &transfer.outcome) {
            (Ask::Export, _) => transfer.export(fx),
            (Ask::Copy, Some(Outcome::Exported { download, .. })) => download.copy(fx),
            (Ask::Import, _) => {
                transfer.outcome = None;
                fx.ask_host(FileRequest::Open);
            }
            (Ask::Paste, _) => give_as_a_file(fx),
            (Ask::Copy, _) => {}
        }
        Next::Stay
    }

    fn close(&mut self, transfer: &mut Transfer, _: &Context) {
        transfer.outcome = None;
    }
}
