//! Waiting between frames while nothing moves, so that a thinking player costs no CPU.
//!
//! miniquad's own blocking loop has no timer, and on X11 it leaves input that came during a frame
//! unhandled until more arrives. So the loop runs freely, and a frame with nothing to do waits here.

use std::time::Duration;

/// How long to sleep where input cannot be watched for. Input waits this long at worst.
const NAP: f64 = 0.025;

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
    use std::ffi::{CStr, c_int, c_void};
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
                (!display.is_null()).then(|| Self {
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

    /// A function of a library that miniquad has already loaded.
    fn loaded(library: &CStr, name: &CStr) -> Option<*mut c_void> {
        // SAFETY: both names are C strings, and with RTLD_NOLOAD no new code is run.
        unsafe {
            let handle = libc::dlopen(library.as_ptr(), libc::RTLD_LAZY | libc::RTLD_NOLOAD);
            (!handle.is_null()).then(|| libc::dlsym(handle, name.as_ptr())).filter(|f| !f.is_null())
        }
    }
}
