//! The buttons that several of the chase's screens have.

use super::{Action, Command, Sheet};
use crate::ui::geometry::Rect;
use crate::ui::scene::Sprite;
use crate::ui::strings::Phrase;
use crate::ui::view::View;
use crate::ui::widgets::{self, Button};

pub const UNDO: (Command, Phrase) = (Command::Play(Action::Undo), Phrase::Undo);
pub const RETRY: (Command, Phrase) = (Command::Play(Action::Retry), Phrase::Retry);
pub const NEW_ROUND: (Command, Phrase) = (Command::Play(Action::NewRound), Phrase::NewRound);
pub const MENU: (Command, Phrase) = (Command::Play(Action::Menu), Phrase::Menu);
pub const BACK: (Command, Phrase) = (Command::Close, Phrase::Back);
pub const LANGUAGE: (Command, Phrase) = (Command::SwitchLanguage, Phrase::OtherLanguage);

pub type CommandButton = widgets::CommandButton<Command>;

impl CommandButton {
    pub fn settings(view: &View, area: Rect) -> Self {
        let button = Self::new(view, (Command::Open(Sheet::Settings), Phrase::Settings));
        button.styled(Button::Icon(Sprite::Gear)).at(area)
    }
}
