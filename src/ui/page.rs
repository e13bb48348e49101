//! One screen as it is laid out. A single pass gives the picture, the controls, the keys and the
//! words for a screen reader, so none of them can disagree with another.

use std::ops::{Deref, Range};
use std::rc::Rc;

use super::backdrop::Backdrop;
use super::caret::Caret;
use super::context::Context;
use super::control::{Control, Editor, Role};
use super::geometry::{Point, Rect};
use super::host::Key;
use super::message::{Action, Message};
use super::scene::{Color, Scene};
use super::words::Words;

/// A line that a screen shows for now, and its colour.
pub type Notice = (String, Color);

/// How far each list of a screen has been scrolled, by its name.
pub type Offsets = Vec<(&'static str, f32)>;

/// What the player's pointer and keyboard are on.
#[derive(Clone, Default)]
pub struct Attention {
    pub pointer: Option<Point>,
    pub hovered: Option<Action>,
    /// Whether the pointer is down on what it is over.
    pub is_pressing: bool,
    /// Whether it asks about that: a mouse always does, and a finger by a long press.
    pub is_asking: bool,
    pub focus: Option<Action>,
    pub caret: Caret,
    /// Whether the last thing pressed was a key.
    pub by_keyboard: bool,
    /// The answer to the last message, and when it goes.
    pub notice: Option<(Rc<dyn Words>, Color, f64)>,
}

/// A part of the page that scrolls.
#[derive(Clone)]
pub struct List {
    pub name: &'static str,
    pub area: Rect,
    pub offset: f32,
    pub last_offset: f32,
    /// The indices of the controls within it.
    pub controls: Range<usize>,
}

/// How a control should be drawn.
#[derive(Clone, Copy)]
pub struct Look {
    pub hovered: bool,
    pub pressed: bool,
    pub focused: bool,
}

/// It also stands for its [`Context`].
pub struct Page {
    pub scene: Scene,
    pub backdrop: Backdrop,
    pub(super) cx: Context,
    pub(super) attention: Attention,
    pub(super) offsets: Offsets,
    pub(super) clip: Option<Rect>,
    pub(super) controls: Vec<Control>,
    /// An inner one comes before the one round it.
    pub(super) lists: Vec<List>,
    pub(super) keys: Vec<(Key, Action)>,
    pub(super) status: Vec<String>,
    pub(super) map: Vec<String>,
    pub(super) wake: Option<f64>,
}

impl Deref for Page {
    type Target = Context;

    fn deref(&self) -> &Context {
        &self.cx
    }
}

impl Page {
    pub(super) fn new(cx: Context, attention: Attention, offsets: Offsets) -> Self {
        Self {
            scene: Scene { zoom: cx.zoom, shapes: Vec::new() },
            backdrop: Backdrop::TOWN,
            cx,
            attention,
            offsets,
            clip: None,
            controls: Vec::new(),
            lists: Vec::new(),
            keys: Vec::new(),
            status: Vec::new(),
            map: Vec::new(),
            wake: None,
        }
    }

    /// Of two meanings of a key, the later holds.
    pub fn key(&mut self, key: impl Into<Key>, message: impl Into<Action>) {
        self.keys.push((key.into(), message.into()));
    }

    pub fn keys<const N: usize>(&mut self, keys: [Key; N], message: impl Into<Action>) {
        let action = message.into();
        self.keys.extend(keys.map(|key| (key, action.clone())));
    }

    /// Lets the arrow keys lead from one of some choices to its neighbours in a grid. In a
    /// single column or row, all four do.
    pub fn arrows<M: Message>(&mut self, choices: &[M], chosen: M, columns: isize) {
        let at = choices.iter().position(|it| *it == chosen).unwrap_or(0) as isize;
        for (key, by) in
            [(Key::Up, -columns), (Key::Down, columns), (Key::Left, -1), (Key::Right, 1)]
        {
            choices.get((at + by) as usize).inspect(|&it| self.key(key, it.clone()));
        }
    }

    /// Adds a sentence for a screen reader. An empty one keeps the place of one that may come.
    pub fn tell(&mut self, sentence: impl Words) {
        self.status.push(self.say(sentence));
    }

    /// Adds lines about a board, which a screen reader can look up.
    pub fn describe(&mut self, lines: impl IntoIterator<Item = String>) {
        self.map.extend(lines);
    }

    /// Asks to be laid out again at a time, because the picture then changes by itself.
    pub fn wake_at(&mut self, time: impl Into<Option<f64>>) {
        self.wake = self.wake.into_iter().chain(time.into()).reduce(f64::min);
    }

    /// As [`Context::progress`], and it asks for frames until the motion has ended.
    pub fn animate(&mut self, since: f64, seconds: f64) -> f32 {
        let progress = self.progress(since, seconds);
        self.wake_at((progress < 1.0).then_some(self.now));
        progress
    }

    /// The passing answer to what the player last did. A screen with room for it should show it.
    pub fn notice(&mut self) -> Option<Notice> {
        let (words, color, until) = self.attention.notice.clone().filter(|it| self.now < it.2)?;
        self.wake_at(until);
        Some((words.text(self.language).into_owned(), color))
    }

    /// Makes an area a cell of a board. See [`Role::Cell`] for its `reach`.
    pub fn cell(&mut self, sends: Action, name: String, area: Rect, reach: f32) -> &mut Control {
        self.add(sends, name, area, Role::Cell(reach))
    }

    pub fn pointer(&self) -> Option<Point> {
        self.attention.pointer
    }

    pub fn by_keyboard(&self) -> bool {
        self.attention.by_keyboard
    }

    /// The message of the control under the pointer.
    pub fn hovered<M: Message>(&self) -> Option<M> {
        self.attention.hovered.as_ref()?.get()
    }

    /// The same where the player asks about it: by a mouse, or by a long press.
    pub fn pointed<M: Message>(&self) -> Option<M> {
        self.hovered().filter(|_| self.attention.is_asking)
    }

    pub fn focused<M: Message>(&self) -> Option<M> {
        self.attention.focus.as_ref()?.get()
    }

    pub(super) fn look(&self, action: &Action) -> Look {
        let Attention { hovered, is_pressing, focus, .. } = &self.attention;
        let hovered = hovered.as_ref() == Some(action);
        Look { hovered, pressed: hovered && *is_pressing, focused: focus.as_ref() == Some(action) }
    }

    pub(super) fn add(
        &mut self,
        action: Action,
        name: String,
        area: Rect,
        role: Role,
    ) -> &mut Control {
        let (shown, index) = (self.shown(area), self.controls.len());
        self.controls.push(Control {
            action,
            name,
            area,
            shown,
            role,
            rank: 0,
            is_draggable: false,
            grip: f32::INFINITY,
        });
        &mut self.controls[index]
    }

    /// The part of an area that no list cuts off.
    pub(super) fn shown(&self, area: Rect) -> Rect {
        self.clip.map_or(area, |clip| area.within(clip))
    }

    /// The controls that have a name, in the order of Tab and of a screen reader.
    pub(super) fn in_order(&self) -> Vec<&Control> {
        let named =
            |rank| self.controls.iter().filter(move |it| it.rank == rank && !it.name.is_empty());
        (-1..=2).flat_map(named).collect()
    }

    pub(super) fn shortcut(&self, key: Key) -> Option<Action> {
        self.keys.iter().rfind(|known| known.0 == key).map(|(_, action)| action.clone())
    }

    pub(super) fn with_focus(&self) -> Option<&Control> {
        self.control(&self.attention.focus)
    }

    pub(super) fn control(&self, action: &Option<Action>) -> Option<&Control> {
        self.controls.iter().find(|it| Some(&it.action) == action.as_ref())
    }

    pub(super) fn editors(&self) -> impl Iterator<Item = (&Control, &Editor)> {
        self.controls.iter().filter_map(|control| match &control.role {
            Role::Field(editor) => Some((control, editor)),
            _ => None,
        })
    }

    /// The nearest cell whose edge is within a margin of a point, if that is in its grip.
    pub(super) fn cell_near(&self, at: Point, margin: f32) -> Option<&Control> {
        let distance = |control: &Control| control.area.centre().distance(at);
        let is_near =
            |it: &&Control| it.shown.h > 0.0 && it.shown.inset(-margin, -margin).contains(at);
        let near = self.controls.iter().filter(|it| it.is_cell()).filter(is_near);
        near.min_by(|a, b| distance(a).total_cmp(&distance(b))).filter(|it| distance(it) <= it.grip)
    }

    /// What a click at a point would press: a button, or else the nearest cell.
    pub(super) fn control_at(&self, at: Point) -> Option<&Control> {
        let distance = |control: &Control| control.area.centre().distance(at);
        let in_reach = self.controls.iter().filter(|control| control.reaches(at));
        let remoteness = |it: &Control| if it.is_cell() { distance(it) } else { -1.0 };
        in_reach.min_by(|a, b| remoteness(a).total_cmp(&remoteness(b)))
    }
}
