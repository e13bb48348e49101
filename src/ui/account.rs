//! A screen in words, and the narration that a host gets of it.

use super::geometry::Rect;
use super::host::Narration;
use super::strings::Spoken;
use super::view::View;

/// The makings of a [`Narration`]. `C` is the type of the screen's commands.
pub struct Account<C> {
    pub status: Vec<String>,
    pub map: Vec<String>,
    pub targets: Vec<Target<C>>,
}

/// Something to click, with its name.
pub type Target<C> = (C, String, Rect);

impl<C: Copy + PartialEq> Account<C> {
    pub fn narration(self, view: &View, focus: Option<C>) -> Narration {
        let Self { mut status, map, targets } = self;
        let focused = targets.iter().find(|target| Some(target.0) == focus);
        let focus = focused.map(|(_, name, _)| view.say_with(Spoken::Focus, &[name]));
        status.push(focus.unwrap_or_default());
        for text in &mut status {
            if !text.is_empty() && !text.ends_with(['.', '!', '?', '。', '！', '？']) {
                *text = view.say_with(Spoken::Sentence, &[text]);
            }
        }
        let targets = targets.into_iter().map(|(_, name, area)| (name, area.scaled(view.zoom)));
        Narration { language: view.language.tag(), status, map, targets: targets.collect() }
    }
}
