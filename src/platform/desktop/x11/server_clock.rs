//! The X server's times on the window's clock. The server counts milliseconds in 32 bits, from a
//! start of its own and perhaps on another machine.

#[derive(Default)]
pub struct ServerClock {
    /// One moment on both clocks.
    anchor: Option<(u32, f64)>,
}

impl ServerClock {
    /// Takes in that the server's `time` came between these two times of ours. Events that are
    /// read at once thus keep the clocks together.
    pub fn adjust(&mut self, time: u32, earliest: f64, latest: f64) {
        let ours = self.ours(time).unwrap_or(latest).max(earliest).min(latest);
        self.anchor = Some((time, ours));
    }

    pub fn ours(&self, time: u32) -> Option<f64> {
        let (theirs, ours) = self.anchor?;
        Some(ours + f64::from(time.wrapping_sub(theirs) as i32) / 1000.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_outlast_a_stall_the_wrap_of_the_counter_and_a_jump() {
        let mut clock = ServerClock::default();
        let mut read = |time, earliest, latest| {
            clock.adjust(time, earliest, latest);
            clock.ours(time).unwrap()
        };
        assert_eq!(read(u32::MAX - 124, 0.0, 2.0), 2.0);
        assert_eq!(read(125, 2.0, 9.0), 2.25);
        assert_eq!(read(3_600_000, 9.0, 10.0), 10.0);
        assert_eq!(read(3_600_500, 10.0, 20.0), 10.5);
        assert_eq!(read(3_601_000, 50.0, 51.0), 50.0);
    }
}
