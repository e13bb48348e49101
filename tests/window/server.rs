//! Input at an exact time, and by a key's place. xdotool is slow to start, and switches the layout.

use hex_chase::ui::Point;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    BUTTON_PRESS_EVENT, BUTTON_RELEASE_EVENT, ClientMessageEvent, ConnectionExt as _, EventMask,
    KEY_PRESS_EVENT, KEY_RELEASE_EVENT, MOTION_NOTIFY_EVENT,
};
use x11rb::protocol::xtest::ConnectionExt;
use x11rb::rust_connection::RustConnection;

/// With no window manager, the window lies in the screen's corner and so shares its coordinates.
pub const OUTSIDE: Point = Point::new(1200.0, 760.0);

pub struct Server {
    pub connection: RustConnection,
    pub root: u32,
}

impl Server {
    pub fn connect() -> Self {
        let (connection, screen) = x11rb::connect(None).unwrap();
        Self { root: connection.setup().roots[screen].root, connection }
    }

    pub fn move_to(&self, at: Point) {
        self.fake(MOTION_NOTIFY_EVENT, 0, at);
    }

    pub fn press_at(&self, at: Point) {
        self.move_to(at);
        self.fake(BUTTON_PRESS_EVENT, 1, at);
    }

    pub fn release(&self) {
        self.fake(BUTTON_RELEASE_EVENT, 1, OUTSIDE);
    }

    /// Presses the keys of these codes in turn, and then lets them all go.
    pub fn chord(&self, keys: &[u8]) {
        keys.iter().for_each(|&key| self.fake(KEY_PRESS_EVENT, key, OUTSIDE));
        keys.iter().rev().for_each(|&key| self.fake(KEY_RELEASE_EVENT, key, OUTSIDE));
    }

    pub fn atom(&self, name: &str) -> u32 {
        self.connection.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom
    }

    /// Sends one window a message about another.
    pub fn send(&self, to: u32, about: u32, name: &str, data: [u32; 5]) {
        let message = ClientMessageEvent::new(32, about, self.atom(name), data);
        self.connection
            .send_event(false, to, EventMask::NO_EVENT, message)
            .unwrap()
            .check()
            .unwrap();
    }

    /// Only a motion goes by `at`.
    fn fake(&self, kind: u8, detail: u8, at: Point) {
        let (x, y) = (at.x.round() as i16, at.y.round() as i16);
        let request = self.connection.xtest_fake_input(kind, detail, 0, self.root, x, y, 0);
        request.unwrap().check().unwrap();
    }
}
