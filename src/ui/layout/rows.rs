//! A list of any length, which makes only the rows that are in sight or near it.

use super::node::{Node, Span, Widget};
use crate::ui::context::Context;
use crate::ui::geometry::Rect;
use crate::ui::page::Page;
use crate::ui::theme::NEAR;

/// So many rows are made beyond each end of the window, for Tab and a screen reader to reach.
const SPARE: usize = 100;

type Make<'a> = dyn Fn(&Context, usize) -> Node<'a> + 'a;

struct Rows<'a> {
    count: usize,
    height: f32,
    make: Box<Make<'a>>,
}

/// Every row has this height. `make` gets a row's place, from 0.
pub fn rows<'a>(
    count: usize,
    height: f32,
    make: impl Fn(&Context, usize) -> Node<'a> + 'a,
) -> Node<'a> {
    Rows { count, height, make: Box::new(make) }.into()
}

impl Widget for Rows<'_> {
    fn height(&self, _: &Context, _: f32) -> Span {
        (self.count as f32 * (self.height + NEAR) - NEAR).max(0.0).into()
    }

    fn place(&self, page: &mut Page, area: Rect) {
        let pitch = self.height + NEAR;
        let row_at = |y: f32| ((y - area.y) / pitch) as usize;
        let first = row_at(page.window.y).saturating_sub(SPARE);
        let end = (row_at(page.window.bottom()) + SPARE).min(self.count);
        for place in first..end {
            let row = Rect { y: area.y + pitch * place as f32, h: self.height, ..area };
            (self.make)(page, place).place(page, row);
        }
    }
}
