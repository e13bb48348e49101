//! Lets another thread end the window's wait for input.

use std::io::{Read, Write};
use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::net::UnixStream;
use std::sync::LazyLock;

/// What is written to the first can be read from the second. Neither ever blocks.
static ENDS: LazyLock<Option<[UnixStream; 2]>> = LazyLock::new(|| {
    let ends: [UnixStream; 2] = UnixStream::pair().ok()?.into();
    ends.iter().all(|end| end.set_nonblocking(true).is_ok()).then_some(ends)
});

pub fn ring() {
    // One that is full has been rung already.
    _ = ENDS.as_ref().map(|ends| (&ends[0]).write(&[0]));
}

/// It can be read from while the bell has rung. It is negative if there is no bell.
pub fn fd() -> RawFd {
    ENDS.as_ref().map_or(-1, |ends| ends[1].as_raw_fd())
}

/// Since this was last asked.
pub fn has_rung() -> bool {
    ENDS.as_ref().is_some_and(|ends| (&ends[1]).read(&mut [0; 256]).is_ok())
}
