//! miniquad's input, in order, as the interface's events.
//!
//! Polling would merge two clicks in one frame, and place a click where the pointer went next.

use macroquad::input::clear_input_queue;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::conf::LinuxBackend;
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase, window};

use super::{clipboard, linux_backend};
use crate::ui::{Event, Key, Point};

pub struct Events {
    subscriber: usize,
}

impl Events {
    pub fn subscribe() -> Self {
        Self { subscriber: register_input_subscriber() }
    }

    /// Everything since the last call.
    pub fn drain(&self) -> Vec<Event> {
        let mut collector = Collector(Vec::new());
        repeat_all_miniquad_input(&mut collector, self.subscriber);
        // macroquad also queues typed characters for polling, without end.
        clear_input_queue();
        collector.0
    }
}

struct Collector(Vec<Event>);

impl EventHandler for Collector {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.0.push(Event::PointerMoved(point(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.0.extend((button == MouseButton::Left).then(|| Event::PointerDown(point(x, y))));
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.0.extend((button == MouseButton::Left).then(|| Event::PointerUp(point(x, y))));
    }

    fn mouse_wheel_event(&mut self, _: f32, up: f32) {
        self.0.push(Event::Wheel(-up * points_per_wheel_unit()));
    }

    /// macroquad has already turned the touch into mouse events, and the default would again.
    fn touch_event(&mut self, _: TouchPhase, _: u64, _: f32, _: f32) {}

    /// X11 also sends control characters, and the `v` of Ctrl+V.
    fn char_event(&mut self, character: char, mods: KeyMods, _: bool) {
        // macOS sends its arrow and function keys as characters of this private range.
        let is_key = character.is_control()
            || character == ' '
            || ('\u{f700}'..='\u{f8ff}').contains(&character);
        if !is_key && !is_shortcut(mods) {
            self.0.push(Event::Text(character.into()));
        }
    }

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, repeat: bool) {
        if (code == KeyCode::V && is_shortcut(mods)) || (code == KeyCode::Insert && mods.shift) {
            // Read here, so that the text comes before an Enter in the same frame.
            self.0.extend(clipboard::text().map(Event::Text));
        } else if let Some(key) = key(code, mods) {
            self.0.push(if repeat { Event::KeyRepeat(key) } else { Event::Key(key) });
        }
    }
}

/// Pixels to points.
fn point(x: f32, y: f32) -> Point {
    Point::new(x, y) * (1.0 / window::dpi_scale())
}

/// A notch of the wheel is 120 units on Windows, 1 on X11 and about 15 on Wayland. macOS counts in
/// points.
fn points_per_wheel_unit() -> f32 {
    const NOTCH: f32 = 60.0;
    if cfg!(target_os = "windows") {
        NOTCH / 120.0
    } else if cfg!(target_os = "macos") {
        1.0
    } else if matches!(linux_backend(), LinuxBackend::WaylandOnly) {
        NOTCH / 15.0
    } else {
        NOTCH
    }
}

/// Windows reports AltGr, which types characters, as Ctrl with Alt.
fn is_shortcut(mods: KeyMods) -> bool {
    mods.logo || mods.ctrl != mods.alt
}

fn key(code: KeyCode, mods: KeyMods) -> Option<Key> {
    Some(match code {
        KeyCode::A if is_shortcut(mods) => Key::SelectAll,
        KeyCode::Z if is_shortcut(mods) && !mods.shift => Key::Undo,
        _ if is_shortcut(mods) => return None,
        KeyCode::Tab if mods.shift => Key::BackTab,
        KeyCode::Tab => Key::Tab,
        KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
        KeyCode::Space => Key::Space,
        KeyCode::Escape => Key::Escape,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        // The code of a letter key is its capital in ASCII.
        _ => Key::Letter(
            char::from_u32(code as u32).filter(char::is_ascii_uppercase)?.to_ascii_lowercase(),
        ),
    })
}
