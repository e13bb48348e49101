//! A file that is dropped on the window, by the XDND protocol.
//!
//! macroquad takes only a path in plain text, which many file managers do not offer. It also reads
//! whatever that names to its end, even a pipe. So the window names a proxy to take its drops.

use std::error::Error;
use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;

use percent_encoding::percent_decode;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, PropMode, Window, WindowClass,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const VERSION: u32 = 5;
/// How much of a list of files is read, in words of four bytes.
const MOST_WORDS: u32 = 4096;

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        XdndAware, XdndProxy, XdndPosition, XdndStatus, XdndDrop, XdndFinished, XdndSelection,
        XdndActionCopy,
        uri_list: b"text/uri-list",
    }
}

pub struct Dropping {
    atoms: Atoms,
    window: Window,
    proxy: Window,
    /// The window whose drop has been asked for.
    source: Option<Window>,
}

impl Dropping {
    pub fn accept(x: &RustConnection, root: Window, window: Window) -> Result<Self> {
        let (atoms, proxy) = (Atoms::new(x)?.reply()?, x.generate_id()?);
        let unseen = WindowClass::INPUT_ONLY;
        x.create_window(0, proxy, root, 0, 0, 1, 1, 0, unseen, 0, &Default::default())?;
        x.change_property32(PropMode::REPLACE, proxy, atoms.XdndAware, AtomEnum::ATOM, &[VERSION])?;
        for id in [proxy, window] {
            x.change_property32(
                PropMode::REPLACE,
                id,
                atoms.XdndProxy,
                AtomEnum::WINDOW,
                &[proxy],
            )?;
        }
        Ok(Self { atoms, window, proxy, source: None })
    }

    /// Answers an event of a drag. Returns the first file once a drop is complete.
    pub fn handle(&mut self, x: &RustConnection, event: &Event) -> Result<Option<PathBuf>> {
        let Self { atoms, window, proxy, .. } = *self;
        let selection = atoms.XdndSelection;
        match event {
            Event::ClientMessage(message) if message.type_ == atoms.XdndPosition => {
                let [source, ..] = message.data.as_data32();
                send(x, source, atoms.XdndStatus, [window, 1, 0, 0, atoms.XdndActionCopy])?;
            }
            Event::ClientMessage(message) if message.type_ == atoms.XdndDrop => {
                let [source, _, time, ..] = message.data.as_data32();
                self.source = Some(source);
                x.convert_selection(proxy, selection, atoms.uri_list, selection, time)?.check()?;
            }
            Event::SelectionNotify(_) => {
                let source = self.source.take().ok_or("no drop was asked for")?;
                let list = x.get_property(true, proxy, selection, AtomEnum::ANY, 0, MOST_WORDS)?;
                let path = first_path(&list.reply()?.value);
                let (taken, action) =
                    if path.is_some() { (1, atoms.XdndActionCopy) } else { (0, 0) };
                send(x, source, atoms.XdndFinished, [window, taken, action, 0, 0])?;
                return Ok(path);
            }
            _ => {}
        }
        Ok(None)
    }
}

fn send(x: &RustConnection, to: Window, kind: Atom, data: [u32; 5]) -> Result<()> {
    let message = ClientMessageEvent::new(32, to, kind, data);
    x.send_event(false, to, EventMask::NO_EVENT, message)?.ignore_error();
    Ok(x.flush()?)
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
