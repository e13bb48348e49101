//! From events to commands.

use super::App;
use crate::ui::chase::{Command, Control};
use crate::ui::geometry::{Point, Rect};
use crate::ui::host::{Event, Key};
use crate::ui::theme::TOUCH;
use crate::ui::view::View;

impl App {
    pub(super) fn handle(&mut self, event: &Event, view: &View) {
        let in_units = |at: Point| at * (1.0 / view.zoom);
        match *event {
            Event::PointerMoved(at) => self.interaction.point_at(in_units(at)),
            Event::PointerDown(at) | Event::FingerDown(at) => {
                let (at, by_finger) = (in_units(at), matches!(event, Event::FingerDown(_)));
                self.interaction.press(at, by_finger, self.target(view, at), view.now);
            }
            Event::PointerUp(at) => self.release(in_units(at), view),
            Event::PointerLost => self.interaction.lose_pointer(),
            Event::Key(key) => self.key(key, view),
            Event::Text(_) | Event::FieldContent(_) | Event::FieldFocus(_)
                if self.table.is_some() => {}
            Event::Text(ref text) => {
                self.interaction.focus = Some(Command::EditSeed);
                self.panel.field.insert(text, view.now);
            }
            Event::FieldContent(ref text) => self.panel.field.replace(text, view.now),
            Event::FieldFocus(true) => self.interaction.focus = Some(Command::EditSeed),
            Event::FieldFocus(false) if self.is_editing() => self.interaction.focus = None,
            Event::FieldFocus(false) => {}
        }
    }

    fn release(&mut self, at: Point, view: &View) {
        let Some(command) = self.interaction.release(at, self.target(view, at)) else { return };
        match self.control_at(view, at) {
            Some((Command::EditSeed, area)) => self.panel.field.click(area, at.x, view.now),
            Some((_, area)) => self.interaction.debounce_area(area, view.now),
            None => {}
        }
        self.run(command, view);
        // With no motion a result is there at once, perhaps under the second half of a double click.
        if matches!(command, Command::StepTo(_)) && self.control_at(view, at).is_some() {
            self.interaction.debounce_area(Rect::square(at, TOUCH), view.now);
        }
    }

    fn key(&mut self, key: Key, view: &View) {
        // A phone's own keyboard goes away with the field, and is no sign that keys are at hand.
        self.interaction.by_keyboard |= !(view.host.touch_screen && self.is_editing());
        if !self.interaction.accepts(key, view.now) {
            return;
        }
        let controls = self.controls(view).into_iter().map(|(command, _)| command);
        let is_button =
            |&focus: &Command| !self.is_editing() && controls.clone().any(|c| c == focus);
        let focused_button = self.interaction.focus.filter(is_button);
        let leaves = view.host.tab_leaves;
        let command = match (key, &self.table) {
            (Key::Tab, _) => return self.interaction.focus_next(controls, leaves),
            (Key::BackTab, _) => return self.interaction.focus_next(controls.rev(), leaves),
            (Key::Enter, _) if focused_button == Some(Command::Choose(self.panel.difficulty)) => {
                Some(Command::Start)
            }
            (Key::Enter | Key::Space, _) if focused_button.is_some() => focused_button,
            (_, Some(table)) => table.shortcut(view, key),
            (_, None) => self.panel.shortcut(key),
        };
        match command {
            // A player may well mean to go the same way twice.
            Some(command @ (Command::Step(_) | Command::Choose(_))) => self.run(command, view),
            Some(command) => {
                self.interaction.debounce_key(key, view.now);
                self.run(command, view);
            }
            None if self.table.is_none() => self.edit(key, view),
            None => {}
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
        self.table.as_ref().map_or_else(|| self.panel.controls(view), |table| table.controls(view))
    }

    fn control_at(&self, view: &View, at: Point) -> Option<Control> {
        self.controls(view).into_iter().find(|(_, area)| area.contains(at))
    }

    /// What a click at a point would do.
    pub(super) fn target(&self, view: &View, at: Point) -> Option<Command> {
        let cell = || self.table.as_ref()?.cell_at(view, at).map(Command::StepTo);
        self.control_at(view, at).map(|(command, _)| command).or_else(cell)
    }
}
