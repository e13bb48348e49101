//! The chase's two screens, and the commands that their controls give.

mod board;
mod layout;
mod pieces;
mod playback;
mod result;
mod start;
mod table;

pub use self::start::StartPanel;
pub use self::table::Table;
use super::font::Font;
use super::geometry::Rect;
use super::scene::Scene;
use super::strings::Phrase;
use super::text::Align;
use super::theme::TEXT;
use super::view::View;
use super::widgets::{Button, Interaction};
use crate::chase::{Cell, Difficulty};
use crate::hex::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Choose(Difficulty),
    EditSeed,
    Start,
    Resume,
    /// Move to a cell, as a click does.
    StepTo(Cell),
    /// Move one way, as a key does.
    Step(Direction),
    Retry,
    NewRound,
    Menu,
    SwitchLanguage,
}

/// A control that can be clicked or given the focus. Screens list them in Tab order.
pub type Control = (Command, Rect);

/// A button in its place.
#[derive(Clone, Copy)]
struct PlacedButton {
    kind: Button,
    command: Command,
    label: Phrase,
    area: Rect,
}

impl PlacedButton {
    fn new(kind: Button, (command, label): (Command, Phrase), area: Rect) -> Self {
        Self { kind, command, label, area }
    }

    fn control(&self) -> Control {
        (self.command, self.area)
    }

    fn draw(&self, scene: &mut Scene, view: &View, interaction: &Interaction<Command>) {
        self.kind.draw(scene, self.area, view.say(self.label), interaction.look(self.command));
    }
}

const RETRY: (Command, Phrase) = (Command::Retry, Phrase::Retry);
const NEW_ROUND: (Command, Phrase) = (Command::NewRound, Phrase::NewRound);
const MENU: (Command, Phrase) = (Command::Menu, Phrase::Menu);
const LANGUAGE: (Command, Phrase) = (Command::SwitchLanguage, Phrase::OtherLanguage);

/// A difficulty's name, and the line about its guard.
fn phrases(difficulty: Difficulty) -> [Phrase; 2] {
    match difficulty {
        Difficulty::Easy => [Phrase::Easy, Phrase::EasyGuard],
        Difficulty::Normal => [Phrase::Normal, Phrase::NormalGuard],
        Difficulty::Hard => [Phrase::Hard, Phrase::HardGuard],
    }
}

fn draw_wins(scene: &mut Scene, view: &View, area: Rect, wins: u32) {
    scene.label(&view.say_with(Phrase::Wins, &[&wins]), area, Align::Left, Font::bold(17.0), TEXT);
}
