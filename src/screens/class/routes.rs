//! Which screen each of a teacher's places leads to.

use super::edit::EditSheet;
use super::fresh::FreshSheet;
use super::open::OpenSheet;
use super::pick::PickSheet;
use super::prelude::*;
use super::print::PrintSheet;
use super::pupil::PupilSheet;
use super::results::ResultsSheet;
use super::round::RoundSheet;
use super::send::SendScreen;
use crate::screens::absent::blank;
use crate::screens::of_pack::{EDIT, OPEN, PRINT, RESULTS, SEND};
use crate::screens::routes::GameScreens;
use crate::screens::storage;
use crate::ui::FileNews;

impl GameScreens for Shared<Class> {
    fn open(&self, name: &str, detail: &str, cx: &Context) -> Opened {
        if !self.is_here() {
            return blank(detail);
        }
        let class = &*self.borrow();
        let packs = &class.saves.packs;
        packs.refresh();
        class.results.refresh();
        match name {
            OPEN => return OpenSheet::default().on(self),
            STORAGE => return storage::open(class.files()),
            _ => {}
        }
        let (id, rest) = detail.split_once(' ').unwrap_or((detail, ""));
        let id = id.parse().ok()?;
        let stored = packs.get();
        let pack = stored.get(id)?;
        match name {
            EDIT => EditSheet::open(pack).on(id, packs, self),
            ROUND => RoundSheet::open(pack, rest.parse().ok()?)?.on(id, packs, self),
            FRESH => FreshSheet::default().on(id, packs, self),
            FROM_TRAIL => PickSheet::of_trail(class, cx).on(id, packs, self),
            FROM_MAPS => PickSheet::of_maps(class).on(id, packs, self),
            SEND => SendScreen::default().on(id, packs, self),
            PRINT => PrintSheet::default().on(id, packs, self),
            RESULTS => ResultsSheet.on(id, packs, self),
            PUPIL => PupilSheet::open(class, id, rest.parse().ok()?)?.on(id, packs, self),
            _ => None,
        }
    }

    fn wants(&self, names: &[&str]) -> Option<String> {
        storage::wanted(STORAGE, self.borrow().files(), names).filter(|_| self.is_here())
    }

    fn take_in_other_tab(&self) {
        self.borrow().results.mend();
    }

    fn is_unsaved(&self) -> bool {
        self.borrow().fault().is_some()
    }

    fn take_file_news(&self, news: &FileNews) -> bool {
        let class = &mut *self.borrow_mut();
        if let FileNews::NoChooser | FileNews::Unreadable(_) | FileNews::TooLarge(_) = news {
            class.given.extend(class.is_choosing.then(|| news.clone()));
            return class.is_choosing || *news == FileNews::NoChooser;
        }
        class.download.as_mut().is_some_and(|download| download.take_news(news))
    }

    fn take_file(&self, news: &FileNews) {
        self.borrow_mut().given.push(news.clone());
    }

    fn is_here(&self) -> bool {
        (self.borrow().worker.is_ready)()
    }
}
