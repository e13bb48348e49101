//! The chase's two screens, and the commands that their controls give.

mod board;
mod fault;
mod layout;
mod pieces;
mod places;
mod playback;
mod result;
mod score;
mod start;
mod table;

pub use self::fault::Fault;
pub use self::score::Score;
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

/// A screen in words: the makings of a [`super::Narration`].
pub struct Account {
    pub status: Vec<String>,
    pub map: Vec<String>,
    pub targets: Vec<Target>,
}

/// Something to click, with its name.
type Target = (Command, String, Rect);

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

    /// Plain buttons side by side. In a crowded row, the longest label gets more room.
    fn row(buttons: &[(Command, Phrase)], mut area: Rect) -> Vec<Self> {
        const GAP: f32 = 6.0;
        let share = |&(command, _): &(Command, Phrase)| {
            if command == Command::NewRound && buttons.len() > 2 { 1.35 } else { 1.0 }
        };
        let unit =
            (area.w - GAP * (buttons.len() - 1) as f32) / buttons.iter().map(share).sum::<f32>();
        let place = |button: &(Command, Phrase)| {
            let place = area.cut_left(unit * share(button));
            area.cut_left(GAP);
            Self::new(Button::Plain, *button, place)
        };
        buttons.iter().map(place).collect()
    }

    fn control(&self) -> Control {
        (self.command, self.area)
    }

    fn target(&self, view: &View) -> Target {
        (self.command, view.say(self.label).to_owned(), self.area)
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
