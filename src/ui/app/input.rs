//! From events to commands.

use super::App;
use crate::ui::chase::{Action, Command, Control, Leap};
use crate::ui::geometry::{Point, Rect};
use crate::ui::host::{Event, Key};
use crate::ui::strings::Phrase;
use crate::ui::theme::TOUCH;
use crate::ui::view::View;

impl App {
    pub(super) fn handle(&mut self, event: &Event, view: &View) {
        let in_units = |at: Point| at * (1.0 / view.zoom);
        if let (
            Event::PointerMoved(_) | Event::PointerDown(_) | Event::FingerDown(_),
            Some(table),
        ) = (event, self.session.table_mut())
        {
            table.drop_aim();
        }
        match *event {
            Event::PointerMoved(at) => self.interaction.point_at(in_units(at), view.now),
            Event::PointerDown(at) | Event::FingerDown(at) => {
                let (at, by_finger) = (in_units(at), matches!(event, Event::FingerDown(_)));
                self.interaction.press(at, by_finger, self.target(view, at), view.now);
            }
            Event::PointerUp(at) => self.release(in_units(at), view),
            Event::PointerLost => self.interaction.lose_pointer(),
            Event::Key(key) => self.key(key, view),
            Event::KeyRepeat(key) => self.repeat_key(key, view),
            Event::Copied(worked) => match self.session.table_mut() {
                Some(table) if worked => table.confirm(Phrase::Copied, view),
                Some(table) => self.cue = table.refuse(Phrase::NotCopied, view),
                None => {}
            },
            Event::Text(_) | Event::FieldContent(_) | Event::FieldFocus(_)
                if !self.is_on_panel() => {}
            Event::Text(ref text) => {
                self.interaction.focus = Some(Command::EditSeed);
                self.panel.field.insert(text, view.now);
            }
            Event::FieldContent(ref text) => self.panel.field.replace(text, view.now),
            Event::FieldFocus(true) => self.interaction.focus = Some(Command::EditSeed),
            Event::FieldFocus(false) if self.is_editing() => self.interaction.focus = None,
            Event::FieldFocus(false) | Event::Stored => {}
        }
    }

    /// What happens with no event: a held button repeats, and the solution plays on.
    pub(super) fn pass_time(&mut self, view: &View) {
        self.update_hover(view);
        let held = self.interaction.repeat(view.now, repeats);
        if let Some(command) =
            held.and_then(|(it, again)| if again { it.repeated() } else { Some(it) })
        {
            self.run(command, view);
        }
        if let Some(review) = self.review.as_mut().filter(|_| self.sheets.is_empty()) {
            self.cue = review.tick(view).or(self.cue);
        }
    }

    pub(super) fn update_hover(&mut self, view: &View) {
        self.interaction.hovered = self.interaction.pointer.and_then(|at| self.target(view, at));
    }

    fn release(&mut self, at: Point, view: &View) {
        let was_long = self.interaction.is_long_press(view.now);
        let clicked = self.interaction.release(at, self.target(view, at), view.now);
        let is_step = matches!(clicked, Some(Command::Play(Action::StepTo(_))));
        let Some(command) = clicked.filter(|_| !(is_step && was_long)) else { return };
        let control = self.control_at(view, at);
        let has_left = self.run(command, view);
        match (control, self.control_at(view, at)) {
            (Some((Command::EditSeed, area)), _) => self.panel.field.click(area, at.x, view.now),
            // A player may well mean to undo twice, while the button stays under the pointer.
            (Some(before), Some(after)) if repeats(command) && before.0 == after.0 && !has_left => {
            }
            (Some((_, area)), _) => self.interaction.debounce_area(area, view.now),
            // With no motion a result is there at once, perhaps under a double click's second half.
            (None, Some(_)) => self.interaction.debounce_area(Rect::square(at, TOUCH), view.now),
            (None, None) => {}
        }
    }

    fn key(&mut self, key: Key, view: &View) {
        // A phone's own keyboard goes away with the field, and is no sign that keys are at hand.
        self.interaction.by_keyboard |= !(view.host.touch_screen && self.is_editing());
        // A mouse that was left lying on the board points at nothing.
        self.interaction.pointer = None;
        if !self.interaction.accepts(key, view.now) {
            return;
        }
        self.held = Some(key);
        let controls = self.controls(view).into_iter().map(|(command, _)| command);
        match (key, self.command_of(key, view)) {
            (Key::Tab, _) => self.interaction.focus_next(controls, view.host.tab_leaves),
            (Key::BackTab, _) => self.interaction.focus_next(controls.rev(), view.host.tab_leaves),
            (_, Some(command)) => {
                // A player may well mean to go the same way twice.
                let is_move = matches!(
                    command,
                    Command::Play(Action::Step(_) | Action::Aim { .. })
                        | Command::Leap(Leap::EarlierSlip | Leap::LaterSlip)
                        | Command::Choose(_)
                );
                let has_left = self.run(command, view);
                if has_left || !(is_move || repeats(command)) {
                    self.interaction.debounce_key(key, view.now);
                }
            }
            (_, None) if self.is_on_panel() => self.edit(key, view),
            (_, None) => {}
        }
    }

    /// A held key goes on only where it edits, moves the focus, or steps through moves.
    fn repeat_key(&mut self, key: Key, view: &View) {
        match (key, self.command_of(key, view)) {
            _ if self.held != Some(key) => {}
            (_, Some(command)) => {
                if let Some(again) = command.repeated() {
                    self.run(again, view);
                }
            }
            (Key::Space, None) => {}
            (_, None) => self.key(key, view),
        }
    }

    fn command_of(&self, key: Key, view: &View) -> Option<Command> {
        let is_button = |&focus: &Command| {
            !self.is_editing() && self.controls(view).iter().any(|&(command, _)| command == focus)
        };
        match (key, self.interaction.focus.filter(is_button)) {
            (Key::Enter, Some(Command::Choose(level))) if level == self.panel.difficulty => {
                Some(Command::Start)
            }
            (Key::Enter | Key::Space, Some(focused)) => Some(focused),
            _ => self.screen().shortcut(&self.context(view), key),
        }
    }

    /// Gives the seed field a key that nothing else on the panel wanted.
    fn edit(&mut self, key: Key, view: &View) {
        match key {
            Key::Escape => self.interaction.focus = None,
            Key::Backspace | Key::SelectAll => self.interaction.focus = Some(Command::EditSeed),
            _ => {}
        }
        if self.is_editing() {
            self.panel.field.key(key, view.now);
        }
    }

    fn controls(&self, view: &View) -> Vec<Control> {
        self.screen().controls(&self.context(view))
    }

    fn control_at(&self, view: &View, at: Point) -> Option<Control> {
        self.controls(view).into_iter().find(|(_, area)| area.contains(at))
    }

    /// What a click at a point would do.
    fn target(&self, view: &View, at: Point) -> Option<Command> {
        let cell = || self.screen().cell_at(&self.context(view), at);
        let step = || cell().map(|cell| Command::Play(Action::StepTo(cell)));
        self.control_at(view, at).map(|(command, _)| command).or_else(step)
    }
}

pub fn repeats(command: Command) -> bool {
    command.repeated().is_some()
}
