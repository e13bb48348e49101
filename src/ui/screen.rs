//! A screen is a state with a `view` and an `update`.

use std::borrow::Cow;
use std::cell::RefCell;
use std::ops::Deref;
use std::rc::Rc;

use super::context::Context;
use super::cue::Cue;
use super::host::FileRequest;
use super::message::{Action, Gesture, Message};
use super::page::Page;
use super::scene::Color;
use super::theme::{CORAL, TEAL};
use super::words::{Common, Words};

/// What several screens work on, such as a game.
pub type Shared<T> = Rc<RefCell<T>>;

/// A screen that is ready for the stack, or none.
pub type Opened = Option<Box<dyn AnyScreen>>;

pub trait Screen: Sized + 'static {
    /// What it shares with other screens.
    type State;
    type Message: Message;

    /// Lays out the picture, the controls, the keys and the words.
    fn view(&self, state: &Self::State, page: &mut Page);

    /// A screen whose buttons only lead elsewhere has [`Next`] as its message, and needs none.
    fn update(&mut self, _: &mut Self::State, _: Self::Message, _: &mut Effects) -> Next {
        Next::Stay
    }

    /// What its place needs beside its name, so that a reload or Forward comes back to just this.
    /// It is one line.
    fn detail(&self, _: &Self::State) -> String {
        String::new()
    }

    /// So many seconds have passed with this screen on top.
    fn tick(&mut self, _: &mut Self::State, _seconds: f64, _: &mut Effects) {}

    /// It is taken off the stack: by a button, a key or the browser's Back.
    fn close(&mut self, _: &mut Self::State, _: &Context) {}

    /// Makes it ready for the stack.
    fn on(self, state: &Shared<Self::State>) -> Opened {
        Some(Box::new((self, Rc::clone(state))))
    }
}

/// Which screen comes next. It is a message too, so a button can simply lead somewhere.
///
/// A place is a screen's name, and then perhaps a space and its [`Screen::detail`].
#[derive(Clone, PartialEq)]
pub enum Next {
    Stay,
    Back,
    /// Puts a place on top. If one of that name is on the stack, it takes over from that.
    Open(Cow<'static, str>),
    /// Closes this screen, and then opens a place.
    Replace(Cow<'static, str>),
}

impl Next {
    pub const fn open(name: &'static str) -> Self {
        Self::Open(Cow::Borrowed(name))
    }

    pub const fn replace(name: &'static str) -> Self {
        Self::Replace(Cow::Borrowed(name))
    }
}

impl Message for Next {}

/// What an update may know of its occasion, and ask of the shell. It also stands for its [`Context`].
pub struct Effects {
    pub gesture: Gesture,
    /// The field's new content, with [`Gesture::Edit`].
    pub text: String,
    cx: Context,
    pub(super) cue: Option<Cue>,
    pub(super) notice: Option<(Rc<dyn Words>, Color)>,
    /// A text for the clipboard, and what to say once it is there.
    pub(super) copy: Option<(String, Rc<dyn Words>)>,
    pub(super) file: Option<FileRequest>,
    pub(super) focus: Option<Option<Action>>,
    pub(super) sent: Option<Action>,
}

impl Deref for Effects {
    type Target = Context;

    fn deref(&self) -> &Context {
        &self.cx
    }
}

impl Effects {
    pub(super) fn new(cx: Context, gesture: Gesture) -> Self {
        Self {
            gesture,
            text: String::new(),
            cx,
            cue: None,
            notice: None,
            copy: None,
            file: None,
            focus: None,
            sent: None,
        }
    }

    pub fn sound(&mut self, cue: Cue) {
        self.cue = Some(cue);
    }

    /// Says in passing that something was done.
    pub fn confirm(&mut self, words: impl Words + 'static) {
        self.notice = Some((Rc::new(words), TEAL));
    }

    /// Says in passing why something was not done.
    pub fn refuse(&mut self, reason: impl Words + 'static) {
        self.remind(reason);
        self.sound(Cue::REFUSAL);
    }

    /// The same without a sound.
    pub fn remind(&mut self, reason: impl Words + 'static) {
        self.notice = Some((Rc::new(reason), CORAL));
    }

    /// Puts a text on the clipboard. The shell tells whether that worked.
    pub fn copy(&mut self, text: String) {
        self.copy_and_say(text, Common::Copied);
    }

    /// The same for a file's text, which is not meant for a friend.
    pub fn copy_file(&mut self, text: String) {
        self.copy_and_say(text, Common::CopiedFile);
    }

    /// The same with other words for when it has worked.
    pub fn copy_and_say(&mut self, text: String, words: impl Words + 'static) {
        self.copy = Some((text, Rc::new(words)));
    }

    /// The answer comes as a message of the type [`FileNews`](super::FileNews).
    pub fn ask_host(&mut self, request: FileRequest) {
        self.file = Some(request);
    }

    /// Gives the keyboard to the control that sends this message.
    pub fn focus(&mut self, message: impl Into<Action>) {
        self.focus = Some(Some(message.into()));
    }

    pub fn drop_focus(&mut self) {
        self.focus = Some(None);
    }

    /// Sends another screen's message after this one.
    pub fn send(&mut self, message: impl Into<Action>) {
        self.sent = Some(message.into());
    }
}

/// A screen of any type, with the state that it works on. [`Screen::on`] makes one.
pub trait AnyScreen {
    fn view(&self, page: &mut Page);
    fn takes(&self, action: &Action) -> bool;
    fn update(&mut self, action: &Action, fx: &mut Effects) -> Next;
    fn detail(&self) -> String;
    fn tick(&mut self, seconds: f64, fx: &mut Effects);
    fn close(&mut self, cx: &Context);
}

impl<S: Screen> AnyScreen for (S, Shared<S::State>) {
    fn view(&self, page: &mut Page) {
        self.0.view(&self.1.borrow(), page);
    }

    fn takes(&self, action: &Action) -> bool {
        action.get::<S::Message>().is_some()
    }

    fn update(&mut self, action: &Action, fx: &mut Effects) -> Next {
        action
            .get()
            .map_or(Next::Stay, |message| self.0.update(&mut self.1.borrow_mut(), message, fx))
    }

    fn detail(&self) -> String {
        self.0.detail(&self.1.borrow())
    }

    fn tick(&mut self, seconds: f64, fx: &mut Effects) {
        self.0.tick(&mut self.1.borrow_mut(), seconds, fx);
    }

    fn close(&mut self, cx: &Context) {
        self.0.close(&mut self.1.borrow_mut(), cx);
    }
}
