//! Words on the page.

use crate::ui::context::Context;
use crate::ui::geometry::Rect;
use crate::ui::layout::{ANY, Span, Widget};
use crate::ui::page::{Notice, Page};
use crate::ui::scene::Color;
use crate::ui::text::{Align, LINE_HEIGHT, cut, height};
use crate::ui::theme::{GOLD, Size, TEXT, TEXT_DIM};
use crate::ui::words::Words;

/// What becomes of words that are too wide.
#[derive(Clone, Copy)]
enum Overflow {
    Wrap,
    Shrink,
    Cut,
}

pub struct Text(Box<Parts>);

struct Parts {
    words: Box<dyn Words>,
    size: Size,
    bold: bool,
    color: Color,
    align: Align,
    /// 0 for as many as it needs.
    lines: f32,
    grows: bool,
    overflow: Overflow,
    is_snug: bool,
    is_quiet: bool,
}

/// A centred paragraph of body text, which a screen reader is told too. It wraps, and where its
/// height is limited it shrinks.
pub fn text(words: impl Words + 'static) -> Text {
    Text(Box::new(Parts {
        words: Box::new(words),
        size: Size::Body,
        bold: false,
        color: TEXT,
        align: Align::Centre,
        lines: 0.0,
        grows: false,
        overflow: Overflow::Wrap,
        is_snug: false,
        is_quiet: false,
    }))
}

/// [About](Text::about) one line, of which a screen reader is not told.
pub fn label(words: impl Words + 'static) -> Text {
    text(words).about(1.0).quiet()
}

/// A label in large gold letters.
pub fn title(words: impl Words + 'static) -> Text {
    label(words).size(Size::Title).bold().color(GOLD).lines(1.0)
}

/// A label in small dim letters.
pub fn note(words: impl Words + 'static) -> Text {
    label(words).size(Size::Small).color(TEXT_DIM)
}

impl Text {
    fn with(mut self, change: impl FnOnce(&mut Parts)) -> Self {
        change(&mut self.0);
        self
    }

    /// An empty one still has its height, and its place among the sentences.
    pub fn of(notice: Option<Notice>) -> Self {
        let (words, color) = notice.unwrap_or((String::new(), TEXT));
        text(words).color(color)
    }

    pub fn size(self, size: Size) -> Self {
        self.with(|it| it.size = size)
    }

    pub fn bold(self) -> Self {
        self.with(|it| it.bold = true)
    }

    pub fn color(self, color: Color) -> Self {
        self.with(|it| it.color = color)
    }

    pub fn left(self) -> Self {
        self.with(|it| it.align = Align::Left)
    }

    pub fn right(self) -> Self {
        self.with(|it| it.align = Align::Right)
    }

    /// It is so many lines high whatever it says, so that nothing round it moves.
    pub fn lines(self, lines: f32) -> Self {
        self.with(|it| (it.lines, it.grows) = (lines, false))
    }

    /// So many lines, unless the reader wants larger text: then it takes more rather than shrink.
    pub fn about(self, lines: f32) -> Self {
        self.lines(lines).with(|it| it.grows = true)
    }

    /// One line that shrinks as far as it must.
    pub fn shrunk(self) -> Self {
        self.lines(1.0).with(|it| it.overflow = Overflow::Shrink)
    }

    /// One line that ends in "…" where it is too long. For what users have typed.
    pub fn cut_short(self) -> Self {
        self.lines(1.0).with(|it| it.overflow = Overflow::Cut)
    }

    /// One line that takes no more width than it needs.
    pub fn snug(self) -> Self {
        self.lines(1.0).with(|it| it.is_snug = true)
    }

    pub fn told(self) -> Self {
        self.with(|it| it.is_quiet = false)
    }

    /// A screen reader is not told of it.
    pub fn quiet(self) -> Self {
        self.with(|it| it.is_quiet = true)
    }
}

impl Widget for Text {
    fn width(&self, cx: &Context) -> Span {
        let own = || cx.font(self.0.size, self.0.bold).width(&self.0.words.text(cx.language)) + 0.1;
        if self.0.is_snug { own().into() } else { (0.0..ANY).into() }
    }

    fn height(&self, cx: &Context, width: f32) -> Span {
        let font = cx.font(self.0.size, self.0.bold);
        let wraps = self.0.lines == 0.0 || self.0.grows && cx.host.larger_text > 0;
        let wrapped =
            if wraps { height(&self.0.words.text(cx.language), font, width) } else { 0.0 };
        wrapped.max(self.0.lines * font.size * LINE_HEIGHT).into()
    }

    fn place(&self, page: &mut Page, area: Rect) {
        let (words, font) = (self.0.words.text(page.language), page.font(self.0.size, self.0.bold));
        if page.clip.is_none_or(|clip| clip.overlaps(area)) {
            let (scene, align, color) = (&mut page.scene, self.0.align, self.0.color);
            match self.0.overflow {
                Overflow::Wrap => scene.paragraph(&words, area, align, font, color),
                Overflow::Shrink => scene.label(&words, area, align, font, color),
                Overflow::Cut => scene.label(&cut(&words, font, area.w), area, align, font, color),
            }
        }
        if !self.0.is_quiet {
            page.tell(&*words);
        }
    }
}
