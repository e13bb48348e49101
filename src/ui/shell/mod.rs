//! The shell runs a stack of screens. It owns the pointer, the focus, held keys, scrolling, notices,
//! sound and the way back, and turns each [`Input`] into a [`Frame`].

mod desk;
mod keyboard;
mod pointer;
mod stack;

use std::rc::Rc;

use self::desk::Desk;
use self::keyboard::Keyboard;
use self::pointer::Pointer;
pub use self::stack::Router;
use self::stack::Stack;
use super::backdrop;
use super::context::Context;
use super::control::Control;
use super::geometry::Rect;
use super::host::{Cursor, Event, Frame, Input, Key, Narration};
use super::message::{Action, Gesture, Pace};
use super::page::{Attention, Page};
use super::words::{Common, Spoken};

pub struct Shell {
    desk: Desk,
    pointer: Pointer,
    keyboard: Keyboard,
    /// The targets of the last narration.
    offered: Vec<Action>,
    pressed_at: f64,
}

impl Shell {
    /// It has no screen until it is told where to [go](Self::go_to).
    pub fn new(router: Box<dyn Router>, cx: Context) -> Self {
        let desk = Desk {
            stack: Stack::new(router),
            attention: Attention::default(),
            cx,
            cue: None,
            copy: None,
            file: None,
            copied: Rc::new(Common::Copied),
            happened_at: cx.now,
            changed_at: f64::NEG_INFINITY,
        };
        Self {
            desk,
            pointer: Pointer::default(),
            keyboard: Keyboard::default(),
            offered: Vec::new(),
            pressed_at: f64::MIN,
        }
    }

    /// The names of the screens, the top one last.
    pub fn names(&self) -> Vec<&str> {
        self.desk.stack.names()
    }

    pub fn context(&self) -> Context {
        self.desk.cx
    }

    /// When a key was last pressed, or the pointer let go.
    pub fn pressed_at(&self) -> f64 {
        self.pressed_at
    }

    /// Closes all screens, and opens those of a [`Frame::bookmark`]. Nothing comes up by itself
    /// until the next frame.
    pub fn go_to(&mut self, bookmark: &str) {
        for bookmark in ["", bookmark] {
            self.desk.stack.go_to(bookmark, &self.desk.cx);
        }
        self.desk.changed_at = f64::INFINITY;
    }

    /// Drops the second half of a double press whose first half went to another shell.
    pub fn rest(&mut self, since: f64) {
        self.pointer.rest(Rect::new(0.0, 0.0, f32::MAX, f32::MAX), since);
        self.keyboard.rest(vec![Key::Enter, Key::Escape], since);
    }

    /// Lets time pass, handles the events in order, and then describes the screen. The frame has
    /// no query.
    pub fn frame(&mut self, input: &Input) -> Frame {
        let desk = &mut self.desk;
        let seconds = (input.now - desk.cx.now.max(desk.changed_at)).max(0.0);
        let seconds = if desk.cx.host.hidden { 0.0 } else { seconds };
        desk.happened_at = input.now;
        (desk.cx, desk.changed_at) =
            (desk.stack.router.context(input), desk.changed_at.min(input.now));
        desk.work(Gesture::Press, |stack, fx| {
            stack.top_mut().into_iter().for_each(|layer| layer.screen.tick(seconds, fx));
        });
        for event in &input.events {
            self.handle(event);
            // It may have changed the language or the size of text.
            self.desk.cx = self.desk.stack.router.context(input);
        }
        self.pointer.pass_time(&mut self.desk);
        let mut page = self.desk.page();
        if self.pointer.hover(&page, &mut self.desk) {
            page = self.desk.page();
        }
        self.describe(page)
    }

    fn handle(&mut self, event: &Event) {
        let Self { desk, pointer, offered, pressed_at, .. } = self;
        if let Event::PointerUp(_) | Event::Activate(_) = event {
            *pressed_at = desk.happened_at;
        }
        let per_point = 1.0 / desk.cx.zoom;
        // The pointer takes over from keys that point at a cell.
        if let Event::PointerMoved(_) | Event::PointerDown(_) | Event::FingerDown(_) = event
            && desk.attention.focus.is_some()
            && desk.page().with_focus().is_some_and(Control::is_cell)
        {
            desk.focus(None);
        }
        match *event {
            Event::At(time) => desk.happened_at = time.min(desk.cx.now),
            Event::PointerMoved(at) => pointer.moved(at * per_point, desk),
            Event::PointerDown(at) => pointer.down(at * per_point, false, desk),
            Event::FingerDown(at) => pointer.down(at * per_point, true, desk),
            Event::PointerUp(at) => pointer.up(at * per_point, desk),
            Event::PointerLost => pointer.lose(desk),
            Event::Wheel(distance) => pointer.wheel(distance * per_point, desk),
            Event::Activate(index) => {
                let Some(action) = offered.get(index) else { return };
                desk.reveal(action);
                if let Some(control) = desk.page().controls.iter().find(|it| it.action == *action) {
                    pointer.down(control.area.centre(), false, desk);
                    pointer.up(control.area.centre(), desk);
                    pointer.lose(desk);
                }
            }
            Event::Key(key) => self.strike(assumed_place(key), Some(key), false),
            Event::KeyRepeat(key) => self.strike(assumed_place(key), Some(key), true),
            Event::Placed { place, key, repeat } => self.strike(place, key, repeat),
            Event::Text(ref text) => self.keyboard.type_text(text, desk),
            Event::FieldContent(index, ref content) => keyboard::set_content(index, content, desk),
            Event::FieldFocus(index) => keyboard::set_editing(index, desk),
            Event::Copied(worked) => {
                let copied = Rc::clone(&desk.copied);
                desk.work(Gesture::Press, |_, fx| match worked {
                    true => fx.confirm(copied),
                    false => fx.refuse(Common::NotCopied),
                });
            }
            Event::File(ref news) => _ = desk.send(&news.clone().into(), Gesture::Press),
            Event::Went(ref bookmark) => {
                pointer.lose(desk);
                desk.work(Gesture::Press, |stack, fx| stack.go_to(bookmark, fx));
            }
            Event::Stored | Event::Socket(_) => {}
        }
    }

    /// A key counts by its place where the screen has a use for that.
    fn strike(&mut self, place: Option<char>, key: Option<Key>, is_repeat: bool) {
        let Self { desk, pointer, keyboard, pressed_at, .. } = self;
        let page = desk.page();
        let by_place = place.map(Key::Place).filter(|&place| page.shortcut(place).is_some());
        let Some(key) = by_place.or(key) else { return };
        if is_repeat {
            return keyboard.repeat(key, desk);
        }
        *pressed_at = desk.happened_at;
        if !pointer.is_dragging() {
            // A mouse that was left lying on the board points at nothing.
            desk.attention.pointer = None;
        } else if page.shortcut(key).is_none_or(|action| action.pace != Pace::Quick) {
            // What is dragged may be turned meanwhile. Any other key ends the drag.
            pointer.lose(desk);
        }
        keyboard.press(key, desk);
    }

    fn describe(&mut self, mut page: Page) -> Frame {
        backdrop::put_behind(&mut page.scene, page.backdrop, &self.desk.cx);
        let cursor = match page.control(&page.attention.hovered) {
            Some(control) if control.is_field() => Cursor::Text,
            Some(control) if !control.name.is_empty() => Cursor::Hand,
            _ => Cursor::Arrow,
        };
        // A field is the host's own.
        let mut targets = page.in_order();
        targets.retain(|control| !control.is_field());
        self.offered = targets.iter().map(|control| control.action.clone()).collect();
        let focus = page.with_focus().filter(|it| !it.is_cell() && !it.is_field());
        let focus = page.say(focus.map(|it| page.fill(Spoken::Named, &[&Spoken::Focus, &it.name])));
        let status = page.status.iter().chain([&focus]).map(|it| sentence(&page, it)).collect();
        let targets =
            targets.iter().map(|it| (it.name.clone(), it.shown.scaled(page.zoom))).collect();
        Frame {
            cursor,
            has_focus: page.with_focus().is_some(),
            fields: page.editors().map(|(_, editor)| editor.field.clone()).collect(),
            query: None,
            bookmark: self.desk.stack.bookmark(),
            handover: None,
            alert: None,
            wake: page.wake.into_iter().chain(self.pointer.wake(&self.desk)).reduce(f64::min),
            cue: self.desk.cue.take(),
            copy: self.desk.copy.take(),
            file: self.desk.file.take(),
            socket: Vec::new(),
            socket_wake: None,
            narration: Narration { language: page.language.tag(), status, map: page.map, targets },
            scene: page.scene,
        }
    }
}

/// Where the host does not tell, a letter is taken to lie where a US keyboard has it.
fn assumed_place(key: Key) -> Option<char> {
    if let Key::Letter(letter) = key { Some(letter) } else { None }
}

/// With a full stop, so that a screen reader pauses after it.
fn sentence(cx: &Context, text: &String) -> String {
    let is_whole = text.is_empty() || text.ends_with(['.', '!', '?', '。', '！', '？']);
    if is_whole { text.clone() } else { cx.fill(Spoken::Sentence, &[text]) }
}
