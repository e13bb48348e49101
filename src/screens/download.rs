//! A file on its way to the player: an export, a pack, a printout, a table or an account's data.
//!
//! A page is never told what became of a download, and some browsers drop it in silence. So the
//! file's text can also be copied, and pasted where the file would be given.

use super::words::General;
use crate::ui::kit::*;
use crate::ui::{Action, FileNews, FileRequest};

pub struct Download {
    /// A file that is no text has none.
    text: Option<String>,
    /// The host's answer, once that has come.
    news: Option<FileNews>,
}

impl Download {
    pub fn begin(name: String, text: String, fx: &mut Effects) -> Self {
        fx.ask_host(FileRequest::Save { name, text: text.clone() });
        Self { text: Some(text), news: None }
    }

    pub fn of_bytes(name: String, bytes: Vec<u8>, fx: &mut Effects) -> Self {
        fx.ask_host(FileRequest::SaveBytes { name, bytes });
        Self { text: None, news: None }
    }

    /// Returns whether the news was the answer that it waited for.
    pub fn take_news(&mut self, news: &FileNews) -> bool {
        let is_of_saving =
            matches!(news, FileNews::Saved(_) | FileNews::Offered(_) | FileNews::NotSaved(_));
        let is_answer = is_of_saving && self.news.is_none();
        if is_answer {
            self.news = Some(news.clone());
        }
        is_answer
    }

    pub fn copy(&self, fx: &mut Effects) {
        self.text.iter().for_each(|text| fx.copy_file(text.clone()));
    }

    /// Says what came of it. Unless the file is known to exist, a button sends `copy`.
    pub fn view<'a>(&self, cx: &Context, copy: impl Into<Action>) -> Option<Node<'a>> {
        let (phrase, value, color) = match self.news.as_ref()? {
            FileNews::Saved(place) => {
                return Some(text(cx.fill(General::Exported, &[place])).color(TEAL).left().node());
            }
            FileNews::Offered(name) if self.text.is_none() => (General::OfferedFile, name, TEXT),
            FileNews::Offered(name) => (General::Offered, name, TEXT),
            FileNews::NotSaved(why) => (General::NotExported, why, CORAL),
            _ => return None,
        };
        let words = text(cx.fill(phrase, &[value])).color(color).left();
        let copy = self.text.as_ref().map(|_| button(General::CopyText, copy).told());
        Some(col![words, ..copy].gap(GAP).node())
    }

    /// The same with the clipboard's answer, for a screen that has no other place for notices.
    pub fn view_with_answer<'a>(
        &self,
        page: &mut Page,
        copy: impl Into<Action>,
    ) -> Option<Node<'a>> {
        let answer = Text::of(page.notice()).size(Size::Small).left().about(1.0);
        Some(col![self.view(page, copy)?, answer].gap(TIGHT).node())
    }
}

/// Sends what was pasted into a field the way of a dropped file.
pub fn give_as_a_file(fx: &mut Effects) {
    // One character has been typed, and not pasted.
    if fx.text.chars().nth(1).is_some() {
        let text = std::mem::take(&mut fx.text);
        fx.send(FileNews::Opened { name: fx.say(General::PastedText), text });
        fx.drop_focus();
    }
}
