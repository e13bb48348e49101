//! Waiting for input on Wayland. miniquad keeps its connection private, but its socket can be found.

use std::os::fd::{AsRawFd, FromRawFd};
use std::os::unix::net::UnixStream;

use super::{clock, system};

/// What miniquad has to tell the compositor is sent only with a frame, so one is drawn after so
/// many seconds at most. A ping that waited longer would make the window look hung.
const LONGEST_WAIT: f64 = 1.0;
/// The wait is cut into parts of so many seconds. That is how well the time of input is known.
const PART: f64 = 0.05;

pub struct Socket {
    stream: UnixStream,
    /// The last wait ended with news, to which miniquad may now have an answer to send.
    had_news: bool,
}

impl Socket {
    /// Looks among the process's first files for the one that leads to the compositor.
    pub fn find() -> Option<Self> {
        let compositor = system::wayland_socket()?;
        let copy = |number| {
            // SAFETY: a number that is not open gives -1, and any other a new one that is ours.
            unsafe {
                let copy = libc::fcntl(number, libc::F_DUPFD_CLOEXEC, 0);
                (copy >= 0).then(|| UnixStream::from_raw_fd(copy))
            }
        };
        let stream = (3..64).filter_map(copy).find(|stream| {
            stream.peer_addr().is_ok_and(|peer| peer.as_pathname() == Some(&compositor))
        })?;
        Some(Self { stream, had_news: false })
    }

    /// Waits `seconds` at most for news. Returns the last time at which there was none.
    pub fn wait(&mut self, seconds: f64) -> Option<f64> {
        if std::mem::take(&mut self.had_news) {
            return None;
        }
        let (end, mut quiet_at) = (clock::now() + seconds.min(LONGEST_WAIT), None);
        while !self.had_news && clock::now() < end {
            let start = clock::now();
            let millis = ((end - start).clamp(0.0, PART) * 1000.0).ceil() as libc::c_int;
            let fd = self.stream.as_raw_fd();
            let mut socket = libc::pollfd { fd, events: libc::POLLIN, revents: 0 };
            // SAFETY: `socket` is one pollfd.
            self.had_news = unsafe { libc::poll(&raw mut socket, 1, millis) } != 0;
            quiet_at = Some(start);
        }
        quiet_at
    }
}
