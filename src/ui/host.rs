//! What passes between the interface and whatever hosts it: a window, a page or a test.
//!
//! Lengths here are the host's points: pixels divided by the display's scale. A page has these
//! types as JSON, and `assets/web/protocol.d.ts` repeats them.

use serde::{Deserialize, Serialize};

use super::cue::Cue;
use super::geometry::{Point, Rect};
use super::scene::Scene;
use crate::language::Language;
use crate::socket::{SocketNews, SocketOrder};

/// What the host knows at the start of a frame.
#[derive(Clone, Debug, Default, Deserialize)]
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
    /// The host lays its own editor over each text field, and that draws the text and the caret.
    pub own_editor: bool,
    /// Past the last control, Tab leads out of the game and not round to the first.
    pub tab_leaves: bool,
    /// The build has no sound.
    pub silent: bool,
    /// How many percent larger than usual the reader wants text.
    pub larger_text: u8,
    /// The seconds by which the player's clocks are ahead of UTC.
    pub utc_offset: i32,
    /// Nobody can see the game. No time passes for its screens.
    pub hidden: bool,
    /// What the keys type that lie where a US keyboard has A to Z. None if that is A to Z.
    pub key_caps: Option<[char; 26]>,
    pub keeping: Keeping,
}

impl Host {
    pub fn is_desktop(&self) -> bool {
        self.keeping == Keeping::Folder
    }
}

/// How safe the stored files are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
pub enum Keeping {
    #[default]
    Folder,
    /// The browser has agreed not to erase them to make room.
    Promised,
    Unpromised,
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
    /// The rest of this frame's events happened at this time, on the clock of [`Input::now`].
    /// After a stall, that is long before they are handled.
    At(f64),
    PointerMoved(Point),
    PointerDown(Point),
    /// As [`Event::PointerDown`], but it is no tap if the finger then strays.
    FingerDown(Point),
    PointerUp(Point),
    /// The pointer has left, or a second finger has come down. A press in progress is dropped.
    PointerLost,
    /// The wheel asks for what lies so many points further down.
    Wheel(f32),
    /// A screen reader presses the target of this index in the last [`Narration`].
    Activate(usize),
    /// A key whose place on the keyboard is not known, or does not matter.
    Key(Key),
    /// A held key repeats.
    KeyRepeat(Key),
    /// A key that lies where a US keyboard has the lower-case letter `place`, or elsewhere. The
    /// number pad's 7 9 4 6 1 3 have the places w e a d z x. It means `key` on a screen that has no
    /// use for its place.
    Placed {
        place: Option<char>,
        key: Option<Key>,
        repeat: bool,
    },
    /// Text that was typed or pasted, to go in at the caret. The space bar is [`Key::Space`].
    Text(String),
    /// The whole content of one of [`Frame::fields`], from a host that lays its own editor over it.
    FieldContent(usize, String),
    /// Which of those editors has the keyboard.
    FieldFocus(Option<usize>),
    /// Whether the last [`Frame::copy`] reached the clipboard.
    Copied(bool),
    /// What came of the last [`Frame::file`], or a file that was dropped on the game.
    File(FileNews),
    /// Another tab or window may have saved something.
    Stored,
    /// Back or Forward has led to the screen of this [`Frame::bookmark`].
    Went(String),
    /// What has come of [`Frame::socket`].
    Socket(SocketNews),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Key {
    /// A letter key, in lower case. What it types comes apart, as [`Event::Text`].
    Letter(char),
    /// The key where a US keyboard has this letter. Screens bind it, and no host sends it.
    Place(char),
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
    PageUp,
    PageDown,
    SelectAll,
    /// Ctrl+Z.
    Undo,
    /// Ctrl+Y or Ctrl+Shift+Z.
    Redo,
}

impl From<char> for Key {
    fn from(letter: char) -> Self {
        Self::Letter(letter)
    }
}

/// The interface's answer to an [`Input`].
#[derive(Clone, Debug, Serialize)]
pub struct Frame {
    #[serde(skip)]
    pub scene: Scene,
    pub cursor: Cursor,
    /// Whether a control has the keyboard.
    pub has_focus: bool,
    pub fields: Vec<Field>,
    /// The query of a link that leads back here. None while the panel tells of a bad one, which
    /// should stay in the address bar to be mended.
    pub query: Option<String>,
    /// The stack of screens, a line for each, with all that a reload needs to bring them back.
    pub bookmark: String,
    /// Set while the screen needs code that this program does not hold.
    pub handover: Option<Handover>,
    pub narration: Narration,
    /// Words for the title of a hidden tab, which call the player back.
    pub alert: Option<String>,
    /// When the scene next changes by itself: now during motion, and none if it is at rest.
    pub wake: Option<f64>,
    /// A sound to play, once.
    #[serde(skip)]
    pub cue: Option<Cue>,
    /// A text to put on the clipboard, once. The host answers with [`Event::Copied`].
    pub copy: Option<String>,
    /// Something to do once. The host answers with [`Event::File`], unless the player cancels.
    pub file: Option<FileRequest>,
    /// What to do with the socket to a server, once and in order.
    pub socket: Vec<SocketOrder>,
    /// When that next needs a frame. Unlike [`Self::wake`], this holds while the game is hidden.
    pub socket_wake: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub enum FileRequest {
    /// Give the player a new file. It replaces none.
    Save { name: String, text: String },
    /// The same for a file that is no text.
    SaveBytes { name: String, bytes: Vec<u8> },
    /// Get an export from the player.
    Open,
    /// Let the player choose any file.
    Choose,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub enum FileNews {
    /// Under this name or path.
    Saved(String),
    /// A browser has been asked to download it under this name. A page cannot know whether it did.
    Offered(String),
    /// The system's words for why not.
    NotSaved(String),
    Opened {
        name: String,
        text: String,
    },
    /// A host with no way to ask for a file has found none in this folder.
    NoneIn(String),
    /// The system has no dialogue for choosing a file.
    NoChooser,
    /// These two hold the file's name.
    Unreadable(String),
    TooLarge(String),
}

/// What the program of one game passes on to that of the other, beside the query and the bookmark.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Handover {
    /// This is `chase`, `planes` or `class`: the part of the app that the screen needs.
    pub game: String,
    /// The settings, and the chase's rounds, maps and packs, which may not have been saved.
    pub saves: [String; 4],
    /// The tab's language. The stored one may be that of another tab.
    pub language: Language,
    /// When the player last pressed something. The second half of a double click may still be on its way.
    pub since: f64,
}

/// A text field. The host may put an input method or its own editor there.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Field {
    pub area: Rect,
    /// The part of that which no list cuts off.
    pub shown: Rect,
    pub label: String,
    pub font_size: f32,
    pub content: String,
    pub focused: bool,
    /// Whether a phone should offer only digits.
    pub numeric: bool,
    /// Whether it takes a paste as long as an export. Nothing is cut from that.
    pub takes_a_file: bool,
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
    /// The name and place of each button, legal move and cell. A list cuts its items to
    /// the part that shows, which may have no height.
    pub targets: Vec<(String, Rect)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Cursor {
    Arrow,
    Hand,
    Text,
}
