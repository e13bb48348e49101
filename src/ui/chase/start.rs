//! The start panel: a difficulty, an optional seed, and the goal in a sentence.

use super::{Command, Control, LANGUAGE, PlacedButton, draw_wins, phrases, pieces};
use crate::chase::Difficulty;
use crate::seed::{self, SeedError};
use crate::ui::backdrop;
use crate::ui::font::Font;
use crate::ui::geometry::{Point, Rect};
use crate::ui::host::Key;
use crate::ui::scene::Scene;
use crate::ui::strings::Phrase;
use crate::ui::text::Align;
use crate::ui::theme::{CORAL, GAP, GOLD, TEXT, TEXT_DIM, TOUCH};
use crate::ui::view::View;
use crate::ui::widgets::{self, Button, Interaction, TextField};

/// What the seed field held when the game was started.
pub enum Submitted {
    Seed(u32),
    Empty,
    Refused,
}

pub struct StartPanel {
    pub difficulty: Difficulty,
    pub field: TextField,
    /// Whether an unfinished round waits behind the panel.
    pub can_resume: bool,
    /// The text that was last refused. Its fault shows for as long as the field holds it.
    refused: Option<(String, SeedError)>,
}

impl StartPanel {
    pub fn new(difficulty: Difficulty) -> Self {
        // One character over the limit, so that a long paste is refused and not read in part.
        Self {
            difficulty,
            field: TextField::new(seed::MAX_LEN + 1),
            can_resume: false,
            refused: None,
        }
    }

    /// Takes a good seed out of the field, where the next one would be joined to it. A bad one
    /// stays there, with its fault.
    pub fn submit(&mut self, view: &View) -> Submitted {
        let text = self.field.content();
        let submitted = match seed::parse(&text) {
            Ok(seed) => Submitted::Seed(seed),
            Err(SeedError::Empty) => Submitted::Empty,
            Err(fault) => {
                self.refused = Some((text, fault));
                return Submitted::Refused;
            }
        };
        self.field.replace("", view.now);
        self.refused = None;
        submitted
    }

    pub fn field_area(&self, view: &View) -> Rect {
        Layout::new(view, self.can_resume).field
    }

    pub fn controls(&self, view: &View) -> Vec<Control> {
        let layout = Layout::new(view, self.can_resume);
        let options =
            layout.options().map(|(difficulty, area)| (Command::Choose(difficulty), area));
        let buttons = layout.buttons.iter().map(PlacedButton::control);
        options.chain([(Command::EditSeed, layout.field)]).chain(buttons).collect()
    }

    /// What a key does, unless a focused button takes it.
    pub fn shortcut(&self, key: Key) -> Option<Command> {
        let shifted = |by| Difficulty::ALL.get((self.difficulty as usize).checked_add_signed(by)?);
        match key {
            Key::Enter => Some(Command::Start),
            Key::Escape if self.can_resume => Some(Command::Resume),
            Key::Up => shifted(-1).copied().map(Command::Choose),
            Key::Down => shifted(1).copied().map(Command::Choose),
            _ => None,
        }
    }

    pub fn draw(
        &self,
        scene: &mut Scene,
        view: &View,
        interaction: &Interaction<Command>,
        wins: u32,
    ) {
        let layout = Layout::new(view, self.can_resume);
        if view.canvas.w >= 700.0 && !view.is_low() {
            backdrop::moon(scene, Rect::square(Point::new(view.canvas.w - 102.0, 136.0), 72.0));
        }
        draw_wins(scene, view, layout.wins, wins);
        if layout.emblem.h >= 56.0 {
            pieces::emblem(scene, layout.emblem);
        }
        scene.label(
            view.say(Phrase::Title),
            layout.title,
            Align::Centre,
            Font::bold(layout.title.h * 0.72),
            GOLD,
        );
        scene.paragraph(view.say(Phrase::Goal), layout.goal, Font::regular(14.5), TEXT);

        widgets::card(scene, layout.card);
        for (difficulty, area) in layout.options() {
            let words = phrases(difficulty).map(|phrase| view.say(phrase));
            let look = interaction.look(Command::Choose(difficulty));
            widgets::option(scene, area, words, difficulty == self.difficulty, look);
        }

        let refused = self.refused.as_ref().filter(|(text, _)| *text == self.field.content());
        let fault = refused.map(|&(_, fault)| fault);
        let (placeholder, look) =
            (view.say(Phrase::SeedPlaceholder), interaction.look(Command::EditSeed));
        self.field.draw(scene, layout.field, placeholder, fault.is_some(), look, view.now);
        let (message, color) = match fault {
            Some(fault) => (explain(view, fault), CORAL),
            None => (view.say(Phrase::SeedHint).to_owned(), TEXT_DIM),
        };
        scene.label(&message, layout.message, Align::Left, Font::regular(13.0), color);
        layout.buttons.iter().for_each(|button| button.draw(scene, view, interaction));
    }
}

fn explain(view: &View, fault: SeedError) -> String {
    let phrase = match fault {
        SeedError::TooLong => return view.say_with(Phrase::SeedTooLong, &[&seed::MAX_LEN]),
        SeedError::TooLarge => return view.say_with(Phrase::SeedTooLarge, &[&u32::MAX]),
        SeedError::Empty | SeedError::NoDigits => Phrase::SeedNoDigits,
        SeedError::Negative => Phrase::SeedNegative,
        SeedError::Fraction => Phrase::SeedFraction,
        SeedError::Grouping => Phrase::SeedGrouping,
        SeedError::NotADigit(_) => Phrase::SeedNotDigits,
    };
    view.say(phrase).to_owned()
}

const OPTION_GAP: f32 = 6.0;

struct Layout {
    wins: Rect,
    emblem: Rect,
    title: Rect,
    goal: Rect,
    card: Rect,
    options: Rect,
    field: Rect,
    message: Rect,
    buttons: Vec<PlacedButton>,
}

impl Layout {
    fn options(&self) -> impl Iterator<Item = (Difficulty, Rect)> {
        Difficulty::ALL.into_iter().zip(self.options.rows(Difficulty::ALL.len(), OPTION_GAP))
    }

    /// The heading above the card, or beside it in a low window.
    fn new(view: &View, can_resume: bool) -> Self {
        let roomy = view.canvas.h >= 640.0;
        let (card_height, padding, title_height) =
            if roomy { (360.0, 18.0, 54.0) } else { (304.0, 10.0, 42.0) };
        let mut body = view.canvas.inset(if view.canvas.w < 500.0 { 10.0 } else { 18.0 }, GAP);

        let beside = view.is_low().then(|| body.cut_right((body.w * 0.6).min(400.0)));
        body.cut_right(if view.is_low() { 12.0 } else { 0.0 });
        let mut wins = body.cut_top(TOUCH);
        let language = wins.cut_right(76.0);
        wins.cut_right(4.0);

        let (goal_height, block_height) = if view.is_low() { (84.0, 220.0) } else { (52.0, 600.0) };
        let mut block = body.at_most(400.0, block_height);
        let card = match beside {
            Some(column) => column.at_most(column.w, card_height),
            None => block.cut_bottom(card_height),
        };
        block.cut_bottom(if roomy { GAP } else { 0.0 });
        let goal = block.cut_bottom(goal_height);
        let title = block.cut_bottom(title_height);

        let mut inner = card.inset(padding, padding);
        let mut row = inner.cut_bottom(TOUCH + if roomy { 4.0 } else { 0.0 });
        let message = inner.cut_bottom(if roomy { 34.0 } else { 28.0 }).inset(2.0, 0.0);
        let field = inner.cut_bottom(TOUCH);
        inner.cut_bottom(padding);

        let resume = can_resume.then(|| {
            let area = row.cut_right(row.w * 0.38);
            row.cut_right(GAP);
            PlacedButton::new(Button::Plain, (Command::Resume, Phrase::Resume), area)
        });
        let mut buttons =
            vec![PlacedButton::new(Button::Main, (Command::Start, Phrase::Start), row)];
        buttons.extend(resume);
        buttons.push(PlacedButton::new(Button::Plain, LANGUAGE, language));
        Self { wins, emblem: block, title, goal, card, options: inner, field, message, buttons }
    }
}
