//! What the pointer and the keyboard are doing to a screen's controls.

use crate::ui::geometry::{Point, Rect};
use crate::ui::host::Key;

/// For this many seconds, a second click or key press is taken as part of the first.
pub const DOUBLE_CLICK: f64 = 0.5;

/// A finger that strays this far from where it came down is dragging.
const SLOP: f32 = 12.0;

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

pub struct Interaction<C> {
    pub pointer: Option<Point>,
    /// What the pointer is over.
    pub hovered: Option<C>,
    /// What has the keyboard.
    pub focus: Option<C>,
    /// Whether the last thing pressed was a key.
    pub by_keyboard: bool,
    /// What the pointer went down on.
    pressed: Option<C>,
    /// Where that was, if the pointer is a finger.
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
            pressed: hovered && self.pressed == Some(control),
            focused: self.focus == Some(control),
        }
    }

    pub fn point_at(&mut self, at: Point) {
        self.pointer = Some(at);
        if self.touched.is_some_and(|from| from.distance(at) > SLOP) {
            (self.pointer, self.pressed) = (None, None);
        }
    }

    pub fn lose_pointer(&mut self) {
        (self.pointer, self.pressed, self.touched) = (None, None, None);
    }

    /// The pointer goes down. Where a button has just fired it presses nothing, whatever lies
    /// there now: so a double click neither fires twice nor falls through.
    pub fn press(&mut self, at: Point, by_finger: bool, target: Option<C>, now: f64) {
        (self.pointer, self.touched) = (Some(at), by_finger.then_some(at));
        if let Some((Source::Area(area), until)) = self.resting
            && now < until
            && area.contains(at)
        {
            return;
        }
        self.pressed = target;
        self.by_keyboard = false;
        // A phone's keyboard goes with the focus, and would shift the screen under the finger.
        if !by_finger {
            self.focus = self.focus.filter(|&focus| target == Some(focus));
        }
    }

    /// The pointer comes up. It is a click if that happens over what it went down on.
    pub fn release(&mut self, at: Point, target: Option<C>) -> Option<C> {
        self.point_at(at);
        if self.touched.take().is_some() {
            self.pointer = None;
            self.focus = self.focus.filter(|&focus| target == Some(focus));
        }
        self.pressed.take().filter(|&pressed| target == Some(pressed))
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
