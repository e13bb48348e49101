//! What macroquad does not tell or do on X11. All of it goes through a second, ordinary connection
//! to the X server, and the player's clicks and keys still come from macroquad.

mod dropping;
mod keyboard;
mod waking;

use std::error::Error;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::{iter, process, thread};

use macroquad::input::{MouseButton, is_mouse_button_down};
use macroquad::miniquad::window;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    AtomEnum, ChangeWindowAttributesAux, ConnectionExt, EventMask, MapState, PropMode, Window,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use self::dropping::Dropping;
use super::alarm;
use super::placement::{TITLE, fitted};
use super::report::{Report, Watcher};
use crate::platform::entropy;
use crate::ui::Rect;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

x11rb::atom_manager! {
    Atoms: AtomsCookie { _NET_WM_NAME, _NET_WM_ICON_NAME, _NET_WORKAREA, UTF8_STRING, }
}

/// macroquad does not say which window is its own. So that opens with a title that no other has,
/// and is found among the new windows.
pub struct Search {
    x: RustConnection,
    root: Window,
    pub title: String,
}

impl Search {
    /// Call it before the window opens. Returns `None` if the server does not answer.
    pub fn begin() -> Option<Self> {
        let (x, screen) = x11rb::connect(None).ok()?;
        let root = x.setup().roots[screen].root;
        subscribe(&x, root, EventMask::SUBSTRUCTURE_NOTIFY).ok()?;
        Some(Self { x, root, title: format!("{TITLE} {}", entropy() ^ u64::from(process::id())) })
    }

    /// Finds the window, gives it its true title, and starts to watch it and to wake it.
    pub fn watch(self) -> Result<Watch> {
        let Self { x, root, title } = self;
        subscribe(&x, root, EventMask::NO_EVENT)?;
        let atoms = Atoms::new(&x)?.reply()?;
        let has_title = |window| {
            let name = x.get_property(false, window, atoms._NET_WM_NAME, AtomEnum::ANY, 0, 64);
            name.is_ok_and(|it| it.reply().is_ok_and(|name| name.value == title.as_bytes()))
        };
        let found = iter::from_fn(|| x.poll_for_event().ok()?).find_map(|event| match event {
            Event::CreateNotify(new) if has_title(new.window) => Some(new.window),
            _ => None,
        });
        let id = found.ok_or("the window was not found")?;
        let old_style = [AtomEnum::WM_NAME, AtomEnum::WM_ICON_NAME].map(Into::into);
        for name in [[atoms._NET_WM_NAME, atoms._NET_WM_ICON_NAME], old_style].concat() {
            x.change_property8(PropMode::REPLACE, id, name, atoms.UTF8_STRING, TITLE.as_bytes())?;
        }

        let crossings = EventMask::ENTER_WINDOW | EventMask::LEAVE_WINDOW | EventMask::FOCUS_CHANGE;
        subscribe(&x, id, crossings | EventMask::EXPOSURE | EventMask::STRUCTURE_NOTIFY)?;
        let (sender, news) = channel();
        // The window may have been mapped before the subscription.
        if x.get_window_attributes(id)?.reply()?.map_state != MapState::UNMAPPED {
            sender.send(Report::Hidden(false))?;
        }
        keyboard::subscribe(&x)?;
        sender.send(Report::Layout(keyboard::layout(&x)?))?;
        let dropping = Dropping::accept(&x, root, id)?;

        let x = Arc::new(x);
        let (for_news, for_waking) = (Arc::clone(&x), Arc::clone(&x));
        thread::spawn(move || _ = pass_on_news(&for_news, dropping, &sender));
        thread::spawn(move || _ = waking::keep_waking(&for_waking, id));
        Ok(Watch { x, root, id, atoms, news, is_fitted: false })
    }
}

pub struct Watch {
    x: Arc<RustConnection>,
    root: Window,
    id: Window,
    atoms: Atoms,
    news: Receiver<Report>,
    is_fitted: bool,
}

impl Watcher for Watch {
    fn reports(&mut self) -> Vec<Report> {
        let mut reports = Vec::from_iter(self.news.try_iter());
        // These reports are in no order with macroquad's. So a leaving counts only if it is the
        // last crossing, and never ends a press, which macroquad's own news does.
        let last_crossing = reports.iter().rfind(|it| matches!(it, Report::Left | Report::Entered));
        if last_crossing != Some(&Report::Left) || is_mouse_button_down(MouseButton::Left) {
            reports.retain(|report| *report != Report::Left);
        }
        // Once the window is mapped, a window manager has placed it.
        if !self.is_fitted && reports.contains(&Report::Hidden(false)) {
            self.is_fitted = true;
            // A window that cannot be fitted stays as it opened.
            _ = self.fit_window();
        }
        reports
    }
}

impl Watch {
    fn fit_window(&self) -> Result<()> {
        let Self { x, root, id, atoms, .. } = self;
        let corner = x.translate_coordinates(*id, *root, 0, 0)?.reply()?;
        let (width, height) = window::screen_size();
        let old = Rect::new(corner.dst_x.into(), corner.dst_y.into(), width, height);
        let area = x.get_property(false, *root, atoms._NET_WORKAREA, AtomEnum::CARDINAL, 0, 4)?;
        let room = match Vec::from_iter(area.reply()?.value32().into_iter().flatten())[..] {
            [x, y, w, h] => Rect::new(x as f32, y as f32, w as f32, h as f32),
            _ => Rect::new(0.0, 0.0, f32::MAX, f32::MAX),
        };
        let new = fitted(old, room, window::dpi_scale());
        if (new.w, new.h) != (old.w, old.h) {
            window::set_window_size(new.w as u32, new.h as u32);
        }
        if (new.x, new.y) != (old.x, old.y) {
            window::set_window_position(new.x as u32, new.y as u32);
        }
        Ok(())
    }
}

fn subscribe(x: &RustConnection, window: Window, events: EventMask) -> Result<()> {
    let wish = ChangeWindowAttributesAux::new().event_mask(events);
    Ok(x.change_window_attributes(window, &wish)?.check()?)
}

/// Each event also causes a frame. macroquad draws none when the window is uncovered, or when
/// the focus changes.
fn pass_on_news(x: &RustConnection, mut dropping: Dropping, news: &Sender<Report>) -> Result<()> {
    loop {
        let report = match x.wait_for_event()? {
            Event::EnterNotify(_) => Some(Report::Entered),
            Event::LeaveNotify(_) => Some(Report::Left),
            Event::MapNotify(_) => Some(Report::Hidden(false)),
            Event::UnmapNotify(_) => Some(Report::Hidden(true)),
            Event::XkbStateNotify(_) | Event::XkbMapNotify(_) | Event::XkbNewKeyboardNotify(_) => {
                keyboard::layout(x).ok().map(Report::Layout)
            }
            // A drop that fails, as when its source has gone, is no drop.
            event => dropping.handle(x, &event).ok().flatten().map(Report::Dropped),
        };
        if let Some(report) = report {
            news.send(report)?;
        }
        alarm::ring();
    }
}
