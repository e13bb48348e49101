//! The sheet that tells of a stored file that cannot be used.

use std::rc::Rc;

use super::settings::not_saving;
use super::words::General;
use crate::store::{Document, Flaw, MAX_STORED_BYTES, Saved, Trouble};
use crate::ui::kit::*;

struct StorageSheet<D> {
    saved: Saved<D>,
    trouble: Trouble,
}

/// None if the player has been told all that there is.
pub fn open<D: Document + 'static>(saved: &Saved<D>) -> Opened {
    StorageSheet { saved: saved.clone(), trouble: saved.news()? }.on(&Rc::default())
}

/// The sheet's `place`, if that must come up over these screens.
pub fn wanted<D: Document>(place: &str, saved: &Saved<D>, names: &[&str]) -> Option<String> {
    (!names.contains(&place) && saved.news().is_some()).then(|| place.to_owned())
}

impl<D: Document + 'static> Screen for StorageSheet<D> {
    type State = ();
    type Message = Next;

    fn view(&self, (): &(), page: &mut Page) {
        let Trouble { name, flaw, .. } = self.trouble;
        let cause = match flaw {
            Flaw::Unreadable => page.fill(General::FileUnreadable, &[&name]),
            Flaw::TooLarge => page.fill(General::FileTooLarge, &[&name, &(MAX_STORED_BYTES >> 20)]),
            Flaw::Damaged(line) => page.fill(General::FileDamaged, &[&name, &line]),
            Flaw::Newer => page.fill(General::FileNewer, &[&name]),
        };
        let sequel = not_saving(&self.saved).unwrap_or(text(General::SavingBeside).left());
        sheet(General::Storage)
            .body([text(cause).left(), text(General::FileKept).left(), sequel])
            .buttons([button(General::Understood, Next::Back).main()])
            .without_back()
            .show(page);
    }

    fn close(&mut self, (): &mut (), _: &Context) {
        self.saved.acknowledge();
    }
}
