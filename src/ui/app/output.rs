//! From the state of the game to a frame: the picture, and all else that a host shows.

use super::App;
use super::input::repeats;
use crate::ui::chase::{Action, Command};
use crate::ui::host::{Cursor, Frame};
use crate::ui::scene::Scene;
use crate::ui::view::View;
use crate::ui::{backdrop, link};

impl App {
    /// A frame that asks nothing of the host.
    pub(super) fn describe(&self, view: &View) -> Frame {
        let (screen, cx) = (self.screen(), &self.context(view));
        let mut scene = Scene { zoom: view.zoom, shapes: Vec::new() };
        screen.draw(&mut scene, cx);
        backdrop::put_behind(&mut scene, view.window);
        let wakes = [screen.wake(cx), self.interaction.wake(view.now, repeats)];
        Frame {
            scene,
            cursor: self.cursor(),
            has_focus: self.interaction.focus.is_some(),
            field: self.is_on_panel().then(|| self.panel.host_field(cx)),
            query: self.query(),
            bookmark: self.session.bookmark(),
            narration: screen.account(cx).narration(view, self.interaction.focus),
            wake: wakes.into_iter().flatten().reduce(f64::min),
            cue: None,
            copy: None,
        }
    }

    fn cursor(&self) -> Cursor {
        let is_open = |cell| self.play().is_some_and(|play| play.legal_moves().contains(cell));
        match self.interaction.hovered {
            Some(Command::EditSeed) => Cursor::Text,
            Some(Command::Play(Action::StepTo(cell))) if !is_open(cell) => Cursor::Arrow,
            Some(_) => Cursor::Hand,
            None => Cursor::Arrow,
        }
    }

    /// A round that waits behind the panel stays in the address, or a reload would lose it.
    pub(super) fn query(&self) -> Option<String> {
        let play = self.session.addressed().map(|table| table.play());
        let language = self.language_chosen.then_some(self.language);
        (!self.panel.blames_address()).then(|| link::query(play, self.panel.difficulty, language))
    }
}
