//! The window's Xlib display, and the functions that miniquad does not load.

#![allow(non_snake_case, reason = "the functions keep their C names")]

use std::ffi::{CStr, c_int, c_uint, c_ulong, c_void};
use std::ptr::null_mut;

use macroquad::miniquad::declare_module;
pub use macroquad::miniquad::native::linux_x11::libx11::{Atom, Display, Window, XEvent};
use macroquad::miniquad::native::linux_x11::libx11::{LibX11, LibXkbCommon};

/// Fills in an event from the bytes that the server sent. The event is queued unless it returns 0.
pub type Decoder = unsafe extern "C" fn(*mut Display, *mut XEvent, *mut c_void) -> c_int;

#[repr(C)]
struct InputMask {
    device: c_int,
    length: c_int,
    bits: *mut u8,
}

declare_module!(
    MoreX11,
    "libX11.so.6",
    ...
    ...
    pub fn XCheckTypedEvent(*mut Display, c_int, *mut XEvent) -> c_int,
    pub fn XConnectionNumber(*mut Display) -> c_int,
    pub fn XDefaultRootWindow(*mut Display) -> Window,
    pub fn XESetWireToEvent(*mut Display, c_int, Option<Decoder>) -> Option<Decoder>,
    pub fn XTranslateCoordinates(*mut Display, Window, Window, c_int, c_int, *mut c_int, *mut c_int, *mut Window) -> c_int,
    pub fn XkbQueryExtension(*mut Display, *mut c_int, *mut c_int, *mut c_int, *mut c_int, *mut c_int) -> c_int,
    pub fn XkbSelectEvents(*mut Display, c_uint, c_uint, c_uint) -> c_int,
    pub fn XkbSelectEventDetails(*mut Display, c_uint, c_uint, c_ulong, c_ulong) -> c_int,
    pub fn XkbGetState(*mut Display, c_uint, *mut c_void) -> c_int,
    pub fn XkbGetMap(*mut Display, c_uint, c_uint) -> *mut c_void,
    pub fn XkbFreeKeyboard(*mut c_void, c_uint, c_int),
    pub fn XkbTranslateKeyCode(*mut c_void, u8, c_uint, *mut c_uint, *mut c_ulong) -> c_int,
    ...
    ...
);

declare_module!(
    Glx,
    "libGL.so.1",
    ...
    ...
    fn glXGetCurrentDisplay() -> *mut Display,
    ...
    ...
);

declare_module!(
    Xi,
    "libXi.so.6",
    ...
    ...
    fn XISelectEvents(*mut Display, Window, *mut InputMask, c_int) -> c_int,
    ...
    ...
);

/// miniquad closes the display only after the last frame, so it is open for every call.
pub struct Xlib {
    pub display: *mut Display,
    pub root: Window,
    pub core: LibX11,
    pub more: MoreX11,
    pub symbols: LibXkbCommon,
}

impl Xlib {
    /// miniquad keeps the display private, but GLX tells it. None if the window draws through EGL.
    pub fn of_window() -> Option<Self> {
        let (core, more) = (LibX11::try_load().ok()?, MoreX11::try_load().ok()?);
        let (glx, symbols) = (Glx::try_load().ok()?, LibXkbCommon::try_load().ok()?);
        // SAFETY: the first call takes nothing, and the second a display that is not null.
        unsafe {
            let display = Some((glx.glXGetCurrentDisplay)()).filter(|it| !it.is_null())?;
            Some(Self { display, root: (more.XDefaultRootWindow)(display), core, more, symbols })
        }
    }

    pub fn atom(&self, name: &CStr) -> Atom {
        // SAFETY: the display is open, and the name is a C string.
        unsafe { (self.core.XInternAtom)(self.display, name.as_ptr(), 0) }
    }

    /// Takes an event of this type out of the queue, if one waits there.
    pub fn queued(&self, kind: c_int) -> Option<XEvent> {
        let mut event = XEvent { type_0: 0 };
        // SAFETY: the display is open, and `event` is room for one.
        let found = unsafe { (self.more.XCheckTypedEvent)(self.display, kind, &raw mut event) };
        (found != 0).then_some(event)
    }

    /// The start of a property that holds bytes. It is empty if there is no such property.
    pub fn bytes(&self, window: Window, property: Atom) -> Vec<u8> {
        // SAFETY: items of 8 bits are bytes.
        unsafe { self.items(window, property, 8) }
    }

    /// The same for a property that holds numbers.
    pub fn numbers(&self, window: Window, property: Atom) -> Vec<c_ulong> {
        // SAFETY: Xlib widens items of 32 bits to longs.
        unsafe { self.items(window, property, 32) }
    }

    /// # Safety
    /// `T` must be the type in which Xlib gives items of so many `bits`.
    unsafe fn items<T: Copy>(&self, window: Window, property: Atom, bits: c_int) -> Vec<T> {
        const MOST_WORDS: std::ffi::c_long = 4096;
        let (mut kind, mut format, mut count, mut left, mut data) = (0, 0, 0, 0, null_mut());
        // SAFETY: the display is open. Xlib gives `count` items or null, and we free them.
        unsafe {
            (self.core.XGetWindowProperty)(
                self.display,
                window,
                property,
                0,
                MOST_WORDS,
                0,
                0,
                &raw mut kind,
                &raw mut format,
                &raw mut count,
                &raw mut left,
                &raw mut data,
            );
            if data.is_null() {
                return Vec::new();
            }
            let count = if format == bits { count as usize } else { 0 };
            let items = std::slice::from_raw_parts(data.cast::<T>(), count).to_vec();
            (self.core.XFree)(data.cast());
            items
        }
    }

    /// miniquad asks for every move of the mouse anywhere on the screen, and each would end a wait.
    pub fn ignore_raw_motion(&self) {
        let Ok(xi) = Xi::try_load() else { return };
        let mut bits = [0_u8; 4];
        // Device 0 stands for all of them.
        let mut nothing = InputMask { device: 0, length: 4, bits: bits.as_mut_ptr() };
        // SAFETY: the display is open, and the mask is the C struct and outlives the call.
        unsafe { (xi.XISelectEvents)(self.display, self.root, &raw mut nothing, 1) };
    }
}
