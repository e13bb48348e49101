//! From the state of the game to a frame: the picture, and all else that a host shows.

use super::App;
use crate::ui::chase::{Account, Command};
use crate::ui::host::{Cursor, Frame, Narration};
use crate::ui::scene::Scene;
use crate::ui::strings::Spoken;
use crate::ui::view::View;
use crate::ui::{backdrop, link};

impl App {
    pub(super) fn describe(&self, view: &View) -> Frame {
        let (interaction, score) = (&self.interaction, &self.score);
        let mut scene = Scene { zoom: view.zoom, shapes: Vec::new() };
        let (account, field, wake) = if let Some(table) = &self.table {
            table.draw(&mut scene, view, interaction, score);
            (table.account(view, score, interaction.by_keyboard), None, table.wake(view))
        } else {
            self.panel.draw(&mut scene, view, interaction, score.wins());
            let has_caret = self.is_editing() && !view.host.own_editor;
            (
                self.panel.account(view, score.wins()),
                Some(self.panel.host_field(view, self.is_editing())),
                self.panel.field.next_blink(view.now).filter(|_| has_caret),
            )
        };
        backdrop::put_behind(&mut scene, view.window);
        let narration = self.narration(view, account);
        let has_focus = interaction.focus.is_some();
        Frame {
            scene,
            cursor: self.cursor(),
            has_focus,
            field,
            query: self.query(),
            narration,
            wake,
        }
    }

    fn cursor(&self) -> Cursor {
        let is_open = |cell| self.play().is_some_and(|play| play.legal_moves().contains(cell));
        match self.interaction.hovered {
            Some(Command::EditSeed) => Cursor::Text,
            Some(Command::StepTo(cell)) if !is_open(cell) => Cursor::Arrow,
            Some(_) => Cursor::Hand,
            None => Cursor::Arrow,
        }
    }

    /// A round that waits behind the panel stays in the address, or a reload would lose it.
    fn query(&self) -> Option<String> {
        let waiting = self.set_aside.as_ref().filter(|_| self.panel.can_resume);
        let play = self.table.as_ref().or(waiting).map(|table| table.play());
        let language = self.language_chosen.then_some(self.language);
        (!self.panel.blames_address()).then(|| link::query(play, self.panel.difficulty, language))
    }

    fn narration(&self, view: &View, Account { mut status, map, targets }: Account) -> Narration {
        let focused = targets.iter().find(|target| Some(target.0) == self.interaction.focus);
        let focus = focused.map(|(_, name, _)| view.say_with(Spoken::Focus, &[name]));
        status.push(focus.unwrap_or_default());
        for text in &mut status {
            if !text.is_empty() && !text.ends_with(['.', '!', '。', '！']) {
                *text = view.say_with(Spoken::Sentence, &[text]);
            }
        }
        let targets = targets.into_iter().map(|(_, name, area)| (name, area.scaled(view.zoom)));
        Narration { language: view.language.tag(), status, map, targets: targets.collect() }
    }
}
