//! Does what a frame asks for beside its picture: the clipboard, files, the socket, sound and the
//! cursor.

use macroquad::miniquad::{CursorIcon, window};

use super::chooser::Chooser;
use super::files::Downloads;
use super::socket::Socket;
use super::{clipboard, dialogue};
use crate::ui::{Cursor, Event, FileRequest, Frame, Rect};

#[derive(Default)]
pub struct Services {
    clipboard: clipboard::Owner,
    chooser: Chooser,
    socket: Socket,
    #[cfg(has_sound)]
    speaker: super::speaker::Speaker,
    /// What came of the last frame's requests.
    answers: Vec<Event>,
    /// The cursor and the input method's place that the system was last given.
    asked: Option<(Cursor, Option<Rect>)>,
}

impl Services {
    pub fn obey(&mut self, frame: &Frame, has_focus: bool) {
        if let Some(text) = &frame.copy {
            self.answers.push(Event::Copied(self.clipboard.copy(text, has_focus)));
        }
        if let Some(request) = &frame.file {
            self.obey_file_request(request);
        }
        frame.socket.iter().for_each(|order| self.socket.obey(order));
        #[cfg(has_sound)]
        frame.cue.into_iter().for_each(|cue| self.speaker.play(cue));

        let editing = frame.fields.iter().find(|field| field.focused);
        let wanted = (frame.cursor, editing.map(|field| field.area.scaled(window::dpi_scale())));
        let before = self.asked.replace(wanted);
        if before.is_none_or(|(cursor, _)| cursor != wanted.0) {
            show_cursor(wanted.0);
        }
        if before.is_none_or(|(_, field)| field != wanted.1) {
            place_input_method(wanted.1);
        }
    }

    fn obey_file_request(&mut self, request: &FileRequest) {
        let downloads = Downloads::of_user();
        let news = match request {
            FileRequest::Save { name, text } => downloads.save(name, text.as_bytes()),
            FileRequest::SaveBytes { name, bytes } => downloads.save(name, bytes),
            FileRequest::Open => downloads.open_newest_export(),
            FileRequest::Choose => {
                self.chooser.open(move || dialogue::show(downloads.folder()));
                return;
            }
        };
        self.answers.push(Event::File(news));
    }

    pub fn has_answers(&self) -> bool {
        !self.answers.is_empty()
    }

    /// Returns what has come of the requests since the last call.
    pub fn answers(&mut self) -> Vec<Event> {
        self.answers.extend(self.chooser.news().map(Event::File));
        let news = self.socket.news().into_iter().map(Event::Socket);
        self.answers.drain(..).chain(news).collect()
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
