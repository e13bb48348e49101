//! The sheet that exports everything as one file, and imports such a file.

use super::storage::{explain, not_saving};
use super::words::General;
use crate::store::{Gains, MAX_EXPORT_BYTES, Saves, Trouble};
use crate::ui::kit::*;
use crate::ui::{FileNews, FileRequest, Keeping};

pub const TRANSFER: &str = "transfer";

pub struct Transfer {
    saves: Saves,
    /// What came of the last export or import.
    outcome: Option<Outcome>,
}

enum Outcome {
    Imported(Result<Gains, Trouble>),
    Other(FileNews),
}

pub struct TransferSheet;

#[derive(Clone, PartialEq)]
pub enum Ask {
    Export,
    Import,
}

impl Message for Ask {}

impl Transfer {
    pub fn new(saves: Saves) -> Self {
        Self { saves, outcome: None }
    }

    /// A file may be dropped on any screen, so this leads to the sheet.
    pub fn hear(&mut self, news: FileNews, fx: &mut Effects) {
        self.outcome = Some(match news {
            FileNews::Opened { name, text } => {
                Outcome::Imported(self.saves.import(&name, text.as_bytes()))
            }
            other => Outcome::Other(other),
        });
        fx.send(Next::open(TRANSFER));
    }

    fn report(&self, cx: &Context) -> Option<Notice> {
        let refusal = |words| (cx.fill(General::NotImported, &[&words]), CORAL);
        Some(match self.outcome.as_ref()? {
            Outcome::Imported(Ok(Gains { dailies, matches })) => {
                (cx.fill(General::Imported, &[dailies, matches]), TEAL)
            }
            Outcome::Imported(Err(trouble)) => refusal(explain(cx, trouble)),
            Outcome::Other(FileNews::Saved(place)) => (cx.fill(General::Exported, &[place]), TEAL),
            Outcome::Other(FileNews::NotSaved(why)) => {
                (cx.fill(General::NotExported, &[why]), CORAL)
            }
            Outcome::Other(FileNews::NoneIn(folder)) => {
                (cx.fill(General::NoExportIn, &[folder]), CORAL)
            }
            Outcome::Other(FileNews::TooLarge(name)) => {
                refusal(cx.fill(General::FileTooLarge, &[name, &(MAX_EXPORT_BYTES >> 20)]))
            }
            Outcome::Other(FileNews::Unreadable(name) | FileNews::Opened { name, .. }) => {
                refusal(cx.fill(General::FileUnreadable, &[name]))
            }
        })
    }
}

impl Screen for TransferSheet {
    type State = Transfer;
    type Message = Ask;

    fn view(&self, transfer: &Transfer, page: &mut Page) {
        let keeping = match page.host.keeping {
            Keeping::Folder => vec![General::ImportOnDesktop],
            Keeping::Promised => vec![General::BrowserKeeps, General::SafariErases],
            Keeping::Unpromised => vec![General::BrowserMayErase, General::SafariErases],
        };
        sheet(General::Transfer)
            .body(transfer.report(page).map(|report| Text::of(Some(report)).left()))
            .body(not_saving(page, transfer.saves.fault()))
            .body([text(General::TransferIs).left()])
            .body(keeping.into_iter().map(|line| text(line).color(TEXT_DIM).left()))
            .buttons([button(General::Export, Ask::Export), button(General::Import, Ask::Import)])
            .show(page);
    }

    fn update(&mut self, transfer: &mut Transfer, ask: Ask, fx: &mut Effects) -> Next {
        transfer.outcome = None;
        fx.ask_host(match ask {
            Ask::Export => FileRequest::Save {
                name: format!("hex-chase-{}.json", fx.today()),
                text: transfer.saves.export(),
            },
            Ask::Import => FileRequest::Open,
        });
        Next::Stay
    }

    fn close(&mut self, transfer: &mut Transfer, _: &Context) {
        transfer.outcome = None;
    }
}
