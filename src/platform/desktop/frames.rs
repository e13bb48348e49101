//! The window's frames: input goes to the interface, and what that asks for is done.

use macroquad::miniquad::{CursorIcon, window};

use super::events::Translator;
use super::files::Downloads;
use super::socket::Socket;
use super::source::Source;
use super::{clipboard, clock};
use crate::platform::renderer::Renderer;
use crate::platform::utc;
use crate::screens::App;
use crate::ui::{Cursor, Event, Host, Input, Rect};

pub struct Frames {
    app: App,
    source: Source,
    translator: Translator,
    renderer: Renderer,
    clipboard: clipboard::Owner,
    socket: Socket,
    #[cfg(has_sound)]
    speaker: super::speaker::Speaker,
    /// What came of the last frame's requests.
    answers: Vec<Event>,
    wake: Option<f64>,
    socket_wake: Option<f64>,
    drawn_size: (f32, f32),
    /// The cursor and the input method's place that the system was last given.
    asked: Option<(Cursor, Option<Rect>)>,
}

impl Frames {
    /// Needs an open window.
    pub fn new(app: App, source: Source) -> Self {
        Self {
            app,
            source,
            translator: Translator::default(),
            renderer: Renderer::new(),
            clipboard: clipboard::Owner::default(),
            socket: Socket::default(),
            #[cfg(has_sound)]
            speaker: super::speaker::Speaker::new(),
            answers: Vec::new(),
            wake: None,
            socket_wake: None,
            drawn_size: (0.0, 0.0),
            asked: None,
        }
    }

    /// Waits until there is a reason for a frame, and draws it.
    pub fn draw(&mut self, is_key_down: bool) {
        let (size, scale) = (window::screen_size(), window::dpi_scale());
        let reports = self.source.reports(self.time_to_spare(size), is_key_down);
        let now = clock::now();
        let mut events = std::mem::take(&mut self.answers);
        events.extend(self.translator.events(reports, size, scale));
        events.extend(self.socket.news().into_iter().map(Event::Socket));
        let (width, height, host) = (size.0 / scale, size.1 / scale, self.host());
        let frame = self.app.frame(&Input { now, utc: utc(), width, height, host, events });

        if let Some(text) = &frame.copy {
            self.answers.push(Event::Copied(self.clipboard.copy(text, self.translator.has_focus)));
        }
        if let Some(request) = &frame.file {
            self.answers.push(Event::File(Downloads::of_user().answer(request)));
        }
        frame.socket.iter().for_each(|order| self.socket.obey(order));
        #[cfg(has_sound)]
        frame.cue.into_iter().for_each(|cue| self.speaker.play(cue));

        let editing = frame.fields.iter().find(|field| field.focused);
        let wanted = (frame.cursor, editing.map(|field| field.area.scaled(scale)));
        let before = self.asked.replace(wanted);
        if before.is_none_or(|(cursor, _)| cursor != wanted.0) {
            show_cursor(wanted.0);
        }
        if before.is_none_or(|(_, field)| field != wanted.1) {
            place_input_method(wanted.1);
        }
        self.renderer.draw(&frame.scene, scale);
        (self.wake, self.socket_wake, self.drawn_size) = (frame.wake, frame.socket_wake, size);
    }

    /// A last, hidden frame lets the interface save what is typed, or what it could not save before.
    pub fn close(&mut self) {
        let host = Host { hidden: true, ..self.host() };
        self.app.frame(&Input { now: clock::now(), utc: utc(), host, ..Input::default() });
    }

    /// The seconds until a frame is due with no input.
    fn time_to_spare(&self, size: (f32, f32)) -> f64 {
        if !self.answers.is_empty() || size != self.drawn_size {
            return 0.0;
        }
        let wake = self.wake.filter(|_| !self.translator.is_hidden);
        wake.into_iter().chain(self.socket_wake).fold(f64::INFINITY, f64::min) - clock::now()
    }

    fn host(&self) -> Host {
        Host {
            silent: cfg!(not(has_sound)),
            utc_offset: clock::utc_offset(),
            hidden: self.translator.is_hidden,
            key_caps: self.translator.key_caps.unusual(),
            ..Host::default()
        }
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
