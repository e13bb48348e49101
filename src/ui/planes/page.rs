//! One screen as it is being laid out. A single pass over it gives the picture, the controls, the
//! keys and the words, so none can disagree with another.

use super::board::Grid;
use super::{Command, Request, Sheet};
use crate::ui::account::Account;
use crate::ui::font::Font;
use crate::ui::geometry::{Point, Rect};
use crate::ui::host::{Field, Key};
use crate::ui::scene::{Color, Scene, Sprite};
use crate::ui::strings::{Phrase, Words};
use crate::ui::text::Align;
use crate::ui::view::View;
use crate::ui::widgets::{self, Button, Interaction};

pub type CommandButton = widgets::CommandButton<Command>;

pub struct Page<'a> {
    pub view: &'a View,
    pub interaction: &'a Interaction<Command>,
    pub scene: Scene,
    /// Its targets are the buttons, in Tab order.
    pub account: Account<Command>,
    /// The board whose cells can be picked, if any.
    pub grid: Option<Grid>,
    pub field: Option<Field>,
    /// When the picture next changes by itself.
    pub wake: Option<f64>,
    keys: Vec<(Key, Command)>,
}

impl<'a> Page<'a> {
    pub fn new(view: &'a View, interaction: &'a Interaction<Command>) -> Self {
        Self {
            view,
            interaction,
            scene: Scene { zoom: view.zoom, shapes: Vec::new() },
            account: Account { status: Vec::new(), map: Vec::new(), targets: Vec::new() },
            grid: None,
            field: None,
            wake: None,
            keys: vec![
                (Key::Letter('m'), Command::Ask(Request::SwitchSound)),
                (Key::Letter('l'), Command::Ask(Request::SwitchLanguage)),
                (Key::Letter('k'), Command::Open(Sheet::Keys)),
            ],
        }
    }

    /// Of two meanings of a key, the later holds.
    pub fn key(&mut self, key: Key, command: Command) {
        self.keys.push((key, command));
    }

    pub fn shortcut(&self, key: Key) -> Option<Command> {
        self.keys.iter().rfind(|known| known.0 == key).map(|&(_, command)| command)
    }

    pub fn button_at(&self, at: Point) -> Option<(Command, Rect)> {
        let target = self.account.targets.iter().find(|target| target.2.contains(at));
        target.map(|&(command, _, area)| (command, area))
    }

    /// A plain button, yet to be placed.
    pub fn button(&self, command: Command, label: impl Words) -> CommandButton {
        CommandButton::labelled(command, self.view.say(label).to_owned())
    }

    /// Enter presses a main button.
    pub fn place(&mut self, button: &CommandButton) {
        button.draw(&mut self.scene, self.interaction);
        self.account.targets.push(button.target());
        if matches!(button.kind, Button::Main) {
            self.key(Key::Enter, button.command);
        }
    }

    pub fn row(&mut self, buttons: &[CommandButton], area: Rect) {
        widgets::row(buttons, area).iter().for_each(|button| self.place(button));
    }

    pub fn gear(&mut self, area: Rect) {
        let button = self.button(Command::Open(Sheet::Settings), Phrase::Settings);
        self.place(&button.styled(Button::Icon(Sprite::Gear)).at(area));
    }

    /// Adds a sentence to the status.
    pub fn tell(&mut self, sentence: &str) {
        self.account.status.push(sentence.to_owned());
    }

    /// A centred line that is also told.
    pub fn line(&mut self, text: &str, area: Rect, font: Font, color: Color) {
        self.scene.label(text, area, Align::Centre, font, color);
        self.tell(text);
    }

    /// A centred paragraph that is also told.
    pub fn prose(&mut self, text: &str, area: Rect, color: Color) {
        self.scene.paragraph(text, area, Align::Centre, Font::regular(15.0), color);
        self.tell(text);
    }

    pub fn wake_at(&mut self, time: f64) {
        self.wake = Some(self.wake.map_or(time, |sooner| sooner.min(time)));
    }
}
