//! Buttons, and choices among several.

use crate::ui::context::Context;
use crate::ui::control::{Control, Role};
use crate::ui::font::Font;
use crate::ui::geometry::Rect;
use crate::ui::host::Key;
use crate::ui::layout::{ANY, Node, Span, Widget};
use crate::ui::message::Action;
use crate::ui::page::{Look, Page};
use crate::ui::scene::Color;
use crate::ui::sprite::Sprite;
use crate::ui::text::{Align, height};
use crate::ui::theme::*;
use crate::ui::words::Words;

/// This is the size of a caption, at the usual size of text.
const CAPTION: f32 = 11.5;
const TEXT_IDLE: Color = Color::hex(0x98a2c2);

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// The one that Enter presses.
    Main,
    Plain,
    /// One that the game suggests.
    Offered,
    /// One of a set, and whether it is the one that holds.
    Choice(bool),
    /// One with nothing to do just now. Pressing it may tell why.
    Idle,
    /// A picture with no frame, which stands for the label.
    Icon(Sprite),
    /// A part of a picture. It draws nothing but its focus.
    Bare,
}

pub struct Button<'a>(Box<Parts<'a>>);

struct Parts<'a> {
    action: Action,
    label: Box<dyn Words>,
    caption: Option<Box<dyn Words>>,
    /// The label that gives it its width, where that is not its own.
    gauge: Option<Box<dyn Words>>,
    spoken: Option<String>,
    kind: Kind,
    face: Option<Node<'a>>,
    key: Option<Key>,
    rank: i8,
    is_snug: bool,
    is_draggable: bool,
    is_told: bool,
}

pub fn button<'a>(label: impl Words + 'static, message: impl Into<Action>) -> Button<'a> {
    Button(Box::new(Parts {
        action: message.into(),
        label: Box::new(label),
        caption: None,
        gauge: None,
        spoken: None,
        kind: Kind::Plain,
        face: None,
        key: None,
        rank: 0,
        is_snug: false,
        is_draggable: false,
        is_told: false,
    }))
}

impl<'a> Button<'a> {
    fn with(mut self, change: impl FnOnce(&mut Parts<'a>)) -> Self {
        change(&mut self.0);
        self
    }

    pub fn kind(self, kind: Kind) -> Self {
        self.with(|it| it.kind = kind)
    }

    pub fn main(self) -> Self {
        self.kind(Kind::Main)
    }

    pub fn idle_if(self, is_idle: bool) -> Self {
        if is_idle { self.kind(Kind::Idle) } else { self }
    }

    pub fn offered_if(self, is_offered: bool) -> Self {
        if is_offered { self.kind(Kind::Offered) } else { self }
    }

    /// It is one of a set, and this is whether it holds.
    pub fn chosen_if(self, holds: bool) -> Self {
        self.kind(Kind::Choice(holds))
    }

    /// The key that presses it.
    pub fn key(self, key: impl Into<Key>) -> Self {
        self.with(|it| it.key = Some(key.into()))
    }

    /// A few small words under its label.
    pub fn caption(self, words: impl Words + 'static) -> Self {
        self.with(|it| it.caption = Some(Box::new(words)))
    }

    /// For a label that changes: the button and its neighbours then stay where they are.
    pub fn as_wide_as(self, label: impl Words + 'static) -> Self {
        self.with(|it| it.gauge = Some(Box::new(label)))
    }

    /// What a screen reader calls it, where the label would not do.
    pub fn spoken(self, name: String) -> Self {
        self.with(|it| it.spoken = Some(name))
    }

    /// Its name is among the screen's sentences too, because it tells of a state.
    pub fn told(self) -> Self {
        self.with(|it| it.is_told = true)
    }

    /// What it shows in place of its label.
    pub fn face(self, face: impl Into<Node<'a>>) -> Self {
        self.with(|it| it.face = Some(face.into()))
    }

    /// It takes no spare width.
    pub fn snug(self) -> Self {
        self.with(|it| it.is_snug = true)
    }

    /// It belongs to a header: it is snug, and Tab comes to it last.
    pub fn in_header(self) -> Self {
        self.snug().with(|it| it.rank = Control::LATE)
    }

    pub fn draggable(self) -> Self {
        self.with(|it| it.is_draggable = true)
    }

    pub fn name(&self, cx: &Context) -> String {
        self.0.spoken.clone().unwrap_or_else(|| self.0.label.text(cx.language).into_owned())
    }

    /// The label's font in a width. A label far too long for one line wraps, a little smaller.
    fn font(&self, cx: &Context, width: f32) -> (Font, bool) {
        let font = match self.0.kind {
            Kind::Main => cx.font(Size::Large, true),
            kind => cx.font(Size::Body, kind == Kind::Offered),
        };
        let wraps = font.width(&self.0.label.text(cx.language)) * 0.8 >= width - 2.0 * TIGHT;
        (if wraps { font.scaled(0.87) } else { font }, wraps)
    }

    fn draw(&self, page: &mut Page, area: Rect) {
        let (none, look) = (GROUND.faded(0.0), page.look(&self.0.action));
        let (fill, border, ink) = match self.0.kind {
            Kind::Main => (GOLD, (1.0, GOLD), TEXT_ON_GOLD),
            Kind::Plain | Kind::Choice(false) => (CONTROL, (1.0, EDGE), TEXT),
            Kind::Offered => (CONTROL, (1.0, GOLD), GOLD),
            Kind::Choice(true) => (CHOSEN, (2.0, TEAL), TEXT),
            Kind::Idle => (SKY_TOP, (1.0, CONTROL), TEXT_IDLE),
            Kind::Icon(_) => (none, (0.0, none), TEXT_DIM),
            Kind::Bare => return draw_focus(page, area.inset(TIGHT, TIGHT), look),
        };
        // An icon's frame lies within its area, so that the focus shows even at the window's edge.
        let frame = if fill == none { area.inset(5.0, 5.0) } else { area };
        page.scene.framed(frame, CONTROL_RADIUS, fill, border);
        if look.hovered {
            let shade = if look.pressed { GROUND.faded(0.25) } else { Color::WHITE.faded(0.09) };
            page.scene.fill(frame, CONTROL_RADIUS, shade);
        }
        draw_focus(page, frame, look);
        let (label, mut inside) = (self.0.label.text(page.language), area.inset(TIGHT, 0.0));
        if let Some(caption) = &self.0.caption {
            let words = caption.text(page.language);
            let font = Font::regular(CAPTION * page.text_scale());
            inside = inside.at_most(inside.w, TOUCH * page.text_scale());
            inside.h -= font.size + 2.0;
            let line =
                Rect { y: inside.bottom() - TIGHT, h: font.size + TIGHT, ..area }.inset(1.0, 0.0);
            let ink = if self.0.kind == Kind::Main { ink } else { TEXT_DIM };
            page.scene.label(&words, line, Align::Centre, font, ink);
        }
        match (self.0.kind, &self.0.face) {
            (Kind::Icon(sprite), _) => page.scene.sprite(sprite, area.centre(), 22.0, ink),
            (_, Some(face)) => face.place(page, area),
            _ => match self.font(page, area.w) {
                (font, true) => page.scene.paragraph(&label, inside, Align::Centre, font, ink),
                (font, false) => page.scene.label(&label, inside, Align::Centre, font, ink),
            },
        }
    }
}

fn draw_focus(page: &mut Page, frame: Rect, look: Look) {
    if look.focused {
        page.scene.outline(frame.inset(-TIGHT, -TIGHT), CONTROL_RADIUS + TIGHT, 2.0, TEXT);
    }
}

impl Widget for Button<'_> {
    fn width(&self, cx: &Context) -> Span {
        let label = match (self.0.kind, &self.0.face) {
            (Kind::Icon(_), _) => return TOUCH.into(),
            (Kind::Bare, _) => return (TOUCH..ANY).into(),
            (_, Some(face)) => return face.widths(cx).max(TOUCH.into()),
            _ => match &self.0.gauge {
                Some(gauge) => cx.font(Size::Body, false).width(&gauge.text(cx.language)),
                None => self.font(cx, ANY).0.width(&self.0.label.text(cx.language)),
            },
        };
        let least = (label + APART).max(TOUCH);
        (least..if self.0.is_snug { label + 2.0 * APART } else { ANY }.max(least)).into()
    }

    fn height(&self, cx: &Context, width: f32) -> Span {
        if self.0.kind == Kind::Bare {
            return (TOUCH..ANY).into();
        } else if let Some(face) = &self.0.face {
            return face.heights(cx, width).max(TOUCH.into());
        } else if self.0.caption.is_some() {
            return (TOUCH * cx.text_scale()).into();
        }
        let (font, wraps) = self.font(cx, width);
        let lines = || height(&self.0.label.text(cx.language), font, width - 2.0 * TIGHT) + TIGHT;
        let is_icon = matches!(self.0.kind, Kind::Icon(_));
        if wraps && !is_icon { lines().max(TOUCH).into() } else { TOUCH.into() }
    }

    fn place(&self, page: &mut Page, area: Rect) {
        if page.clip.is_none_or(|clip| clip.overlaps(area)) {
            self.draw(page, area);
        }
        let role =
            if let Kind::Choice(holds) = self.0.kind { Role::Choice(holds) } else { Role::Button };
        let control = page.add(self.0.action.clone(), self.name(page), area, role);
        (control.rank, control.is_draggable) = (self.0.rank, self.0.is_draggable);
        for key in self.0.key.into_iter().chain((self.0.kind == Kind::Main).then_some(Key::Enter)) {
            page.key(key, self.0.action.clone());
        }
        if self.0.is_told {
            page.tell(self.name(page));
        }
    }
}
