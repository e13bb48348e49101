//! The sheet that opens a pack from a file or a paste. Any file but an export comes here.

use super::prelude::*;
use super::report::{self, Filing};
use crate::pack::FileKind;
use crate::screens::download::give_as_a_file;
use crate::screens::of_pack::{PACK, RESULTS};
use crate::screens::storage::explain_unread;
use crate::ui::{FileNews, FileRequest};

#[derive(Default)]
pub struct OpenSheet {
    /// These tell why the last files were not opened.
    faults: Vec<String>,
}

#[derive(Clone, PartialEq)]
pub enum Give {
    Choose,
    Paste,
}

impl Message for Give {}

impl Screen for OpenSheet {
    type State = Class;
    type Message = Give;

    fn view(&self, class: &Class, page: &mut Page) {
        if !class.given.is_empty() {
            page.wake_at(page.now);
        }
        let paste = field(Phrase::PastePack, "", Give::Paste).takes_a_file();
        sheet(General::OpenPack)
            .body([col![paste, button(Phrase::ChooseFile, Give::Choose)].gap(GAP)])
            .body(self.faults.iter().map(|fault| text(fault.clone()).color(CORAL).left()))
            .body(not_saving(page, class.fault()))
            .body([text(Phrase::OpenIs).color(TEXT_DIM).left()])
            .show(page);
    }

    fn update(&mut self, class: &mut Class, give: Give, fx: &mut Effects) -> Next {
        match give {
            Give::Choose => {
                class.is_choosing = true;
                fx.ask_host(FileRequest::Choose);
            }
            Give::Paste => give_as_a_file(fx),
        }
        Next::Stay
    }

    /// Of several files, the last one's pack shows, unless one of them has a fault.
    fn tick(&mut self, class: &mut Class, _: f64, fx: &mut Effects) {
        if class.given.is_empty() {
            return;
        }
        self.faults.clear();
        let mut place = None;
        for news in std::mem::take(&mut class.given) {
            let FileNews::Opened { name, text } = news else {
                self.faults
                    .push(explain_unread(fx, &news).unwrap_or_else(|| fx.say(Phrase::NoChooser)));
                continue;
            };
            match take(text, class, fx) {
                Ok(next) => place = Some(next),
                Err(cause) => self.faults.push(fx.fill(Phrase::NotOpened, &[&name, &cause])),
            }
        }
        match place.filter(|_| self.faults.is_empty()) {
            Some(place) => fx.send(Next::Replace(place.into())),
            None => fx.sound(Cue::REFUSAL),
        }
    }

    fn close(&mut self, class: &mut Class, _: &Context) {
        class.is_choosing = false;
    }
}

/// Returns the place that shows what a text has brought, or why it has brought nothing.
fn take(text: String, class: &mut Class, cx: &Context) -> Result<String, String> {
    let packs = &class.saves.packs;
    if FileKind::of(&text) != FileKind::Results {
        return report::join(text, packs, class.worker, cx).map(|id| format!("{PACK} {id}"));
    }
    let file = |text| Filing::of(text, None, (packs, &class.results), class.worker, cx);
    let mut filing = file(text.clone());
    // A chat may hold the pack's link as well as its results.
    if let (None, Some(Ok(pack))) = (filing.last_pack(), Pack::of_link(&text)) {
        packs.change(|packs| packs.join(pack));
        filing = file(text);
    }
    let id = filing.last_pack().ok_or_else(|| filing.faults.join(" "))?;
    class.filing = Some(filing);
    Ok(format!("{RESULTS} {id}"))
}
