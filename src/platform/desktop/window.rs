//! The open window: it gathers each frame's input, and rests between frames.

use std::thread::sleep;
use std::time::Duration;

use macroquad::miniquad::window::{schedule_update, screen_size};
use macroquad::window::screen_dpi_scale;

use super::events::Translator;
use super::listener::Listener;
use super::report::{Report, Timed, Watcher};
use super::system::System;
use super::{alarm, clock};
use crate::platform::utc;
use crate::ui::{DOUBLE_CLICK, Event, Frame, Host, Input};

/// The seconds between two frames that only look for input.
const NAP: f64 = 0.033;

pub struct Window {
    listener: Listener,
    /// A watcher also heeds the alarm, so the loop can block where there is one.
    watcher: Option<Box<dyn Watcher>>,
    translator: Translator,
    /// Whether text can come with no key, from an input method. macroquad draws no frame for that.
    has_input_method: bool,
    size: (f32, f32),
    /// Whether the last frame had anything new to show.
    had_news: bool,
    gathered_at: f64,
    /// When a key or the button was last used.
    pressed_at: f64,
}

impl Window {
    pub fn new(system: System, watcher: Option<Box<dyn Watcher>>) -> Self {
        Self {
            listener: Listener::new(system),
            watcher,
            has_input_method: system == System::Windows,
            translator: Translator::default(),
            size: (0.0, 0.0),
            had_news: false,
            gathered_at: clock::now(),
            pressed_at: f64::NEG_INFINITY,
        }
    }

    pub fn has_focus(&self) -> bool {
        self.translator.has_focus
    }

    /// Returns the `answers` to the last frame's requests, and all that the player has done since.
    pub fn input(&mut self, answers: Vec<Event>) -> Input {
        let (size, scale, now) = (screen_size(), screen_dpi_scale(), clock::now());
        let mut reports = self.listener.reports();
        reports.extend(self.watcher.iter_mut().flat_map(|watcher| watcher.reports()));
        // After a rest, whatever has woken the loop is fresh.
        let earliest = if self.is_alert() { self.gathered_at } else { now };
        if reports.iter().any(|it| it.is_of_button() || matches!(it, Report::Key(_))) {
            self.pressed_at = now;
        }
        let mut events = answers;
        events.extend(self.translator.events(guess_times(reports, earliest, now), size, scale));
        self.had_news = !events.is_empty() || size != self.size;
        self.size = size;
        self.gathered_at = now;

        let host = Host {
            hidden: self.translator.is_hidden,
            key_caps: self.translator.key_caps.unusual(),
            ..plain_host()
        };
        Input { now, utc: utc(), width: size.0 / scale, height: size.1 / scale, host, events }
    }

    /// Holds the next frame back until it is needed, as far as the system allows.
    pub fn rest(&self, frame: &Frame, is_needed_now: bool) {
        let now = clock::now();
        let is_editing = self.has_focus() && frame.fields.iter().any(|field| field.focused);
        let must_look = self.is_alert() || self.has_input_method && is_editing;
        let wakes = [
            is_needed_now.then_some(now),
            frame.wake.filter(|_| !self.translator.is_hidden),
            frame.socket_wake,
            must_look.then_some(self.gathered_at + NAP),
        ];
        let wake = wakes.into_iter().flatten().fold(f64::INFINITY, f64::min);
        if self.watcher.is_some() && wake > now {
            return alarm::set(wake);
        }
        // macroquad shows a frame only after this call, so one with news must not wait here.
        if !self.had_news {
            sleep(Duration::from_secs_f64((wake - now).clamp(0.0, NAP)));
        }
        schedule_update();
    }

    /// During a press, and while it may yet become a double one, frames keep coming. That is what
    /// tells the time of the next event, and whether the pointer has left.
    fn is_alert(&self) -> bool {
        self.translator.is_button_down || self.gathered_at < self.pressed_at + DOUBLE_CLICK
    }
}

/// The input for a frame after the window has closed.
pub fn closed() -> Input {
    let host = Host { hidden: true, ..plain_host() };
    Input { now: clock::now(), utc: utc(), host, ..Input::default() }
}

fn plain_host() -> Host {
    Host { silent: cfg!(not(has_sound)), utc_offset: clock::utc_offset(), ..Host::default() }
}

/// macroquad drops the times, so each report gets the earliest that it can have. A press that still
/// lasts gets the latest, so that a stall before it does not make it long either.
fn guess_times(reports: Vec<Report>, earliest: f64, now: f64) -> Vec<Timed> {
    let held = reports.iter().rposition(Report::is_of_button);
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
