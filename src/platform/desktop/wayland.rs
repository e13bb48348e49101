//! Waiting for input on Wayland. miniquad keeps its connection private, but its socket can be found.

use std::os::fd::{AsRawFd, FromRawFd};
use std::os::unix::net::UnixStream;
use std::thread::sleep;
use std::time::Duration;

use super::{bell, clock, system};

/// What miniquad has to tell the compositor is sent only with a frame, so one is drawn after so
/// many seconds at most. A ping that waited longer would make the window look hung.
const LONGEST_WAIT: f64 = 1.0;
/// The socket is looked at once in so many seconds. It cannot be waited on, as the answers to the
/// last frame lie in it unread.
const LOOK: f64 = 0.016;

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
        while clock::now() < end {
            let now = clock::now();
            self.had_news = self.has_news();
            if self.had_news || bell::has_rung() {
                break;
            }
            quiet_at = Some(now);
            sleep(Duration::from_secs_f64((end - now).clamp(0.0, LOOK)));
        }
        quiet_at
    }

    fn has_news(&self) -> bool {
        let mut words = [0_u32; 256];
        let (fd, flags) = (self.stream.as_raw_fd(), libc::MSG_PEEK | libc::MSG_DONTWAIT);
        // SAFETY: the length is the buffer's.
        let read = unsafe { libc::recv(fd, words.as_mut_ptr().cast(), size_of_val(&words), flags) };
        // A closed socket is news too, and an empty one gives -1.
        read == 0 || usize::try_from(read).is_ok_and(|bytes| is_news(&words[..bytes / 4]))
    }
}

/// Whether these messages are more than the answers to a frame. To wake for those would draw
/// another frame, and so on for ever.
fn is_news(mut words: &[u32]) -> bool {
    const DISPLAY: u32 = 1;
    // A message begins with its object, and then has its length in bytes above its opcode.
    while let [object, header, ..] = *words {
        words = match (object, header & 0xffff, header >> 16) {
            // A buffer is free again.
            (_, 0, 8) => &words[2..],
            // A callback is done, or its number is free again. A ping looks the same, and can wait.
            (_, 0, 12) | (DISPLAY, 1, 12) if words.len() >= 3 => &words[3..],
            _ => return true,
        };
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_answers_to_a_frame_are_no_news_but_a_key_after_them_is() {
        let answers = [30, 8 << 16, 31, 12 << 16, 5000, 1, 12 << 16 | 1, 31];
        let key = [12, 24 << 16 | 3, 7, 5001, 17, 1];
        assert!(!is_news(&answers));
        assert!(is_news(&[&answers[..], &key].concat()));
    }
}
