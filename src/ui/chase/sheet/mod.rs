//! The small screens beside the game: each is a card with a title, some words and some buttons.

mod content;
mod rules;

use self::content::Content;
use super::buttons::{BACK, CommandButton};
use super::{Account, Command, Context, Control, Screen, common_shortcut};
use crate::ui::host::Key;
use crate::ui::scene::Scene;
use crate::ui::view::View;
use crate::ui::widgets::{Button, SheetLayout};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    Daily,
    Streak,
    Settings,
    Rules,
    /// Tells of a stored file that cannot be used.
    Storage,
}

impl Sheet {
    fn layout(self, view: &View, content: &Content) -> SheetLayout<Command> {
        let extra = if self == Self::Rules { rules::height(view) } else { 0.0 };
        let back = (self != Self::Storage).then(|| CommandButton::new(view, BACK));
        SheetLayout::new(view, (&content.paragraphs, extra), &content.buttons, back)
    }
}

impl Screen for Sheet {
    fn controls(&self, cx: &Context) -> Vec<Control> {
        let layout = self.layout(cx.view, &Content::of(*self, cx));
        layout.buttons.iter().map(CommandButton::control).collect()
    }

    fn shortcut(&self, cx: &Context, key: Key) -> Option<Command> {
        let is_main = |button: &CommandButton| matches!(button.kind, Button::Main);
        match key {
            Key::Escape => Some(Command::Close),
            Key::Enter | Key::Space => {
                Some(Content::of(*self, cx).buttons.into_iter().find(is_main)?.command)
            }
            _ => common_shortcut(key).filter(|&command| command != Command::Open(*self)),
        }
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let (view, content) = (cx.view, Content::of(*self, cx));
        let layout = self.layout(view, &content);
        layout.draw(scene, view.say(content.title), &content.paragraphs);
        if *self == Self::Rules {
            rules::draw(scene, view, layout.words);
        }
        layout.buttons.iter().for_each(|button| button.draw(scene, cx.interaction));
    }

    fn account(&self, cx: &Context) -> Account {
        let (view, content) = (cx.view, Content::of(*self, cx));
        let buttons = self.layout(view, &content).buttons;
        let mut status = vec![view.say(content.title).to_owned()];
        status.extend(content.paragraphs.into_iter().map(|(paragraph, _)| paragraph));
        status.extend(content.buttons.iter().map(|button| button.target().1));
        if *self == Self::Rules {
            status.extend(rules::in_words(view));
        }
        Account {
            status,
            map: Vec::new(),
            targets: buttons.iter().map(CommandButton::target).collect(),
        }
    }

    fn wake(&self, cx: &Context) -> Option<f64> {
        (*self == Self::Daily).then(|| cx.midnight())
    }
}
