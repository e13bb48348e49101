//! The sheet of a pack's results: it takes pasted ones, and shows them as a table.

use super::prelude::*;
use super::report::Filing;
use super::state::file_name;
use super::strips::{MOST_COLUMNS, Strips};
use crate::class::{MakeCsv, Table};
use crate::pack::FileKind;
use crate::screens::download::{Download, give_as_a_file};

/// So many of the refused results, and of the hardest rounds, are named.
const MOST_FAULTS: usize = 10;
const MOST_HARDEST: usize = 3;

pub struct ResultsSheet;

#[derive(Clone, Copy, PartialEq)]
pub enum Collect {
    Paste,
    Export,
    CopyExport,
}

impl Message for Collect {}

impl PackScreen for ResultsSheet {
    type State = Class;
    type Message = Collect;

    fn view(&self, Kept { id, pack }: Kept, class: &Class, page: &mut Page) {
        let results = class.results.get();
        let table = Table::new(pack, results.of(id));
        let dim = |words: String| text(words).size(Size::Small).color(TEXT_DIM).left();
        let paste = field(Phrase::PasteResults, "", Collect::Paste).takes_a_file();
        let news = class.filing.iter().flat_map(|filing| news_of(filing, id, class, page));
        let sheet = sheet(General::PackResults)
            .body([text(title_of(pack, page)).size(Size::Large).left()])
            .body([col![paste, ..news].gap(GAP)])
            .body(not_saving(page, class.fault()));
        if table.pupils.is_empty() {
            let about = [Phrase::ResultsAre, Phrase::NoProof];
            return sheet.body(about.map(|it| text(it).color(TEXT_DIM).left())).show(page);
        }
        let hardest = table.hardest();
        let summary = text(summary(&table, &hardest, page)).color(GOLD).left();
        let strips = Strips { id, table: &table, hardest: &hardest };
        let cut = (pack.rounds.len() > MOST_COLUMNS)
            .then(|| page.fill(Phrase::FirstColumns, &[&MOST_COLUMNS]));
        let download = class.download.as_ref();
        let download = download.and_then(|it| it.view_with_answer(page, Collect::CopyExport));
        sheet
            .up_to_width(strips.best_width(page))
            .body([summary])
            .body([col![button(Phrase::ExportCsv, Collect::Export), ..download].gap(GAP)])
            .body([
                col![dim(page.say(Phrase::Legend)), ..cut.map(dim), strips.view(page)].gap(TIGHT)
            ])
            .body([dim(page.say(Phrase::NoProof))])
            .show(page);
    }

    fn update(
        &mut self,
        Kept { id, pack }: Kept,
        class: &mut Class,
        act: Collect,
        fx: &mut Effects,
    ) -> Next {
        match act {
            Collect::Paste if fx.text.chars().nth(1).is_none() => {}
            Collect::Paste if belongs_elsewhere(&fx.text) => give_as_a_file(fx),
            Collect::Paste => {
                let text = std::mem::take(&mut fx.text);
                let files = (&class.saves.packs, &class.results);
                class.filing = Some(Filing::of(text, Some(id), files, class.worker, fx));
                class.download = None;
                fx.drop_focus();
            }
            Collect::Export => {
                let results = class.results.get();
                let csv = class.worker.run(&MakeCsv {
                    pack: pack.clone(),
                    pupils: Table::new(pack, results.of(id)).pupils.into_iter().cloned().collect(),
                    language: fx.language,
                    utc_offset: fx.host.utc_offset,
                });
                class.download =
                    Some(Download::begin(file_name(pack, "-results.csv", fx), csv, fx));
            }
            Collect::CopyExport => class.download.iter().for_each(|download| download.copy(fx)),
        }
        Next::Stay
    }

    fn close(&mut self, class: &mut Class) {
        class.filing = None;
        class.download = None;
    }
}

/// Whether a text is something else that the game writes, and not a chat with no result in it.
fn belongs_elsewhere(text: &str) -> bool {
    match FileKind::of(text) {
        FileKind::Results => false,
        FileKind::Pack => text.starts_with("# ") || Pack::of_link(text).is_some(),
        FileKind::Export | FileKind::Account | FileKind::Printout => true,
    }
}

fn news_of(filing: &Filing, id: u32, class: &Class, cx: &Context) -> Vec<Text> {
    let news = filing.news(&class.saves.packs.get(), Some(id), cx).into_iter();
    let untold = filing.faults.len().saturating_sub(MOST_FAULTS);
    let rest = (untold > 0).then(|| cx.fill(Phrase::MoreFaults, &[&untold]));
    let faults =
        filing.faults.iter().take(MOST_FAULTS).cloned().chain(rest).chain(filing.warnings(cx));
    let lines = news.map(|it| text(it).color(TEAL)).chain(faults.map(|it| text(it).color(CORAL)));
    lines.map(Text::left).collect()
}

fn summary(table: &Table, hardest: &[usize], cx: &Context) -> String {
    let pupils = table.pupils.len();
    let Some(&first) = hardest.first() else { return cx.fill(Phrase::NobodyStumped, &[&pupils]) };
    let names = hardest.iter().take(MOST_HARDEST).map(|&place| heading_of(table.pack, place, cx));
    let more = (hardest.len() > MOST_HARDEST).then(|| "…".to_owned());
    let names = Vec::from_iter(names.chain(more)).join(&cx.say(Phrase::Comma));
    cx.fill(Phrase::StumpedMost, &[&names, &table.stumped(first), &pupils])
}
