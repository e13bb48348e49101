//! What the pointer and the keyboard are doing to a screen's controls.

use crate::ui::geometry::{Point, Rect};
use crate::ui::host::Key;

/// For this many seconds, a second click or key press is taken as part of the first.
pub const DOUBLE_CLICK: f64 = 0.5;

/// A press that lasts so many seconds is a long one.
const LONG_PRESS: f64 = 0.45;
/// A button that repeats while it is held does so once in so many seconds.
const REPEAT: f64 = 0.2;

/// A finger that strays this far from where it came down is dragging.
pub const SLOP: f32 = 12.0;

/// How a control should be drawn.
#[derive(Clone, Copy, Default)]
pub struct Look {
    pub hovered: bool,
    pub pressed: bool,
    pub focused: bool,
}

/// The button or key that has just fired.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    Area(Rect),
    Key(Key),
}

/// The pointer, while it is down on something.
#[derive(Clone, Copy)]
struct Press<C> {
    target: C,
    since: f64,
    /// When it last repeated.
    repeated: Option<f64>,
}

pub struct Interaction<C> {
    pub pointer: Option<Point>,
    /// What the pointer is over.
    pub hovered: Option<C>,
    /// What has the keyboard.
    pub focus: Option<C>,
    /// Whether the last thing pressed was a key.
    pub by_keyboard: bool,
    pressed: Option<Press<C>>,
    /// Where the pointer went down, if it is a finger.
    touched: Option<Point>,
    /// What is ignored, and until when.
    resting: Option<(Source, f64)>,
}

impl<C: Copy + PartialEq> Interaction<C> {
    pub fn new() -> Self {
        Self {
            pointer: None,
            hovered: None,
            focus: None,
            by_keyboard: false,
            pressed: None,
            touched: None,
            resting: None,
        }
    }

    pub fn look(&self, control: C) -> Look {
        let hovered = self.hovered == Some(control);
        Look {
            hovered,
            pressed: hovered && self.pressed.is_some_and(|press| press.target == control),
            focused: self.focus == Some(control),
        }
    }

    /// What the player asks about: by the mouse over it, or by a long press.
    pub fn pointed(&self, now: f64) -> Option<C> {
        self.hovered.filter(|_| self.touched.is_none() || self.is_long_press(now))
    }

    pub fn is_long_press(&self, now: f64) -> bool {
        self.pressed.is_some_and(|press| now >= press.since + LONG_PRESS)
    }

    /// When a press next becomes long or, on a control that `repeats`, next does so.
    pub fn wake(&self, now: f64, repeats: impl Fn(C) -> bool) -> Option<f64> {
        // Once it repeats it goes on, though the control itself may have moved away.
        let is_on =
            |press: &Press<C>| self.hovered == Some(press.target) || press.repeated.is_some();
        let press = self.pressed.filter(is_on)?;
        let next = press.repeated.map_or(press.since + LONG_PRESS, |last| last + REPEAT);
        (next > now || repeats(press.target)).then_some(next)
    }

    /// The held control, if it `repeats` and its time has come, and whether it has fired before.
    pub fn repeat(&mut self, now: f64, repeats: impl Fn(C) -> bool) -> Option<(C, bool)> {
        self.wake(now, repeats).filter(|&next| next <= now)?;
        let press = self.pressed.as_mut()?;
        Some((press.target, press.repeated.replace(now).is_some()))
    }

    /// After a long press a finger may wander, and ask about other things.
    pub fn point_at(&mut self, at: Point, now: f64) {
        self.pointer = Some(at);
        if self.touched.is_some_and(|from| from.distance(at) > SLOP) && !self.is_long_press(now) {
            (self.pointer, self.pressed) = (None, None);
        }
    }

    pub fn lose_pointer(&mut self) {
        (self.pointer, self.pressed, self.touched) = (None, None, None);
    }

    /// The pointer goes down. Where a button has just fired it presses nothing, whatever lies
    /// there now: so a double click neither fires twice nor falls through.
    pub fn press(&mut self, at: Point, by_finger: bool, target: Option<C>, now: f64) {
        (self.pointer, self.touched, self.pressed) = (Some(at), by_finger.then_some(at), None);
        if let Some((Source::Area(area), until)) = self.resting
            && now < until
            && area.contains(at)
        {
            return;
        }
        self.pressed = target.map(|target| Press { target, since: now, repeated: None });
        self.by_keyboard = false;
        // A phone's keyboard goes with the focus, and would shift the screen under the finger.
        if !by_finger {
            self.focus = self.focus.filter(|&focus| target == Some(focus));
        }
    }

    /// The pointer comes up. It is a click if that happens over what it went down on, and that
    /// has not repeated.
    pub fn release(&mut self, at: Point, target: Option<C>, now: f64) -> Option<C> {
        self.point_at(at, now);
        if self.touched.take().is_some() {
            self.pointer = None;
            self.focus = self.focus.filter(|&focus| target == Some(focus));
        }
        let press = self.pressed.take()?;
        target.filter(|&target| target == press.target && press.repeated.is_none())
    }

    /// A key goes down. False if that same key has just fired a button.
    pub fn accepts(&mut self, key: Key, now: f64) -> bool {
        if let Some((Source::Key(last), until)) = self.resting {
            if last == key && now < until {
                return false;
            }
            self.resting = None;
        }
        true
    }

    pub fn debounce_area(&mut self, area: Rect, now: f64) {
        self.resting = Some((Source::Area(area), now + DOUBLE_CLICK));
    }

    pub fn debounce_key(&mut self, key: Key, now: f64) {
        self.resting = Some((Source::Key(key), now + DOUBLE_CLICK));
    }

    /// Moves the focus to the next of the controls. From the last it leaves, or goes round.
    pub fn focus_next(&mut self, controls: impl Iterator<Item = C> + Clone, leaves: bool) {
        let mut from_focus = controls.clone().skip_while(|&control| Some(control) != self.focus);
        let starts_over = from_focus.next().is_none() || !leaves;
        self.focus = from_focus.chain(controls.filter(|_| starts_over)).next();
    }

    /// Drops the focus and any press, which belonged to a screen that has gone.
    pub fn leave_screen(&mut self) {
        (self.focus, self.pressed) = (None, None);
    }
}
