//! Cards, and the small screens that are one card with a title, some words and some buttons.

use super::button::{Button, button};
use super::label::title;
use crate::ui::host::Key;
use crate::ui::layout::{Node, Sizing, canvas, column, grid, scroll};
use crate::ui::page::Page;
use crate::ui::screen::Next;
use crate::ui::theme::*;
use crate::ui::words::{Common, Words};

use crate::{col, row};

/// A dark panel behind some content, which brings its own padding.
pub fn card<'a>(content: impl Into<Node<'a>>) -> Node<'a> {
    content.over(canvas(|page, area| {
        page.scene.fill(area.shifted(0.0, TIGHT), CARD_RADIUS, GROUND.faded(0.5));
        page.scene.framed(area, CARD_RADIUS, CARD, (1.0, EDGE));
    }))
}

pub struct Sheet<'a> {
    title: Node<'a>,
    body: Vec<Node<'a>>,
    buttons: Vec<Button<'a>>,
    has_back: bool,
    /// It grows to this width, where the window has room.
    width: f32,
}

pub fn sheet<'a>(name: impl Words + 'static) -> Sheet<'a> {
    let title = title(name).left().told().pad(TIGHT, 0.0);
    Sheet { title, body: Vec::new(), buttons: Vec::new(), has_back: true, width: 440.0 }
}

impl<'a> Sheet<'a> {
    pub fn body(mut self, parts: impl IntoIterator<Item = impl Into<Node<'a>>>) -> Self {
        self.body.extend(parts.into_iter().map(Into::into));
        self
    }

    pub fn buttons(mut self, buttons: impl IntoIterator<Item = Button<'a>>) -> Self {
        self.buttons.extend(buttons.into_iter().map(Button::told));
        self
    }

    /// For a sheet that one of its own buttons closes.
    pub fn without_back(self) -> Self {
        Self { has_back: false, ..self }
    }

    pub fn up_to_width(self, width: f32) -> Self {
        Self { width, ..self }
    }

    pub fn show(self, page: &mut Page) {
        let (columns, width) =
            if page.is_low() { (2, self.width.max(720.0)) } else { (1, self.width) };
        let back = self.has_back.then(|| button(Common::Back, Next::Back).in_header());
        let body = (!self.body.is_empty()).then(|| column(self.body).gap(APART).pad(TIGHT, TIGHT));
        // A sheet's only button stays in sight, however far the words above it scroll.
        let is_pinned = self.buttons.len() == 1;
        let buttons = (!self.buttons.is_empty()).then(|| grid(columns, self.buttons));
        let content = match is_pinned {
            true => col![scroll("sheet", col![..body]), ..buttons].gap(GAP).node(),
            false => scroll("sheet", col![..body, ..buttons].gap(GAP)),
        };
        let inside = col![row![self.title, ..back], content].gap(NEAR);
        page.show(card(inside.pad(page.padding(), page.padding())).wide(0.0..width).pad(0.0, GAP));
        if let Some(main) = page.shortcut(Key::Enter) {
            page.key(Key::Space, main);
        }
    }
}
