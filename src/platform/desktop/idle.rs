//! Waiting between frames while nothing moves: on X11 until input comes, and elsewhere for a nap.
//!
//! miniquad's own blocking loop has no timer, and on X11 it leaves input that came during a frame
//! unhandled until more arrives. So the loop runs freely, and a frame with nothing to do waits here.

use std::time::Duration;

/// How long to sleep where input cannot be watched for. Input waits this long at worst.
const NAP: f64 = 0.033;

pub struct Idler {
    #[cfg(target_os = "linux")]
    x11: Option<x11::Connection>,
}

impl Idler {
    /// Call it once the window is open.
    pub fn new() -> Self {
        Self {
            #[cfg(target_os = "linux")]
            x11: x11::Connection::of_window(),
        }
    }

    /// Returns when input may have come, or after `seconds` if that is sooner.
    pub fn rest(&self, seconds: Option<f64>) {
        let seconds = seconds.unwrap_or(f64::INFINITY).max(0.0);
        #[cfg(target_os = "linux")]
        if let Some(connection) = &self.x11 {
            return connection.wait(seconds);
        }
        std::thread::sleep(Duration::from_secs_f64(seconds.min(NAP)));
    }
}

#[cfg(target_os = "linux")]
mod x11 {
    use std::ffi::{CStr, c_int, c_ulong, c_void};
    use std::mem::transmute;

    type Display = *mut c_void;
    type CurrentDisplay = unsafe extern "C" fn() -> Display;
    type Query = unsafe extern "C" fn(Display) -> c_int;

    /// The window's connection to the X server. miniquad keeps it private, but GLX tells it.
    pub struct Connection {
        display: Display,
        socket: c_int,
        pending: Query,
    }

    impl Connection {
        /// None unless the window draws through GLX.
        pub fn of_window() -> Option<Self> {
            let current = loaded(c"libGL.so.1", c"glXGetCurrentDisplay")?;
            let number = loaded(c"libX11.so.6", c"XConnectionNumber")?;
            let pending = loaded(c"libX11.so.6", c"XPending")?;
            // SAFETY: the types are the functions' C signatures, and the display is not null.
            unsafe {
                let display = transmute::<*mut c_void, CurrentDisplay>(current)();
                if display.is_null() {
                    return None;
                }
                ignore_raw_motion(display);
                Some(Self {
                    display,
                    socket: transmute::<*mut c_void, Query>(number)(display),
                    pending: transmute::<*mut c_void, Query>(pending),
                })
            }
        }

        pub fn wait(&self, seconds: f64) {
            let mut socket = libc::pollfd { fd: self.socket, events: libc::POLLIN, revents: 0 };
            // SAFETY: the display stays open while frames are drawn, and `socket` is one pollfd.
            unsafe {
                // Xlib may have read events off the socket already, where `poll` cannot see them.
                if (self.pending)(self.display) == 0 {
                    libc::poll(&raw mut socket, 1, (seconds * 1000.0).ceil() as c_int);
                }
            }
        }
    }

    /// miniquad asks for every move of the mouse anywhere on the screen, and each would end a wait.
    ///
    /// # Safety
    /// The display must be open.
    unsafe fn ignore_raw_motion(display: Display) {
        #[repr(C)]
        struct EventMask {
            device: c_int,
            length: c_int,
            bits: *mut u8,
        }
        type Root = unsafe extern "C" fn(Display) -> c_ulong;
        type Select = unsafe extern "C" fn(Display, c_ulong, *mut EventMask, c_int) -> c_int;

        let root = loaded(c"libX11.so.6", c"XDefaultRootWindow");
        let Some((root, select)) = root.zip(loaded(c"libXi.so.6", c"XISelectEvents")) else {
            return;
        };
        let mut bits = [0_u8; 4];
        // Device 0 stands for all of them.
        let mut nothing = EventMask { device: 0, length: 4, bits: bits.as_mut_ptr() };
        // SAFETY: the types are the C signatures and struct, and the mask outlives the call.
        unsafe {
            let root = transmute::<*mut c_void, Root>(root)(display);
            transmute::<*mut c_void, Select>(select)(display, root, &raw mut nothing, 1);
        }
    }

    /// A function of a library that miniquad has already loaded.
    fn loaded(library: &CStr, name: &CStr) -> Option<*mut c_void> {
        // SAFETY: both names are C strings, and with RTLD_NOLOAD no new code is run.
        unsafe {
            let handle = libc::dlopen(library.as_ptr(), libc::RTLD_LAZY | libc::RTLD_NOLOAD);
            (!handle.is_null()).then(|| libc::dlsym(handle, name.as_ptr())).filter(|f| !f.is_null())
        }
    }
}
