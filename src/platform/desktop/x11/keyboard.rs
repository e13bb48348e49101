//! The X server's keyboard: where a key lies, and what it types in the layout of the moment.

use std::ffi::{c_int, c_uint, c_ulong, c_void};
use std::rc::Rc;

use macroquad::miniquad::{KeyCode, KeyMods};

use super::xlib::Xlib;
use crate::platform::desktop::keys::Stroke;

/// The codes of the keys where a US keyboard has A to Z. Linux gives them to every keyboard.
const LETTERS: [u8; 26] = [
    38, 56, 54, 40, 26, 41, 42, 43, 31, 44, 45, 46, 58, 57, 32, 33, 24, 27, 39, 28, 30, 55, 25, 53,
    29, 52,
];

// These are from XKB.h.
const CORE_KEYBOARD: c_uint = 0x100;
const NEW_KEYBOARD_OR_MAP: c_uint = 0b11;
const STATE_NOTIFY: c_uint = 2;
const GROUP_STATE: c_ulong = 1 << 4;
const TYPES_AND_SYMBOLS: c_uint = 0b111;
const GROUP_SHIFT: c_uint = 13;

pub struct Keyboard {
    xlib: Rc<Xlib>,
    /// Our own `XkbDescRec`, or null. Xlib's copy does not follow a change of layout by itself.
    map: *mut c_void,
    is_down: [bool; 256],
    /// The type of the events after which the layout has to be [read](Self::read_layout) again.
    pub change_event: c_int,
}

impl Keyboard {
    /// None for a server without the keyboard extension.
    pub fn new(xlib: Rc<Xlib>) -> Option<Self> {
        let (mut code, mut event, mut error, mut major, mut minor) = (0, 0, 0, 1, 0);
        let (x, display) = (&xlib.more, xlib.display);
        // SAFETY: the display is open, and each pointer is to a number.
        unsafe {
            let (code, error) = (&raw mut code, &raw mut error);
            let (major, minor) = (&raw mut major, &raw mut minor);
            if (x.XkbQueryExtension)(display, code, &raw mut event, error, major, minor) == 0 {
                return None;
            }
            (x.XkbSelectEvents)(display, CORE_KEYBOARD, NEW_KEYBOARD_OR_MAP, NEW_KEYBOARD_OR_MAP);
            (x.XkbSelectEventDetails)(
                display,
                CORE_KEYBOARD,
                STATE_NOTIFY,
                GROUP_STATE,
                GROUP_STATE,
            );
        }
        Some(Self { xlib, map: std::ptr::null_mut(), is_down: [false; 256], change_event: event })
    }

    /// Asks the server for the layout. Returns what the keys in the places of A to Z type.
    pub fn read_layout(&mut self) -> [char; 26] {
        let (x, display) = (&self.xlib.more, self.xlib.display);
        // An `XkbStateRec` has 18 bytes, and the first is the active group.
        let mut state = [0_u16; 16];
        // SAFETY: the display is open, `state` is large enough, and a map is freed only once.
        unsafe {
            (x.XkbGetState)(display, CORE_KEYBOARD, state.as_mut_ptr().cast());
            let map = (x.XkbGetMap)(display, TYPES_AND_SYMBOLS, CORE_KEYBOARD);
            let old = std::mem::replace(&mut self.map, map);
            if !old.is_null() {
                (x.XkbFreeKeyboard)(old, 0, 1);
            }
        }
        let group = c_uint::from(state[0].to_ne_bytes()[0]) << GROUP_SHIFT;
        std::array::from_fn(|index| {
            let typed = self.character(self.symbol(LETTERS[index], group));
            typed.filter(|it| !it.is_control()).unwrap_or(char::from(b'a' + index as u8))
        })
    }

    /// `state` is that of the event: its modifiers and its group.
    pub fn press(&mut self, key: u8, state: c_uint) -> Stroke {
        let symbol = self.symbol(key, state);
        let [shift, ctrl, alt, logo] = [0x1, 0x4, 0x8, 0x40].map(|bit| state & bit != 0);
        let code = code(symbol);
        let place = ('a'..='z').zip(LETTERS).find(|pair| pair.1 == key).map(|pair| pair.0);
        Stroke {
            code,
            // Some layouts put arrows on the letter keys' higher levels.
            place: place.filter(|_| code == KeyCode::Unknown),
            typed: self.character(symbol),
            mods: KeyMods { shift, ctrl, alt, logo },
            repeat: std::mem::replace(&mut self.is_down[usize::from(key)], true),
        }
    }

    pub fn release(&mut self, key: u8) {
        self.is_down[usize::from(key)] = false;
    }

    /// Without the focus, no release is heard of.
    pub fn release_all(&mut self) {
        self.is_down.fill(false);
    }

    fn symbol(&self, key: u8, state: c_uint) -> c_ulong {
        let (mut used, mut symbol) = (0, 0);
        if !self.map.is_null() {
            let translate = self.xlib.more.XkbTranslateKeyCode;
            // SAFETY: the map is alive, and the function checks the key's range.
            unsafe { translate(self.map, key, state, &raw mut used, &raw mut symbol) };
        }
        symbol
    }

    fn character(&self, symbol: c_ulong) -> Option<char> {
        // SAFETY: it takes any number, and gives 0 for a symbol that is no character.
        let point = unsafe { (self.xlib.symbols.xkb_keysym_to_utf32)(symbol as u32) };
        char::from_u32(point).filter(|&it| it != '\0')
    }
}

/// The symbols are from keysymdef.h. A key of the pad has one with NumLock off, and one with it on.
fn code(symbol: c_ulong) -> KeyCode {
    match symbol {
        0x20 => KeyCode::Space,
        0xff08 => KeyCode::Backspace,
        0xff09 | 0xfe20 => KeyCode::Tab,
        0xff0d | 0xff8d => KeyCode::Enter,
        0xff1b => KeyCode::Escape,
        0xff50 => KeyCode::Home,
        0xff51 => KeyCode::Left,
        0xff52 | 0xff97 => KeyCode::Up,
        0xff53 => KeyCode::Right,
        0xff54 | 0xff99 => KeyCode::Down,
        0xff55 => KeyCode::PageUp,
        0xff56 => KeyCode::PageDown,
        0xff57 => KeyCode::End,
        0xff63 => KeyCode::Insert,
        0xffff | 0xff9f => KeyCode::Delete,
        0xff95 | 0xffb7 => KeyCode::Kp7,
        0xff9a | 0xffb9 => KeyCode::Kp9,
        0xff96 | 0xffb4 => KeyCode::Kp4,
        0xff98 | 0xffb6 => KeyCode::Kp6,
        0xff9c | 0xffb1 => KeyCode::Kp1,
        0xff9b | 0xffb3 => KeyCode::Kp3,
        _ => KeyCode::Unknown,
    }
}
