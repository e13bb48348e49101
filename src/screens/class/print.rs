//! The sheet that prints a pack's rounds, and their answers, as PDF files.

use super::prelude::*;
use super::state::file_name;
use crate::class::Print;
use crate::print::{Layout, Paper, Part};
use crate::screens::download::Download;

pub struct PrintSheet {
    layout: Layout,
    paper: Paper,
    /// This tells of the last file's pages, or of what went wrong with it.
    news: Vec<Notice>,
}

impl Default for PrintSheet {
    fn default() -> Self {
        Self { layout: Layout::FourAPage, paper: Paper::A4, news: Vec::new() }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    Layout(Layout),
    Paper(Paper),
    Print(Part),
}

impl Message for Order {}

impl PrintSheet {
    fn print(&mut self, pack: &Pack, part: Part, class: &mut Class, fx: &mut Effects) {
        let Self { layout, paper, .. } = *self;
        let site = class.site(fx);
        let job = Print { pack: pack.clone(), layout, part, paper, language: fx.language, site };
        let pdf = match class.worker.run(&job) {
            Ok(pdf) => pdf,
            Err(cause) => {
                fx.sound(Cue::REFUSAL);
                return self.news.push((cause, CORAL));
            }
        };
        self.news.push((fx.fill(Phrase::Pages, &[&pdf.pages]), TEAL));
        if !pdf.lacking.is_empty() {
            self.news.push((fx.fill(Phrase::PrintedAsBoxes, &[&pdf.lacking]), CORAL));
        }
        let ending = if part == Part::Answers { "-answers.pdf" } else { ".pdf" };
        class.download = Some(Download::of_bytes(file_name(pack, ending, fx), pdf.bytes, fx));
    }
}

impl PackScreen for PrintSheet {
    type State = Class;
    type Message = Order;

    fn view(&self, Kept { pack, .. }: Kept, class: &Class, page: &mut Page) {
        let layouts = [
            (Layout::FourAPage, Phrase::FourAPage),
            (Layout::SixAPage, Phrase::SixAPage),
            (Layout::Booklet, Phrase::Booklet),
        ];
        let layouts =
            layouts.map(|(it, name)| button(name, Order::Layout(it)).chosen_if(it == self.layout));
        let papers = [(Paper::A4, "A4"), (Paper::Letter, "Letter")]
            .map(|(it, name)| button(name, Order::Paper(it)).chosen_if(it == self.paper));
        let about =
            if self.layout == Layout::Booklet { Phrase::BookletIs } else { Phrase::SheetIs };
        let files = [
            button(Phrase::SaveRounds, Order::Print(Part::Rounds)).main(),
            button(Phrase::SaveAnswers, Order::Print(Part::Answers)),
        ];
        let no_codes = class.site(page).is_empty().then(|| text(Phrase::NoCodesInPrint));
        let about = text(about).color(TEXT_DIM).left().about(2.0);
        sheet(General::PrintPack)
            .body([text(title_of(pack, page)).size(Size::Large).left()])
            .body([col![flow(1, layouts), about, flow(1, papers)].gap(GAP)])
            .body([flow(1, files)])
            .body(self.news.iter().map(|news| Text::of(Some(news.clone())).left()))
            .body(class.download.as_ref().and_then(|it| it.view(page, Next::Stay)))
            .body(no_codes.map(|it| it.size(Size::Small).color(TEXT_DIM).left()))
            .show(page);
    }

    fn update(
        &mut self,
        Kept { pack, .. }: Kept,
        class: &mut Class,
        order: Order,
        fx: &mut Effects,
    ) -> Next {
        self.news.clear();
        class.download = None;
        match order {
            Order::Layout(layout) => self.layout = layout,
            Order::Paper(paper) => self.paper = paper,
            Order::Print(part) => self.print(pack, part, class, fx),
        }
        Next::Stay
    }

    fn close(&mut self, class: &mut Class) {
        class.download = None;
    }
}
