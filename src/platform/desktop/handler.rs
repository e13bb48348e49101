//! miniquad's callbacks. They queue what it reports, and run the frames.
//!
//! macroquad's loop is not used. On X11 it lets go of the pointer in every frame, which loses a
//! release outside the window, and it tells of a release when a held button comes back in.

use std::collections::HashSet;

use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, window};

use super::frames::Frames;
use super::keys::Stroke;
use super::report::{NOTCH, QUEUE, Report, push};
use super::system::System;
use crate::ui::Point;

pub struct Handler {
    frames: Frames,
    system: System,
    held: HashSet<KeyCode>,
    /// On X11 a character comes before its key, and waits here. Elsewhere it comes after.
    typed: Option<char>,
}

impl Handler {
    pub fn new(frames: Frames, system: System) -> Self {
        Self { frames, system, held: HashSet::new(), typed: None }
    }
}

impl EventHandler for Handler {
    fn update(&mut self) {}

    fn draw(&mut self) {
        self.frames.draw(!self.held.is_empty());
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        push(Report::Moved(Point::new(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            push(Report::Pressed(Point::new(x, y)));
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            push(Report::Released(Point::new(x, y)));
        }
    }

    fn mouse_enter_event(&mut self, _: MouseButton, _: f32, _: f32) {
        push(Report::Entered);
    }

    fn mouse_leave_event(&mut self) {
        push(Report::Left);
    }

    fn mouse_wheel_event(&mut self, _: f32, up: f32) {
        let points_per_unit = match self.system {
            System::Windows => NOTCH / 120.0,
            System::MacOs => 1.0,
            System::Wayland => NOTCH / 15.0,
            System::X11 => NOTCH,
        };
        push(Report::Wheel(-up * points_per_unit));
    }

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, repeat: bool) {
        self.held.insert(code);
        let stroke = Stroke::of_code(code, mods, repeat);
        push(Report::Key(self.typed.take().map_or(stroke, |typed| stroke.typing(typed))));
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.held.remove(&code);
    }

    fn char_event(&mut self, typed: char, mods: KeyMods, repeat: bool) {
        if self.system == System::X11 {
            self.typed = Some(typed);
            return;
        }
        QUEUE.with_borrow_mut(|queue| match queue.last_mut() {
            Some(Report::Key(stroke)) if stroke.typed.is_none() => {
                *stroke = Stroke { mods, ..stroke.typing(typed) };
            }
            // An input method types with no key.
            _ => {
                let keyless = Stroke::of_code(KeyCode::Unknown, mods, repeat);
                queue.push(Report::Key(Stroke { typed: Some(typed), ..keyless }));
            }
        });
    }

    /// Despite their names, these two tell of the focus.
    fn window_minimized_event(&mut self) {
        self.held.clear();
        push(Report::Focused(false));
    }

    fn window_restored_event(&mut self) {
        push(Report::Focused(true));
    }

    fn quit_requested_event(&mut self) {
        self.frames.close();
    }

    fn files_dropped_event(&mut self) {
        window::dropped_file_path(0).map(Report::Dropped).into_iter().for_each(push);
    }
}
