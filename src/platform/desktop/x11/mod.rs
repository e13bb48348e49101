//! Input straight from the window's connection to the X server, each event with its own time.

mod dropping;
mod hook;
mod keyboard;
mod room;
mod server_clock;
mod xlib;

use std::ffi::c_int;
use std::rc::Rc;

use self::dropping::{Dropping, SELECTION_NOTIFY};
use self::keyboard::Keyboard;
pub use self::room::grow_window;
use self::server_clock::ServerClock;
use self::xlib::{Window, XEvent, Xlib};
use super::report::{NOTCH, Report, Timed};
use super::{bell, clock};
use crate::ui::Point;

// These are from X.h.
const KEY_PRESS: c_int = 2;
const KEY_RELEASE: c_int = 3;
const BUTTON_PRESS: c_int = 4;
const BUTTON_RELEASE: c_int = 5;
const MOTION: c_int = 6;
const ENTER: c_int = 7;
const LEAVE: c_int = 8;
const FOCUS_IN: c_int = 9;
const FOCUS_OUT: c_int = 10;
const UNMAP: c_int = 18;
const MAP: c_int = 19;
const CLIENT_MESSAGE: c_int = 33;
const LEFT_BUTTON_IS_DOWN: u32 = 1 << 8;
/// The detail of a focus event that only says where the pointer is.
const BY_POINTER: c_int = 5;

pub struct Connection {
    xlib: Rc<Xlib>,
    keyboard: Keyboard,
    dropping: Dropping,
    clock: ServerClock,
    /// When the socket was last read. No later event happened before then.
    read_at: f64,
    is_layout_known: bool,
    is_fitted: bool,
}

impl Connection {
    /// Takes the window's input over from miniquad. Call it once, when the window is open.
    pub fn attach() -> Option<Self> {
        let xlib = Rc::new(Xlib::of_window()?);
        let keyboard = Keyboard::new(xlib.clone())?;
        xlib.ignore_raw_motion();
        for kind in (KEY_PRESS..=FOCUS_OUT).chain([UNMAP, MAP, keyboard.change_event]) {
            hook::install(&xlib, kind, Box::new(|_| true));
        }
        let (dropping, clock) = (Dropping::install(xlib.clone()), ServerClock::default());
        // With no window manager the window is mapped at once, before the hook is there.
        let is_fitted =
            xlib.queued(MAP).inspect(|it| room::fit_window(&xlib, window(it))).is_some();
        Some(Self {
            xlib,
            keyboard,
            dropping,
            clock,
            read_at: 0.0,
            is_layout_known: false,
            is_fitted,
        })
    }

    /// Everything since the last call. If there is nothing, it waits `seconds` at most for more.
    pub fn reports(&mut self, seconds: f64) -> Vec<Timed> {
        if self.read() == 0 && !hook::has_taken() && self.is_layout_known {
            self.wait(seconds);
        }
        let earliest = std::mem::replace(&mut self.read_at, clock::now());
        self.read();
        let (events, now) = (hook::taken(), clock::now());
        if let Some(newest) = events.iter().rev().find_map(server_time) {
            self.clock.adjust(newest, earliest, now);
        }
        let mut reports = Vec::new();
        // A change of layout comes as a burst of events, and one reading serves for them all.
        if !self.is_layout_known || events.iter().any(|it| kind(it) == self.keyboard.change_event) {
            reports.push((now, Report::Layout(self.keyboard.read_layout())));
            self.is_layout_known = true;
        }
        for event in &events {
            let time = server_time(event).and_then(|it| self.clock.ours(it));
            let time = time.unwrap_or(now).max(earliest);
            reports.extend(self.translate(event).into_iter().map(|report| (time, report)));
        }
        reports
    }

    /// Reads what has come. Returns how many events wait for miniquad.
    fn read(&self) -> c_int {
        // SAFETY: the display is open.
        unsafe { (self.xlib.core.XPending)(self.xlib.display) }
    }

    fn wait(&self, seconds: f64) {
        // SAFETY: the display is open, and `files` is two pollfds. One that is negative is passed over.
        unsafe {
            let display = (self.xlib.more.XConnectionNumber)(self.xlib.display);
            let mut files = [display, bell::fd()].map(|fd| libc::pollfd {
                fd,
                events: libc::POLLIN,
                revents: 0,
            });
            libc::poll(files.as_mut_ptr(), 2, (seconds * 1000.0).ceil() as c_int);
        }
        bell::has_rung();
    }

    fn translate(&mut self, event: &XEvent) -> Vec<Report> {
        // SAFETY: the hook has set every byte, and these are structs of numbers. Only the one that
        // suits the event's type is used. Motion has its position and state where a button has.
        let (key, button, focus, message, selection) =
            unsafe { (event.xkey, event.xbutton, event.xfocus, event.xclient, event.xselection) };
        let at = Point::new(button.x as f32, button.y as f32);
        let report = match (kind(event), button.button) {
            (KEY_PRESS, _) => Report::Key(self.keyboard.press(key.keycode as u8, key.state)),
            (KEY_RELEASE, _) => {
                self.keyboard.release(key.keycode as u8);
                return Vec::new();
            }
            (BUTTON_PRESS, 1) => Report::Pressed(at),
            (BUTTON_PRESS, 4) => Report::Wheel(-NOTCH),
            (BUTTON_PRESS, 5) => Report::Wheel(NOTCH),
            (BUTTON_RELEASE, 1) => Report::Released(at),
            (MOTION, _) if button.state & LEFT_BUTTON_IS_DOWN == 0 => {
                return vec![Report::ButtonIsUp, Report::Moved(at)];
            }
            (MOTION, _) => Report::Moved(at),
            (ENTER, _) => Report::Entered,
            (LEAVE, _) => Report::Left,
            (FOCUS_IN, _) => Report::Focused(true),
            (FOCUS_OUT, _) if focus.detail != BY_POINTER => {
                self.keyboard.release_all();
                Report::Focused(false)
            }
            (UNMAP, _) => Report::Hidden(true),
            (MAP, _) => {
                if !std::mem::replace(&mut self.is_fitted, true) {
                    room::fit_window(&self.xlib, window(event));
                }
                Report::Hidden(false)
            }
            (CLIENT_MESSAGE, _) => {
                self.dropping.answer(&message);
                return Vec::new();
            }
            (SELECTION_NOTIFY, _) => {
                return Vec::from_iter(self.dropping.receive(&selection).map(Report::Dropped));
            }
            _ => return Vec::new(),
        };
        vec![report]
    }
}

fn kind(event: &XEvent) -> c_int {
    // SAFETY: every event begins with its type.
    unsafe { event.type_0 }
}

fn window(event: &XEvent) -> Window {
    // SAFETY: every event of a window begins alike.
    unsafe { event.xany.window }
}

/// An event that another program has made up has no time to go by.
fn server_time(event: &XEvent) -> Option<u32> {
    // SAFETY: the hook has set every byte. The events of keys and of the pointer begin alike.
    let input = unsafe { event.xkey };
    ((KEY_PRESS..=LEAVE).contains(&kind(event)) && input.send_event == 0)
        .then_some(input.time as u32)
}
