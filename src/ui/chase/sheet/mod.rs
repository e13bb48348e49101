//! The small screens beside the game: each is a card with a title, some words and some buttons.

mod content;
mod rules;

use self::content::Content;
use super::buttons::{self, BACK, CommandButton, ROW_GAP};
use super::{Account, Command, Context, Control, Screen, common_shortcut};
use crate::ui::font::Font;
use crate::ui::geometry::Rect;
use crate::ui::host::Key;
use crate::ui::scene::Scene;
use crate::ui::text::{self, Align};
use crate::ui::theme::{GAP, GOLD, TOUCH};
use crate::ui::view::View;
use crate::ui::widgets::{self, Button};

const FONT: Font = Font::regular(15.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    Daily,
    Streak,
    Settings,
    Rules,
    /// Tells of a stored file that cannot be used.
    Storage,
}

struct Layout {
    card: Rect,
    title: Rect,
    words: Rect,
    /// Back comes last.
    buttons: Vec<CommandButton>,
}

impl Layout {
    fn new(view: &View, sheet: Sheet, content: &Content) -> Self {
        let body = view.canvas.inset(view.gutter(), GAP);
        let padding = if body.w >= 340.0 && body.h >= 560.0 { 18.0 } else { 10.0 };
        let width = body.w.min(if view.is_low() { 720.0 } else { 440.0 });
        let rows = content.buttons.len().div_ceil(if view.is_low() { 2 } else { 1 });
        let rows_height = rows as f32 * (TOUCH + ROW_GAP);
        let words_height = match sheet {
            Sheet::Rules => rules::height(view),
            _ => paragraphs_height(content, FONT, width - 2.0 * padding),
        };
        let card = body.at_most(width, 2.0 * padding + TOUCH + words_height + rows_height);

        let mut words = card.inset(padding, padding);
        let mut title = words.cut_top(TOUCH);
        let mut grid = words.cut_bottom(rows_height);
        grid.cut_top(ROW_GAP);
        let areas: Vec<Rect> = grid.rows(rows, ROW_GAP).collect();
        let mut buttons = buttons::rows(&content.buttons, &areas);
        if sheet != Sheet::Storage {
            buttons.push(CommandButton::new(view, BACK).at(title.cut_right(68.0)));
        }
        Self { card, title: title.inset(4.0, 0.0), words, buttons }
    }
}

impl Screen for Sheet {
    fn controls(&self, cx: &Context) -> Vec<Control> {
        let layout = Layout::new(cx.view, *self, &Content::of(*self, cx));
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
        let Layout { card, title, mut words, buttons } = Layout::new(view, *self, &content);
        widgets::card(scene, card);
        scene.label(view.say(content.title), title, Align::Left, Font::bold(22.0), GOLD);
        if *self == Self::Rules {
            rules::draw(scene, view, words);
        }
        let font =
            text::largest(FONT, |font| paragraphs_height(&content, font, words.w) <= words.h);
        words = words.inset(4.0, 0.0).at_most(words.w, paragraphs_height(&content, font, words.w));
        for (paragraph, color) in &content.paragraphs {
            let area = words.cut_top(paragraph_height(paragraph, font, words.w));
            scene.paragraph(paragraph, area, Align::Left, font, *color);
        }
        buttons.iter().for_each(|button| button.draw(scene, cx));
    }

    fn account(&self, cx: &Context) -> Account {
        let (view, content) = (cx.view, Content::of(*self, cx));
        let buttons = Layout::new(view, *self, &content).buttons;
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

/// `width` is that of the card's inside, which the words do not quite fill.
fn paragraphs_height(content: &Content, font: Font, width: f32) -> f32 {
    content.paragraphs.iter().map(|(text, _)| paragraph_height(text, font, width - 8.0)).sum()
}

fn paragraph_height(paragraph: &str, font: Font, width: f32) -> f32 {
    text::height(paragraph, font, width) + (font.size - 11.0) * 3.0
}
