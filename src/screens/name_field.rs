//! The field in which a map, a pack, a round or a pupil is named.

use super::words::General;
use crate::ui::Action;
use crate::ui::kit::*;

pub struct NameField {
    pub typed: String,
    /// A name has at most so many characters.
    most: usize,
}

impl NameField {
    pub fn new(name: &str, most: usize) -> Self {
        Self { typed: name.to_owned(), most }
    }

    /// Returns `None` while it is too long.
    pub fn name(&self) -> Option<String> {
        crate::text::name(&self.typed, self.most)
    }

    /// `label` shows while it is empty.
    pub fn view(&self, cx: &Context, label: String, message: impl Into<Action>) -> Node<'_> {
        let is_too_long = self.name().is_none();
        let fault = is_too_long.then(|| note(cx.fill(General::NameTooLong, &[&self.most])));
        let field = field(label, &self.typed, message).catches_typing().faulty_if(is_too_long);
        col![field, ..fault.map(|it| it.color(CORAL).left().told())].gap(TIGHT).node()
    }
}
