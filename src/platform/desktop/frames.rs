//! The window's frame loop.

use macroquad::miniquad::{CursorIcon, window};
use macroquad::window::next_frame;

use super::clipboard;
use super::events::Events;
use super::idle::Idler;
use crate::platform::renderer::Renderer;
use crate::platform::utc;
use crate::screens::App;
use crate::ui::{Cursor, Event, Host, Input, Rect};

pub async fn run(mut app: App) {
    let (events, mut renderer, mut clock) = (Events::subscribe(), Renderer::new(), Clock::start());
    let (idler, mut wake, mut drawn_size, mut asked) = (Idler::new(), None, (0.0, 0.0), None);
    let (mut clipboard, mut answer) = (clipboard::Owner::default(), None);
    let host = Host { silent: cfg!(not(has_sound)), ..Host::default() };
    #[cfg(has_sound)]
    let speaker = super::speaker::Speaker::new();
    loop {
        let events: Vec<Event> = answer.into_iter().chain(events.drain()).collect();
        let size = window::screen_size();
        if events.is_empty() && size == drawn_size {
            idler.rest(wake.map(|at: f64| at - clock.now()));
        }
        let scale = window::dpi_scale();
        let (now, width, height) = (clock.now(), size.0 / scale, size.1 / scale);
        let frame = app.frame(&Input { now, utc: utc(), width, height, host, events });

        answer = frame.copy.map(|text| Event::Copied(clipboard.copy(&text)));
        #[cfg(has_sound)]
        frame.cue.into_iter().for_each(|cue| speaker.play(cue));

        let editing = frame.fields.iter().find(|field| field.focused);
        let wanted = (frame.cursor, editing.map(|field| field.area.scaled(scale)));
        let before = asked.replace(wanted);
        if before.is_none_or(|(cursor, _)| cursor != wanted.0) {
            show_cursor(wanted.0);
        }
        if before.is_none_or(|(_, field)| field != wanted.1) {
            place_input_method(wanted.1);
        }
        renderer.draw(&frame.scene, scale);
        (wake, drawn_size) = (frame.wake, size);
        next_frame().await;
    }
}

fn show_cursor(cursor: Cursor) {
    window::set_mouse_cursor(match cursor {
        Cursor::Arrow => CursorIcon::Default,
        Cursor::Hand => CursorIcon::Pointer,
        Cursor::Text => CursorIcon::Text,
    });
}

/// An input method that stayed on during play would swallow the letter keys.
fn place_input_method(field: Option<Rect>) {
    window::set_ime_enabled(field.is_some());
    if let Some(area) = field {
        window::set_ime_position(area.x as i32, area.bottom() as i32);
    }
}

/// Seconds since the start. The system's clock can be set back, and this one then stands still.
struct Clock {
    elapsed: f64,
    last_reading: f64,
}

impl Clock {
    fn start() -> Self {
        Self { elapsed: 0.0, last_reading: utc() }
    }

    fn now(&mut self) -> f64 {
        let reading = utc();
        self.elapsed += (reading - self.last_reading).max(0.0);
        self.last_reading = reading;
        self.elapsed
    }
}
