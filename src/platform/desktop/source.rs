//! Waits for the system's reports, and gives each its time.
//!
//! miniquad's own blocking loop has no timer, and on X11 it leaves input that came during a frame
//! unhandled until more arrives. So the loop runs freely, and a frame with nothing to do waits here.

use std::thread::sleep;
use std::time::Duration;

use super::clock;
use super::report::{QUEUE, Report, Timed};
use super::system::System;
#[cfg(target_os = "linux")]
use super::{wayland, x11};

/// How long to sleep where input cannot be watched for. Input waits this long at worst.
const NAP: f64 = 0.033;

pub struct Source {
    #[cfg(target_os = "linux")]
    x11: Option<x11::Connection>,
    #[cfg(target_os = "linux")]
    wayland: Option<wayland::Socket>,
    /// The last time at which no report is known to have been waiting.
    quiet_at: f64,
}

impl Source {
    /// Call it once the window is open.
    #[cfg_attr(not(target_os = "linux"), allow(unused_variables, reason = "only Linux has two"))]
    pub fn new(system: System) -> Self {
        #[cfg(target_os = "windows")]
        super::windows::attach();
        #[cfg(target_os = "linux")]
        let x11 = (system == System::X11).then(x11::Connection::attach).and_then(|connection| {
            if connection.is_none() {
                x11::grow_window();
            }
            connection
        });
        Self {
            #[cfg(target_os = "linux")]
            x11,
            #[cfg(target_os = "linux")]
            wayland: (system == System::Wayland).then(wayland::Socket::find).flatten(),
            quiet_at: clock::now(),
        }
    }

    /// Everything since the last call. If there is nothing, it waits `seconds` at most for more.
    #[cfg_attr(not(target_os = "linux"), allow(unused_variables, reason = "it is for Wayland"))]
    pub fn reports(&mut self, seconds: f64, is_key_down: bool) -> Vec<Timed> {
        #[cfg(target_os = "macos")]
        super::macos::report_hiding();
        let now = clock::now();
        let reports = guess_times(QUEUE.take(), self.quiet_at, now);
        let seconds = if reports.is_empty() { seconds.max(0.0) } else { 0.0 };
        self.quiet_at = now;
        #[cfg(target_os = "linux")]
        if let Some(connection) = &mut self.x11 {
            return [reports, connection.reports(seconds)].concat();
        }
        // A held key repeats by a timer of miniquad's, which the socket does not show.
        #[cfg(target_os = "linux")]
        if let Some(socket) = self.wayland.as_mut().filter(|_| !is_key_down) {
            self.quiet_at = socket.wait(seconds).unwrap_or(now);
            return reports;
        }
        sleep(Duration::from_secs_f64(seconds.min(NAP)));
        reports
    }
}

/// miniquad drops the times, so each report gets the earliest that it can have. A press that still
/// lasts gets the latest, so that a stall before it does not make it long either.
fn guess_times(reports: Vec<Report>, earliest: f64, now: f64) -> Vec<Timed> {
    let is_button = |it: &Report| matches!(it, Report::Pressed(_) | Report::Released(_));
    let held = reports.iter().rposition(is_button);
    let held = held.filter(|&at| matches!(reports[at], Report::Pressed(_)));
    let time = |index| if held.is_some_and(|held| index >= held) { now } else { earliest };
    reports.into_iter().enumerate().map(|(index, report)| (time(index), report)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::Point;

    #[test]
    fn a_stall_lengthens_no_press() {
        let at = Point::new(0.0, 0.0);
        let reports = vec![Report::Released(at), Report::Moved(at), Report::Pressed(at)];
        let times: Vec<f64> = guess_times(reports, 1.0, 9.0).iter().map(|it| it.0).collect();
        assert_eq!(times, [1.0, 1.0, 9.0]);
    }
}
