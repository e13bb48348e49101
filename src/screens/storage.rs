//! What the player is told of a file that cannot be used, and of a save that has failed.

use std::rc::Rc;

use super::words::General;
use crate::store::{
    Cause, Damage, Flaw, MAX_EXPORT_BYTES, MAX_STORED_BYTES, SaveFault, Saving, StoreRefused,
    Trouble,
};
use crate::ui::FileNews;
use crate::ui::kit::*;

type Files = Vec<Rc<dyn Saving>>;

struct StorageSheet {
    file: Rc<dyn Saving>,
    trouble: Trouble,
}

/// None if the player has been told all that there is.
pub fn open(files: Files) -> Opened {
    let sheet = |file: Rc<dyn Saving>| Some(StorageSheet { trouble: file.news()?, file });
    files.into_iter().find_map(sheet)?.on(&Rc::default())
}

/// The sheet's `place`, if that must come up over these screens.
pub fn wanted(place: &str, files: Files, names: &[&str]) -> Option<String> {
    let has_news = || files.iter().any(|file| file.news().is_some());
    (!names.contains(&place) && has_news()).then(|| place.to_owned())
}

impl Screen for StorageSheet {
    type State = ();
    type Message = Next;

    fn view(&self, (): &(), page: &mut Page) {
        let sequel =
            not_saving(page, self.file.fault()).unwrap_or(text(General::SavingBeside).left());
        sheet(General::Storage)
            .body([
                text(explain(page, &self.trouble)).left(),
                text(General::FileKept).left(),
                sequel,
            ])
            .buttons([button(General::Understood, Next::Back).main()])
            .without_back()
            .show(page);
    }

    fn close(&mut self, (): &mut (), _: &Context) {
        self.file.acknowledge();
    }
}

pub fn explain(cx: &Context, Trouble { name, flaw, .. }: &Trouble) -> String {
    match flaw {
        Flaw::Unreadable => cx.fill(General::FileUnreadable, &[name]),
        Flaw::TooLarge(bytes) => cx.fill(General::FileTooLarge, &[name, &(bytes >> 20)]),
        Flaw::Newer => cx.fill(General::FileNewer, &[name]),
        Flaw::Damaged(Damage { line, field, cause }) => {
            let place = (!field.is_empty()).then(|| cx.fill(General::InField, &[field]));
            cx.fill(General::FileDamaged, &[name, line, &place, &of_damage(*cause)])
        }
    }
}

/// Says why the host could not read a file that the player gave, if that is the news.
pub fn explain_unread(cx: &Context, news: &FileNews) -> Option<String> {
    match news {
        FileNews::Unreadable(name) => Some(cx.fill(General::FileUnreadable, &[name])),
        FileNews::TooLarge(name) => {
            Some(cx.fill(General::FileTooLarge, &[name, &(MAX_EXPORT_BYTES >> 20)]))
        }
        _ => None,
    }
}

/// A warning for a sheet.
pub fn not_saving(cx: &Context, fault: Option<SaveFault>) -> Option<Text> {
    Some(text(cx.fill(General::NotSaving, &[&save_fault(cx, fault?)])).color(CORAL).left())
}

/// The same in a line, for a screen of play.
pub fn not_saved(cx: &Context, fault: Option<SaveFault>) -> Option<Text> {
    Some(note(cx.fill(General::NotSaved, &[&save_fault(cx, fault?)])).color(CORAL).told())
}

fn of_damage(cause: Cause) -> General {
    match cause {
        Cause::CutShort => General::CutShort,
        Cause::NotJson => General::NotJson,
        Cause::UnknownField => General::UnknownField,
        Cause::MissingField => General::MissingField,
        Cause::RepeatedField => General::RepeatedField,
        Cause::WrongType => General::WrongType,
        Cause::BreaksRules => General::BreaksRules,
        Cause::BadValue => General::BadValue,
    }
}

pub fn save_fault(cx: &Context, fault: SaveFault) -> String {
    let phrase = match fault {
        SaveFault::Refused(StoreRefused::Full) => General::StorageFull,
        SaveFault::Refused(StoreRefused::Denied) => General::StorageDenied,
        SaveFault::Refused(StoreRefused::Failed) => General::StorageFailed,
        SaveFault::TooLarge => General::WouldBeTooLarge,
        SaveFault::NoFreeName => General::NoFreeName,
    };
    cx.fill(phrase, &[&(MAX_STORED_BYTES >> 20)])
}
