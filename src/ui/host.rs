//! What passes between the interface and whatever hosts it: a window, a page or a test.
//!
//! Lengths here are the host's points: pixels divided by the display's scale. A page has these
//! types as JSON, and `assets/web/protocol.d.ts` repeats them.

use serde::{Deserialize, Serialize};

use super::geometry::{Point, Rect};
use super::scene::Scene;

/// What the host knows at the start of a frame.
#[derive(Clone, Debug, Deserialize)]
pub struct Input {
    /// Seconds on a clock that never runs backwards.
    pub now: f64,
    /// Seconds since 1970 by the system's clock, which may jump either way.
    pub utc: f64,
    pub width: f32,
    pub height: f32,
    pub host: Host,
    /// Everything that happened since the last frame, oldest first.
    pub events: Vec<Event>,
}

/// How a host differs from a plain desktop window.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
pub struct Host {
    pub margins: Margins,
    /// The player has asked for things not to slide or fade.
    pub reduced_motion: bool,
    /// The main way to point is a finger.
    pub touch_screen: bool,
    /// The host lays its own editor over the text field, and that draws the text and the caret.
    pub own_editor: bool,
    /// Past the last control, Tab leads out of the game and not round to the first.
    pub tab_leaves: bool,
    /// The build has no sound.
    pub silent: bool,
}

/// The edges that a notch or a system bar may cover. Only the backdrop is drawn there.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
pub struct Margins {
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
    pub left: f32,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub enum Event {
    PointerMoved(Point),
    PointerDown(Point),
    /// As [`Event::PointerDown`], but it is no tap if the finger then strays.
    FingerDown(Point),
    PointerUp(Point),
    /// The pointer has left, or a second finger has come down. A press in progress is dropped.
    PointerLost,
    Key(Key),
    /// A held key repeats.
    KeyRepeat(Key),
    /// Text that was typed or pasted, to go in at the caret. The space bar is [`Key::Space`].
    Text(String),
    /// The whole content of the text field, from a host that lays its own editor over it.
    FieldContent(String),
    /// That editor has taken the keyboard, or given it up.
    FieldFocus(bool),
    /// Whether the last [`Frame::copy`] reached the clipboard.
    Copied(bool),
    /// Another tab has saved something.
    Stored,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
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
    /// Ctrl+Z.
    Undo,
}

/// The interface's answer to an [`Input`].
#[derive(Clone, Debug, Serialize)]
pub struct Frame {
    #[serde(skip)]
    pub scene: Scene,
    pub cursor: Cursor,
    /// Whether a control has the keyboard.
    pub has_focus: bool,
    /// The text field, if the screen has one.
    pub field: Option<Field>,
    /// The query of a link that leads back here. None while the panel tells of a bad one, which
    /// should stay in the address bar to be mended.
    pub query: Option<String>,
    /// What a reload must bring back beside that query, for [`super::App::visit`].
    pub bookmark: Option<String>,
    pub narration: Narration,
    /// When the scene next changes by itself: now during motion, and none if it is at rest.
    pub wake: Option<f64>,
    /// A sound to play, once.
    #[serde(skip)]
    pub cue: Option<Cue>,
    /// A text to put on the clipboard, once. The host answers with [`Event::Copied`].
    pub copy: Option<String>,
}

/// What there is to hear. That of a move covers the guard's reply too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Step,
    Escape,
    Capture,
    Refusal,
    Undo,
    Hint,
    /// The three answers to a shot in Planes.
    Miss,
    Hit,
    Destroyed,
}

/// A text field. The host may put an input method or its own editor there.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Field {
    pub area: Rect,
    pub label: &'static str,
    pub content: String,
    pub focused: bool,
    /// Whether a phone should offer only digits.
    pub numeric: bool,
}

/// The screen in words, for a screen reader.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Narration {
    /// The language's tag.
    pub language: &'static str,
    /// Sentences to be read as they change: the status or result, the position, the legal moves,
    /// and the rest. Each keeps its place on a screen, and is empty while it has nothing to tell.
    pub status: Vec<String>,
    /// Lines to be looked up: where the bridges of each cell lead, or what a board holds.
    pub map: Vec<String>,
    /// The name and place of each button, legal move and cell.
    pub targets: Vec<(String, Rect)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Cursor {
    Arrow,
    Hand,
    Text,
}
