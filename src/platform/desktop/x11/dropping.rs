//! A file that is dropped on the window, by the XDND protocol.
//!
//! miniquad takes only plain text, reads whatever that names to its end, and never tells the other
//! program that it is done.

use std::ffi::{OsString, c_long};
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;
use std::rc::Rc;

use macroquad::miniquad::native::linux_x11::libx11::{
    ClientMessage, ClientMessageData, XClientMessageEvent, XErrorEvent, XSelectionEvent,
};
use percent_encoding::percent_decode;

use super::hook;
use super::xlib::{Atom, Display, Window, XEvent, Xlib};

pub const SELECTION_NOTIFY: i32 = 31;

pub struct Dropping {
    xlib: Rc<Xlib>,
    position: Atom,
    selection: Atom,
    /// The window whose drop has been asked for.
    source: Option<Window>,
}

impl Dropping {
    pub fn install(xlib: Rc<Xlib>) -> Self {
        let [enter, position, drop, selection] =
            [c"XdndEnter", c"XdndPosition", c"XdndDrop", c"XdndSelection"].map(|it| xlib.atom(it));
        let is_drag = move |event: &XEvent| {
            // SAFETY: this filter sees only client messages.
            [enter, position, drop].contains(&unsafe { event.xclient.message_type })
        };
        // SAFETY: this filter sees only selection events.
        let is_data = move |event: &XEvent| unsafe { event.xselection.selection } == selection;
        hook::install(&xlib, ClientMessage, Box::new(is_drag));
        hook::install(&xlib, SELECTION_NOTIFY, Box::new(is_data));
        Self { xlib, position, selection, source: None }
    }

    /// Welcomes a drag, and asks for the list of its files when it is dropped.
    pub fn answer(&mut self, message: &XClientMessageEvent) {
        // SAFETY: any bits are valid numbers.
        let [source, _, time, ..] = unsafe { message.data.l };
        let (xlib, window, copy) = (&self.xlib, message.window, self.copy());
        if message.message_type == self.position {
            self.send(
                source as Window,
                xlib.atom(c"XdndStatus"),
                [window as c_long, 1, 0, 0, copy],
            );
        } else if message.message_type == xlib.atom(c"XdndDrop") {
            let (list, to) = (xlib.atom(c"text/uri-list"), self.selection);
            // SAFETY: the display is open, and the rest are numbers.
            unsafe { (xlib.core.XConvertSelection)(xlib.display, to, list, to, window, time as _) };
            self.source = Some(source as Window);
        }
    }

    /// The first file of the list that has come, if it is one.
    pub fn receive(&mut self, event: &XSelectionEvent) -> Option<PathBuf> {
        let source = self.source.take()?;
        let list = (event.property != 0).then(|| self.xlib.bytes(event.requestor, self.selection));
        let path = list.and_then(|list| first_path(&list));
        let (taken, action) = if path.is_some() { (1, self.copy()) } else { (0, 0) };
        let finished = self.xlib.atom(c"XdndFinished");
        self.send(source, finished, [event.requestor as c_long, taken, action, 0, 0]);
        path
    }

    fn copy(&self) -> c_long {
        self.xlib.atom(c"XdndActionCopy") as c_long
    }

    fn send(&self, window: Window, message_type: Atom, l: [c_long; 5]) {
        unsafe extern "C" fn ignore(_: *mut Display, _: *mut XErrorEvent) -> i32 {
            0
        }
        let (x, display) = (&self.xlib.core, self.xlib.display);
        let xclient = XClientMessageEvent {
            type_0: ClientMessage,
            serial: 0,
            send_event: 1,
            display,
            window,
            message_type,
            format: 32,
            data: ClientMessageData { l },
        };
        let mut event = XEvent { xclient };
        // SAFETY: the display is open, and the event is a whole client message.
        unsafe {
            // The other window may be gone, and Xlib's usual answer to that is to end the game.
            let usual = (x.XSetErrorHandler)(Some(ignore));
            (x.XSendEvent)(display, window, 0, 0, &raw mut event);
            (x.XSync)(display, 0);
            (x.XSetErrorHandler)(usual);
        }
    }
}

fn first_path(list: &[u8]) -> Option<PathBuf> {
    let address =
        list.split(|byte| b"\r\n".contains(byte)).find_map(|it| it.strip_prefix(b"file:"))?;
    // A machine's name may stand between two slashes and the path.
    let path = match address.strip_prefix(b"//") {
        Some(rest) => &rest[rest.iter().position(|&byte| byte == b'/')?..],
        None => address,
    };
    Some(OsString::from_vec(percent_decode(path).collect()).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_file_of_a_list_is_found() {
        for (list, path) in [
            ("# two\r\nfile:///a/%E4%B8%8B%20b.json\r\nfile:///c\r\n", Some("/a/下 b.json")),
            ("file://localhost/a", Some("/a")),
            ("file:/a", Some("/a")),
            ("file://", None),
            ("https://example.org/a", None),
        ] {
            assert_eq!(first_path(list.as_bytes()), path.map(PathBuf::from), "{list}");
        }
    }
}
