//! A part of a layout, and the limits on its size.

use std::cell::{Cell, OnceCell};
use std::ops::Range;

use crate::ui::context::Context;
use crate::ui::geometry::Rect;
use crate::ui::page::Page;
use crate::ui::scene::Color;
use crate::ui::sprite::Sprite;

/// As much as there is.
pub const ANY: f32 = f32::INFINITY;

/// The least length that something needs, and the most that it can use.
#[derive(Clone, Copy, Default)]
pub struct Span {
    pub least: f32,
    pub most: f32,
}

impl From<f32> for Span {
    fn from(length: f32) -> Self {
        Self { least: length, most: length }
    }
}

impl From<Range<f32>> for Span {
    fn from(range: Range<f32>) -> Self {
        Self { least: range.start, most: range.end }
    }
}

impl Span {
    pub fn plus(self, other: impl Into<Self>) -> Self {
        let other = other.into();
        Self { least: self.least + other.least, most: self.most + other.most }
    }

    pub fn max(self, other: Self) -> Self {
        Self { least: self.least.max(other.least), most: self.most.max(other.most) }
    }
}

pub trait Widget {
    fn width(&self, _: &Context) -> Span {
        (0.0..ANY).into()
    }

    fn height(&self, cx: &Context, width: f32) -> Span;

    /// Draws it, and adds its controls and its words.
    fn place(&self, page: &mut Page, area: Rect);
}

/// A widget with its limits. In an area that is larger than those, it lies in the middle.
///
/// It is one pointer, as are a button and a text. To move them whole through every step of a
/// layout would take a good part of the page's download.
pub struct Node<'a>(Box<Parts<'a>>);

struct Parts<'a> {
    widget: Box<dyn Widget + 'a>,
    width: Option<Span>,
    height: Option<Span>,
    padding: (f32, f32),
    opacity: f32,
    takes_spare_height: bool,
    /// Each parent asks again for its widths, and for its heights at the same width.
    widths: OnceCell<Span>,
    measured: Cell<Option<(f32, Span)>>,
}

impl<'a, W: Widget + 'a> From<W> for Node<'a> {
    fn from(widget: W) -> Self {
        Node::new(Box::new(widget))
    }
}

impl<'a> Node<'a> {
    fn new(widget: Box<dyn Widget + 'a>) -> Self {
        Self(Box::new(Parts {
            widget,
            width: None,
            height: None,
            padding: (0.0, 0.0),
            opacity: 1.0,
            takes_spare_height: false,
            widths: OnceCell::new(),
            measured: Cell::new(None),
        }))
    }

    fn with(mut self, change: impl FnOnce(&mut Parts<'a>)) -> Self {
        change(&mut self.0);
        self
    }

    pub(in crate::ui) fn widths(&self, cx: &Context) -> Span {
        let own = || self.0.width.unwrap_or_else(|| self.0.widget.width(cx));
        self.0.widths.get_or_init(own).plus(2.0 * self.0.padding.0)
    }

    pub(in crate::ui) fn heights(&self, cx: &Context, width: f32) -> Span {
        if let Some((_, span)) = self.0.measured.get().filter(|known| known.0 == width) {
            return span;
        }
        let inner = width.min(self.widths(cx).most) - 2.0 * self.0.padding.0;
        let span = self.0.height.unwrap_or_else(|| self.0.widget.height(cx, inner));
        let span = span.plus(2.0 * self.0.padding.1);
        let span = if self.0.takes_spare_height { Span { most: ANY, ..span } } else { span };
        self.0.measured.set(Some((width, span)));
        span
    }

    pub fn place(&self, page: &mut Page, area: Rect) {
        let area = area.at_most(self.widths(page).most, self.heights(page, area.w).most);
        let before = (page.scene.shapes.len(), page.controls.len(), page.keys.len());
        self.0.widget.place(page, area.inset(self.0.padding.0, self.0.padding.1));
        if self.0.opacity < 1.0 {
            page.scene.fade_from(before.0, self.0.opacity);
            page.controls.truncate(before.1);
            page.keys.truncate(before.2);
        }
    }
}

/// Limits on the size of a widget. A length is a number, or a range such as `0.0..400.0`.
pub trait Sizing<'a>: Into<Node<'a>> {
    fn node(self) -> Node<'a> {
        self.into()
    }

    fn wide(self, width: impl Into<Span>) -> Node<'a> {
        self.node().with(|it| it.width = Some(width.into()))
    }

    fn high(self, height: impl Into<Span>) -> Node<'a> {
        self.node().with(|it| it.height = Some(height.into()))
    }

    /// Leaves space at its left and right, and at its top and bottom.
    fn pad(self, sides: f32, ends: f32) -> Node<'a> {
        self.node().with(|it| it.padding = (sides, ends))
    }

    /// It takes any spare height, and lies in the middle of that.
    fn centred(self) -> Node<'a> {
        self.over(space(0.0)).with(|it| it.takes_spare_height = true)
    }

    /// Puts a backing behind it, which takes its size.
    fn over(self, backing: impl Into<Node<'a>>) -> Node<'a> {
        Backed { content: self.into(), backing: backing.into() }.into()
    }

    /// A share as opaque. Its controls work only while it is whole.
    fn faded(self, opacity: f32) -> Node<'a> {
        self.node().with(|it| it.opacity = opacity)
    }
}

impl<'a, T: Into<Node<'a>>> Sizing<'a> for T {}

struct Backed<'a> {
    content: Node<'a>,
    backing: Node<'a>,
}

impl Widget for Backed<'_> {
    fn width(&self, cx: &Context) -> Span {
        self.content.widths(cx)
    }

    fn height(&self, cx: &Context, width: f32) -> Span {
        self.content.heights(cx, width)
    }

    fn place(&self, page: &mut Page, area: Rect) {
        self.backing.place(page, area);
        self.content.place(page, area);
    }
}

type Draw<'a> = dyn Fn(&mut Page, Rect) + 'a;

struct Canvas<'a>(Box<Draw<'a>>);

/// An area that a function draws in. It takes all the room that it can get.
pub fn canvas<'a>(draw: impl Fn(&mut Page, Rect) + 'a) -> Node<'a> {
    Canvas(Box::new(draw)).into()
}

pub fn icon<'a>(sprite: Sprite, side: f32, tint: Color) -> Node<'a> {
    canvas(move |page, area| page.scene.sprite(sprite, area.centre(), side, tint))
        .wide(side)
        .high(side)
}

/// An empty stretch of a column.
pub fn space<'a>(height: impl Into<Span>) -> Node<'a> {
    canvas(|_, _| {}).high(height)
}

impl Widget for Canvas<'_> {
    fn height(&self, _: &Context, _: f32) -> Span {
        (0.0..ANY).into()
    }

    fn place(&self, page: &mut Page, area: Rect) {
        self.0(page, area);
    }
}
