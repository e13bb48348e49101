//! A part of the page that scrolls where its content is too high for it.

use super::node::{Node, Span, Widget};
use crate::ui::context::Context;
use crate::ui::geometry::Rect;
use crate::ui::page::{List, Page};
use crate::ui::scene::Shape;
use crate::ui::theme::{NEAR, TEXT_DIM, TIGHT, TOUCH};

struct Scroll<'a> {
    name: &'static str,
    content: Node<'a>,
}

/// The shell scrolls it by wheel, drag and keys, and keeps its place under `name`.
pub fn scroll<'a>(name: &'static str, content: impl Into<Node<'a>>) -> Node<'a> {
    Scroll { name, content: content.into() }.into()
}

impl Page {
    /// Lays a screen out within the window's margins. If it does not fit, all of it scrolls.
    pub fn show<'a>(&mut self, screen: impl Into<Node<'a>>) {
        scroll("page", screen).place(self, self.canvas.inset(self.gutter(), 0.0));
    }
}

impl Widget for Scroll<'_> {
    fn width(&self, cx: &Context) -> Span {
        self.content.widths(cx)
    }

    fn height(&self, cx: &Context, width: f32) -> Span {
        let content = self.content.heights(cx, width);
        Span { least: content.least.min(2.0 * TOUCH), ..content }
    }

    fn place(&self, page: &mut Page, area: Rect) {
        let least = self.content.heights(page, area.w).least;
        if least <= area.h + 0.01 {
            return self.content.place(page, area);
        }
        // The content has a margin at each end, and the clip one at each side, for a focus ring.
        let (whole, outer) = (least + 2.0 * TIGHT, page.clip);
        let last_offset = whole - area.h;
        let kept = page.offsets.iter().find(|known| known.0 == self.name);
        let offset = kept.map_or(0.0, |known| known.1).min(last_offset);
        let clip = area.inset(-NEAR, 0.0).within(outer.unwrap_or(page.window));
        let first = page.controls.len();

        page.clip = Some(clip);
        page.scene.shapes.push(Shape::Clip(page.clip));
        self.content.place(page, Rect { y: area.y + TIGHT - offset, h: least, ..area });
        page.clip = outer;
        page.scene.shapes.push(Shape::Clip(outer));

        let h = (area.h * area.h / whole).max(24.0);
        let y = area.y + (area.h - h) * offset / last_offset;
        page.scene.fill(Rect::new(area.right() + 3.0, y, 3.0, h), 1.5, TEXT_DIM.faded(0.7));
        let controls = first..page.controls.len();
        page.lists.push(List { name: self.name, area: clip, offset, last_offset, controls });
    }
}
