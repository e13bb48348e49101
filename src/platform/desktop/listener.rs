//! macroquad's input, in order. Its functions for polling would merge two clicks in one frame.

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::input::{KeyCode, MouseButton, is_mouse_button_down};
use macroquad::miniquad::{EventHandler, KeyMods, TouchPhase};
use macroquad::prelude::get_dropped_files;

use super::keys::Stroke;
use super::report::Report;
use super::system::System;
use crate::ui::Point;

/// How many points a notch of the wheel scrolls.
const NOTCH: f32 = 60.0;

pub struct Listener {
    subscriber: usize,
    system: System,
    reports: Vec<Report>,
    /// On X11 a character comes before its key, and waits here. Elsewhere it comes after.
    typed: Option<char>,
    was_button_down: bool,
}

impl Listener {
    pub fn new(system: System) -> Self {
        Self {
            subscriber: register_input_subscriber(),
            system,
            reports: Vec::new(),
            typed: None,
            was_button_down: false,
        }
    }

    /// Returns all that has happened since the last frame.
    pub fn reports(&mut self) -> Vec<Report> {
        repeat_all_miniquad_input(self, self.subscriber);
        let mut reports = std::mem::take(&mut self.reports);
        let is_button_down = is_mouse_button_down(MouseButton::Left);
        disown_false_releases(&mut reports, is_button_down);
        // When the pointer leaves, macroquad takes the button for up and tells no subscriber.
        if !is_button_down && (self.was_button_down || !reports.is_empty()) {
            reports.push(Report::ButtonIsUp);
        }
        self.was_button_down = is_button_down;
        reports.extend(get_dropped_files().into_iter().find_map(|it| it.path).map(Report::Dropped));
        reports
    }
}

/// macroquad tells of a release when the pointer comes back in with the button held. Such a one
/// is known by the button being down after it, though no press has followed.
fn disown_false_releases(reports: &mut [Report], is_down_at_last: bool) {
    let mut is_down = is_down_at_last;
    for report in reports.iter_mut().rev() {
        match report {
            Report::Pressed(_) => is_down = false,
            Report::Released(_) if is_down => *report = Report::Left,
            Report::Released(_) => is_down = true,
            _ => {}
        }
    }
}

impl EventHandler for Listener {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.reports.push(Report::Moved(Point::new(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.reports.push(Report::Pressed(Point::new(x, y)));
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        match button {
            MouseButton::Left => self.reports.push(Report::Released(Point::new(x, y))),
            // This is how macroquad tells that the pointer has come in with no button held.
            MouseButton::Unknown => self.reports.extend([Report::ButtonIsUp, Report::Entered]),
            _ => {}
        }
    }

    /// macroquad has already told the other phases of a touch as those of the mouse.
    fn touch_event(&mut self, phase: TouchPhase, _: u64, _: f32, _: f32) {
        if phase == TouchPhase::Cancelled {
            self.reports.push(Report::Left);
        }
    }

    fn mouse_wheel_event(&mut self, _: f32, up: f32) {
        let points_per_unit = match self.system {
            System::Windows => NOTCH / 120.0,
            System::MacOs => 1.0,
            System::Wayland => NOTCH / 15.0,
            System::X11 => NOTCH,
        };
        // A turn sideways means nothing to the game, and the alarm relies on that.
        if up != 0.0 {
            self.reports.push(Report::Wheel(-up * points_per_unit));
        }
    }

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, repeat: bool) {
        let stroke = Stroke::of_code(code, mods, repeat);
        let stroke = self.typed.take().map_or(stroke, |typed| stroke.typing(typed));
        self.reports.push(Report::Key(stroke));
    }

    fn char_event(&mut self, typed: char, mods: KeyMods, repeat: bool) {
        if self.system == System::X11 {
            self.typed = Some(typed);
            return;
        }
        match self.reports.last_mut() {
            Some(Report::Key(stroke)) if stroke.typed.is_none() => {
                *stroke = Stroke { mods, ..stroke.typing(typed) };
            }
            // An input method types with no key.
            _ => {
                let keyless = Stroke::of_code(KeyCode::Unknown, mods, repeat);
                self.reports.push(Report::Key(Stroke { typed: Some(typed), ..keyless }));
            }
        }
    }

    /// Despite its name, this tells that the focus has gone.
    fn window_minimized_event(&mut self) {
        self.reports.push(Report::Focused(false));
    }

    fn window_restored_event(&mut self) {
        self.reports.push(Report::Focused(true));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn coming_back_with_the_button_held_is_no_click() {
        let at = Point::new(1.0, 1.0);
        let report = |letter| match letter {
            'P' => Report::Pressed(at),
            'R' => Report::Released(at),
            _ => Report::Left,
        };
        for (told, is_down, meant) in
            [("PRPR", false, "PRPR"), ("RP", true, "RP"), ("R", true, "L"), ("PRRR", false, "PLLR")]
        {
            let mut reports = Vec::from_iter(told.chars().map(report));
            disown_false_releases(&mut reports, is_down);
            assert_eq!(reports, Vec::from_iter(meant.chars().map(report)), "{told}");
        }
    }
}
