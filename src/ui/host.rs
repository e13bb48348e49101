//! What passes between the interface and whatever hosts it: a window, a page or a test.
//!
//! Lengths here are the host's points: pixels divided by the display's scale.

use super::geometry::{Point, Rect};
use super::scene::Scene;

/// What the host knows at the start of a frame.
#[derive(Clone, Debug)]
pub struct Input {
    /// Seconds on a clock that never runs backwards.
    pub now: f64,
    pub width: f32,
    pub height: f32,
    /// Everything that happened since the last frame, oldest first.
    pub events: Vec<Event>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    PointerMoved(Point),
    PointerDown(Point),
    PointerUp(Point),
    Key(Key),
    /// Text that was typed or pasted, to go in at the caret. The space bar is [`Key::Space`].
    Text(String),
    /// The whole content of the text field, from a host that lays its own editor over it.
    FieldContent(String),
}

/// A key press. A held key repeats only if it edits text or moves the focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// A letter key, in lower case. What it types comes apart, as [`Event::Text`].
    Letter(char),
    Tab,
    BackTab,
    Enter,
    Space,
    Escape,
    Backspace,
    Delete,
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    SelectAll,
}

/// The interface's answer to an [`Input`].
#[derive(Clone, Debug)]
pub struct Frame {
    pub scene: Scene,
    pub requests: Vec<Request>,
    /// When the scene next changes by itself: now during motion, and none if it is at rest.
    pub wake: Option<f64>,
}

/// Something for the host to do. Each is sent once, when it changes.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    SetCursor(Cursor),
    /// A text field has the keyboard. The host may put an input method or its own editor there.
    EditText {
        area: Rect,
        content: String,
    },
    StopEditing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cursor {
    Arrow,
    Hand,
    Text,
}
